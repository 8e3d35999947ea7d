// Puts the commentator's lines in the caption, the list and the screen reader's ear.

import { Commentator } from "./commentator.js";
import { html, setText } from "../dom.js";
import { describeCalls } from "./touchline/announcements.js";
import { drawCallIcon } from "./touchline/calls.js";
import { drawChip } from "./wheel.js";

/** A score must not break at its dash. */
const withWholeScores = (text) =>
  text
    .split(/(\d+–\d+)/)
    .map((part, index) => (index % 2 ? html("span", { class: "unbroken" }, part) : part));

function drawLine({ label, text, changes, kind, side, colour, call }) {
  const badge = (colour && drawChip(colour)) || (call && drawCallIcon(call));
  const when = html("span", { class: "commentary-when" }, badge || label);
  return html(
    "li",
    { "data-kind": kind, "data-side": side ?? "" },
    when,
    html("span", {}, ...withWholeScores(text + changes)),
  );
}

export class Commentary {
  #parts;
  #list;
  #match;
  #commentator;
  #lines = [];

  constructor(parts, list) {
    this.#parts = parts;
    this.#list = list;
    list?.classList.add("commentary");
  }

  load(match) {
    this.#match = match;
    this.#commentator = new Commentator(match);
    this.#lines = [];
    this.#list?.replaceChildren();
  }

  lineFor(event) {
    return this.#lines[event.seq - 1];
  }

  update(events) {
    for (const event of events.slice(this.#lines.length))
      this.#lines.push(this.#commentator.say(event));
    const told = this.#lines.slice(0, events.length).filter((line) => line.text);
    const { home, away } = this.#match;
    // The caption has room for one piece of news, and the calls have a show of their own.
    const latest = told.at(-1)?.changes || told.at(-1)?.text;
    const caption = latest ?? `Coming up: ${home.name} v ${away.name}.`;
    if (caption !== this.#parts.caption.textContent)
      this.#parts.caption.replaceChildren(...withWholeScores(caption));
    if (!this.#list) return;
    while (this.#list.children.length > told.length) this.#list.firstElementChild.remove();
    for (const line of told.slice(this.#list.children.length)) this.#list.prepend(drawLine(line));
  }

  /** Speak a result. The Pitch's run of play is too quick to be read out, so only its news is. */
  announce(event, ownSide) {
    if (event.type === "attack" && !event.goal) return;
    const calls = describeCalls(this.#match, event, ownSide);
    if (calls) return setText(this.#parts.announcer, calls + this.lineFor(event).changes);
    const { home, away } = this.#match;
    const score = event.penalties ?? event.score;
    setText(
      this.#parts.announcer,
      `${this.lineFor(event).text} ${home.name} ${score.home}, ${away.name} ${score.away}.`,
    );
  }
}
