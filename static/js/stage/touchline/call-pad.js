// Where a manager makes his call in a match: it sends the call, and says how it stands.

import { html, setAttribute, setText } from "../../dom.js";
import { other } from "../story.js";
import { CallButtons } from "./call-buttons.js";
import { calledInPerson, CALLS, drawCallIcon, FATE_MARKS, fateOf, nameOf } from "./calls.js";

const CONFLICT = 409;
// The stage announces each opening and turn-over. These states are the pad's own news.
const SPOKEN = ["saved", "unsaved", "late", "refused"];

const drawRivalsCall = (call) =>
  html("span", { "data-call": call }, drawCallIcon(call), html("span", {}, nameOf(call)));

export class CallPad {
  #parts;
  #buttons;
  #rivals = Object.keys(CALLS).map(drawRivalsCall);
  #onChange;

  #decisions;
  #side;
  #spell;
  #attempt = null; // The last tap that has not been saved: `{spell, call, state, words}`.

  constructor(parts, onChange) {
    this.#parts = parts;
    this.#onChange = onChange;
    this.#buttons = new CallButtons(parts.callButtons, (call) => this.#choose(call));
    parts.rivalCalls.append(...this.#rivals);
  }

  load(match, decisions) {
    if (decisions !== this.#decisions) this.#attempt = null;
    this.#decisions = decisions;
    this.#spell = undefined;
    if (decisions) this.#buttons.describe(match.format);
  }

  /** `spell` is as in a stage's moment, and `betweenSpells` what to say when there is none. */
  draw(spell, side, betweenSpells) {
    [this.#spell, this.#side] = [spell, side];
    const { pad, prompt, seconds, callNews } = this.#parts;
    pad.hidden = !side;
    if (!side) return;
    if (this.#attempt?.spell !== spell?.number) this.#attempt = null;
    const { state, call, words } = spell
      ? this.#standing()
      : { state: "idle", words: betweenSpells };
    setAttribute(pad, "data-call-state", state);
    setAttribute(pad, "data-open", this.#isOpen);
    setText(prompt, words);
    const mark = spell?.calls ? FATE_MARKS[fateOf(spell.calls, side)] : "";
    setText(seconds, this.#isOpen ? Math.ceil(spell.msLeft / 1000) : mark);
    setText(callNews, SPOKEN.includes(state) ? words : "");
    this.#drawButtons(call);
  }

  get #isOpen() {
    return Boolean(this.#side && this.#spell && !this.#spell.calls);
  }

  /** His own call for this spell, as far as the server has it. */
  get #saved() {
    const { calls, number } = this.#spell;
    if (!calls) return this.#decisions.for(number).call;
    return calledInPerson(calls, this.#side) ? calls.calls[this.#side] : undefined;
  }

  #drawButtons(chosen) {
    const { [this.#side]: barred, [other(this.#side)]: rivalsBarred } = this.#spell?.barred ?? {};
    const saved = this.#spell && this.#saved;
    this.#buttons.draw({ open: this.#isOpen, barred, rivalsBarred, chosen, saved });
    for (const label of this.#rivals)
      label.classList.toggle("is-barred", label.dataset.call === rivalsBarred);
  }

  /** The call to show as his, and how it stands. */
  #standing() {
    const [spell, attempt] = [this.#spell, this.#attempt];
    if (spell.calls) return this.#played(spell.calls);
    const call = this.#saved;
    if (attempt?.state === "sending") {
      const failing = this.#parts.callHolder.dataset.state === "unsaved";
      const words = failing ? "Not saved. Trying again…" : `Sending ${nameOf(attempt.call)}…`;
      return { state: failing ? "unsaved" : "sending", call: attempt.call, words };
    }
    if (attempt?.state === "late") {
      const instead = call ? `${nameOf(call)} stands` : "your assistant calls";
      return { state: "late", call, words: `Too late: ${instead}` };
    }
    if (attempt) return { state: "refused", call, words: attempt.words };
    if (call) return { state: "saved", call, words: `${nameOf(call)} is in` };
    if (spell.msLeft) return { state: "asking", words: "Your call" };
    return { state: "idle", words: "Time is up" };
  }

  #played(event) {
    const call = event.calls[this.#side];
    const inPerson = calledInPerson(event, this.#side);
    const missed = this.#attempt && !(inPerson && this.#attempt.call === call);
    const words = `${inPerson ? "You" : "Your assistant"} called ${nameOf(call)}`;
    if (missed) return { state: "late", call, words: `Too late. ${words}` };
    return { state: inPerson ? "played" : "assisted", call, words };
  }

  async #choose(call) {
    const spell = this.#spell;
    if (!spell) return;
    const attempt = { spell: spell.number, call, state: "sending" };
    if (!this.#isOpen) return this.#note({ ...attempt, state: "late" });
    const sending = this.#attempt?.state === "sending";
    if (call === spell.barred[this.#side]) {
      const words = `${nameOf(call)} lost, so it sits this one out`;
      return sending ? undefined : this.#note({ ...attempt, state: "refused", words });
    }
    if (sending && this.#attempt.call === call) return;
    this.#note(attempt);
    const answer = await this.#decisions.send(spell.number, { call }, this.#parts.callHolder);
    if (!answer || this.#attempt !== attempt) return;
    const state = answer.status === CONFLICT ? "late" : "refused";
    this.#note(answer.ok ? null : { ...attempt, state, words: answer.words || "Not saved" });
  }

  #note(attempt) {
    this.#attempt = attempt;
    this.#onChange();
  }
}
