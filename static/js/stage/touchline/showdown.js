// Both calls turning over together. As with a goal's banner, the CSS animations are paused and
// wound by `--since`, so that they keep to the stage's clock.

import { html, setText } from "../../dom.js";
import { drawConfetti } from "../celebration.js";
import { SIDES } from "../story.js";
import { SHOWDOWN } from "../timing.js";
import { calledInPerson, drawCallIcon, effectOf, nameOf, outcomeOf } from "./calls.js";

function verdict(match, event, ownSide) {
  const { winner, calls } = event;
  if (!winner) return { result: "level", headline: "Same call", detail: "Nothing changes" };
  if (!ownSide)
    return {
      result: "neutral",
      headline: "Read it!",
      detail: `${match[winner].name}: ${outcomeOf(event)}`,
    };
  const detail = effectOf(calls[winner], match.format, winner === ownSide);
  if (winner !== ownSide) return { result: "lost", headline: "They read you", detail };
  if (calledInPerson(event, ownSide)) return { result: "won", headline: "You read them!", detail };
  return { result: "neutral", headline: "Assistant wins it", detail };
}

function drawCard(match, event, side, ownSide) {
  const call = event.calls[side];
  const fate = event.winner && (event.winner === side ? "won" : "lost");
  const caller = calledInPerson(event, side) ? "You" : "Assistant";
  const rival = ownSide ? "Them" : match[side].name;
  return html(
    "div",
    { class: "showdown-card", "data-side": side, "data-call": call, "data-fate": fate ?? "" },
    html("small", {}, side === ownSide ? caller : rival),
    drawCallIcon(call),
    html("b", {}, nameOf(call)),
  );
}

export class Showdown {
  #element;
  #cards = html("div", { class: "showdown-cards" });
  #headline = html("strong");
  #detail = html("span");
  #shown = {};

  constructor(element) {
    this.#element = element;
    element.append(...drawConfetti(), this.#cards, html("p", {}, this.#headline, this.#detail));
  }

  /** `spell` is as in a stage's moment. */
  draw(match, spell, ownSide) {
    this.#element.hidden = !(spell?.sinceCalls < SHOWDOWN);
    if (this.#element.hidden) return;
    this.#element.style.setProperty("--since", `${spell.sinceCalls}ms`);
    if (this.#shown.event === spell.calls && this.#shown.ownSide === ownSide) return;
    this.#shown = { event: spell.calls, ownSide };
    const { result, headline, detail } = verdict(match, spell.calls, ownSide);
    this.#element.dataset.result = result;
    this.#cards.replaceChildren(
      ...SIDES.map((side) => drawCard(match, spell.calls, side, ownSide)),
    );
    setText(this.#headline, headline);
    setText(this.#detail, detail);
  }
}
