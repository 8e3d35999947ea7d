// What the Touchline rules add to the stage: the call pad, the turn-over, changes and the review.

import { setAttribute, setText } from "../../dom.js";
import { AFTER_THE_WHISTLE } from "../timing.js";
import { isTouchline } from "./calls.js";
import { CallPad } from "./call-pad.js";
import { Changes } from "./changes.js";
import { Decisions } from "./decisions.js";
import { Review } from "./review.js";
import { Showdown } from "./showdown.js";
import { spellAt } from "./spell.js";

function wordsBetweenSpells(event) {
  if (event?.type === "full_time") return "Full time";
  const isDecider = event?.sudden_death || event?.type === "penalty";
  return isDecider ? "No more calls: the ball decides" : "Get ready to call";
}

export class Touchline {
  #element;
  #parts;
  #onChange;
  #pad;
  #showdown;
  #review;
  #changes;

  #match;
  #side;
  #events = [];
  #decisions = null;
  #lag = { spell: 0, ms: 0 };

  /** `onChange` asks the stage to draw again. */
  constructor(element, parts, onChange) {
    this.#element = element;
    this.#parts = parts;
    this.#onChange = onChange;
    this.#pad = new CallPad(parts, onChange);
    this.#showdown = new Showdown(parts.showdown);
    this.#review = new Review(parts);
    this.#changes = new Changes(parts);
  }

  /** `side` is the viewer's, if he has one and is watching live. */
  load(match, side) {
    const calling = side && isTouchline(match);
    if (!calling || match.id !== this.#match?.id) {
      this.#decisions?.close();
      this.#decisions = null;
    }
    [this.#match, this.#side, this.#events] = [match, side, []];
    if (calling) this.#decisions ??= new Decisions(match, () => this.#onDecisions());
    if (match.events.length) this.#decisions?.refresh();
    this.#pad.load(match, this.#decisions);
  }

  /** `events` are those whose results are on screen. */
  update(events) {
    this.#events = events;
    this.#changes.update(this.#match, events, this.#side, this.#decisions);
  }

  #onDecisions() {
    this.update(this.#events);
    this.#onChange();
  }

  spellAt(cues, now) {
    // One allowance for the whole spell, or the ring would jump as each request was timed.
    const spell = cues.at(-1)?.event.spell;
    if (spell !== this.#lag.spell) this.#lag = { spell, ms: this.#decisions?.lag ?? 0 };
    return spellAt(cues, now, this.#lag.ms);
  }

  draw({ event, time, spell }, { ownSide, scouting }) {
    const over = event?.type === "full_time";
    const reviews = over && time >= AFTER_THE_WHISTLE ? event.review : undefined;
    const calling = this.#decisions && this.#decisions.side !== null && !reviews;
    this.#review.draw(this.#match, reviews, ownSide);
    setAttribute(this.#element, "data-beside", (reviews && "review") || (calling && "pad") || "");
    this.#pad.draw(spell, calling ? ownSide : "", wordsBetweenSpells(event));
    this.#showdown.draw(this.#match, spell, ownSide);
    setText(this.#parts.scouting, scouting ?? "");
    setAttribute(this.#element, "data-calling", calling && spell && !spell.calls ? "open" : "");
    for (const ring of this.#element.querySelectorAll(".call-ring"))
      ring.style.setProperty("--share-left", spell?.shareLeft ?? 0);
  }
}
