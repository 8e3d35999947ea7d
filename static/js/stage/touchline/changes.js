// The sheet on which a manager changes his formation and makes substitutions, on the Pitch.
// It lies over the field and leaves the call pad free. Each tap is sent at once.

import { FORMATIONS } from "../../check/touchline/elevens.js";
import { html, setText } from "../../dom.js";
import { elevenAfter, energyOf, freshLegs, isTired, strengthOn } from "../elevens.js";
import { playerName, surname } from "../story.js";

const POSITIONS = { goalkeeper: "GK", defender: "DEF", midfielder: "MID", attacker: "ATT" };
const [SPELLS, MINUTES_A_SPELL] = [6, 15];

function button(key, attributes, onClick, ...children) {
  const element = html("button", { type: "button", "data-key": key, ...attributes }, ...children);
  element.addEventListener("click", onClick);
  return element;
}

function drawPlayer(player, note, onClick) {
  const element = button(
    player.number,
    { class: "changes-player", "data-tired": isTired(player) },
    onClick,
    html("b", {}, `${player.number} ${surname(player.name)}`),
    html("span", {}, ` ${POSITIONS[player.position]} ${player.strength}${note}`),
  );
  element.style.setProperty("--energy", player.played ? energyOf(player) : 1);
  return element;
}

export class Changes {
  #parts;
  #match;
  #side;
  #decisions;
  #eleven;
  #spell; // The next one, from which changes count.
  #unsaved = null;
  #refusal = "";
  #comingOff = null;

  constructor(parts) {
    this.#parts = parts;
    parts.changesButton.addEventListener("click", () => this.#setOpen(parts.changes.hidden));
    parts.changesDone.addEventListener("click", () => this.#setOpen(false));
    parts.changes.addEventListener(
      "keydown",
      ({ key }) => key === "Escape" && this.#setOpen(false),
    );
  }

  /** `events` are those shown so far. Without `decisions` the viewer has no changes to make. */
  update(match, events, side, decisions) {
    const spell = events.filter(({ type }) => type === "calls").length + 1;
    const possible = Boolean(decisions?.side && match.setup?.benches && spell <= events[0]?.spells);
    this.#parts.changesButton.hidden = !possible;
    if (!possible) return this.#setOpen(false);
    const isNews = spell !== this.#spell || decisions !== this.#decisions;
    if (isNews) [this.#unsaved, this.#comingOff] = [null, null];
    [this.#match, this.#side, this.#decisions, this.#spell] = [match, side, decisions, spell];
    this.#eleven = elevenAfter(match, side, events);
    return this.#draw();
  }

  get #wanted() {
    const { formation, substitutions = [] } = this.#unsaved ?? this.#decisions.for(this.#spell);
    return { formation, substitutions };
  }

  #setOpen(open) {
    const { changes, changesButton, changesDone } = this.#parts;
    const hadFocus = changes.contains(document.activeElement);
    changes.hidden = !open;
    changesButton.setAttribute("aria-expanded", open);
    [this.#comingOff, this.#refusal] = [null, ""];
    if (open) this.#draw();
    if (open || hadFocus) (open ? changesDone : changesButton).focus({ preventScroll: true });
  }

  async #send(changes) {
    const wanted = (this.#unsaved = { ...this.#wanted, ...changes });
    [this.#comingOff, this.#refusal] = [null, ""];
    this.#draw();
    const answer = await this.#decisions.send(this.#spell, wanted, this.#parts.changes);
    if (!answer) return;
    if (this.#unsaved === wanted) this.#unsaved = null;
    this.#refusal = answer.ok ? "" : answer.words || "Not saved.";
    this.#draw();
  }

  #draw() {
    const { changes, changesButton, changesStatus, changesBody } = this.#parts;
    const { formation, substitutions } = this.#wanted;
    const waiting = substitutions.length + Boolean(formation);
    setText(changesButton, waiting ? `Changes (${waiting})` : "Changes");
    setText(changesStatus, this.#status(waiting));
    changesStatus.classList.toggle("is-refusal", Boolean(this.#refusal));
    // Drawn again only when it differs, or a tap could land between two drawings and be lost.
    const sheet = html("div", {}, ...(this.#comingOff ? this.#drawBench() : this.#drawEleven()));
    if (changes.hidden || sheet.isEqualNode(changesBody.firstChild)) return;
    const focused =
      changesBody.contains(document.activeElement) && document.activeElement.dataset.key;
    changesBody.replaceChildren(sheet);
    const again =
      sheet.querySelector(`[data-key="${focused}"]`) ??
      sheet.querySelector(".changes-player, button");
    if (focused) again.focus({ preventScroll: true });
  }

  #status(waiting) {
    const when = this.#spell === 1 ? "the start" : `${(this.#spell - 1) * MINUTES_A_SPELL}′`;
    if (this.#refusal) return this.#refusal;
    if (this.#unsaved) return "Sending…";
    return waiting ? `✓ Saved, from ${when}` : `Changes count from ${when}`;
  }

  #drawEleven() {
    const { players, bench, formation: playing, substitutionsLeft } = this.#eleven;
    const { formation, substitutions } = this.#wanted;
    const left = bench.length > substitutions.length ? substitutionsLeft - substitutions.length : 0;
    const formations = FORMATIONS.map((each) =>
      button(
        each,
        { "aria-pressed": each === (formation ?? playing) },
        () => this.#send({ formation: each === playing ? undefined : each }),
        each,
      ),
    );
    const drawOnField = (player) => {
      const swap = substitutions.find(([off]) => off === player.number);
      if (swap) return this.#drawSwap(swap);
      const element = drawPlayer(player, isTired(player) ? " · tired" : "", () =>
        this.#pickOff(player.number),
      );
      element.disabled = !left;
      return element;
    };
    return [
      ...(left ? [html("p", {}, this.#timing() + this.#assistantsPlan())] : []),
      ...this.#drawSuggested(left),
      html("p", {}, left ? `Who comes off? ${left} to make.` : "No substitutions left."),
      html("div", { class: "changes-players" }, ...players.map(drawOnField)),
      html(
        "div",
        { class: "changes-formations", role: "group", "aria-label": "Formation" },
        ...formations,
      ),
    ];
  }

  /** A spell is too short to pick three pairs, so the assistant's take one tap. */
  #drawSuggested(left) {
    const { players, bench } = this.#eleven;
    const { substitutions } = this.#wanted;
    const isFree = (number, among) =>
      among.some((each) => each.number === number) && !substitutions.flat().includes(number);
    const pairs = this.#match.setup.substitutions[this.#side]
      .filter(({ off, on }) => isFree(off, players) && isFree(on, bench))
      .slice(0, left)
      .map(({ off, on }) => [off, on]);
    if (!pairs.length) return [];
    const names = pairs.map(([, on]) => playerName(this.#match, this.#side, on)).join(", ");
    return [
      button(
        "suggested",
        { class: "changes-suggested" },
        () => this.#send({ substitutions: [...substitutions, ...pairs] }),
        html("b", {}, `Bring on your assistant’s ${pairs.length > 1 ? "picks" : "pick"}`),
        html("span", {}, ` ${names}`),
      ),
    ];
  }

  #drawSwap([off, on]) {
    const others = this.#wanted.substitutions.filter(([each]) => each !== off);
    return button(
      off,
      { class: "changes-player is-swapped" },
      () => this.#send({ substitutions: others }),
      html("b", {}, `▲ ${playerName(this.#match, this.#side, on)}`),
      html("span", {}, ` for ${off} · undo`),
    );
  }

  /** A later substitute has more of an edge, and less time to use it. */
  #timing() {
    const [now, next] = [0, 1].map((later) => freshLegs(this.#match, this.#spell + later));
    if (!now) return "It is early: fresh legs count from 30′.";
    const later = this.#spell < SPELLS ? `, or +${next}% if you wait` : "";
    return `Fresh legs: +${now}%${later}.`;
  }

  /** The assistant makes his planned substitutions until the manager makes one of his own. */
  #assistantsPlan() {
    const spells = Array.from({ length: this.#spell }, (_, index) => index + 1);
    const tookOver = spells.some((spell) => this.#decisions.for(spell).substitutions);
    const next = this.#match.setup.substitutions[this.#side].find(
      ({ spell }) => spell >= this.#spell,
    );
    return next && !tookOver
      ? ` Left alone, your assistant acts at ${(next.spell - 1) * MINUTES_A_SPELL}′.`
      : "";
  }

  #drawBench() {
    const off = this.#eleven.players.find(({ number }) => number === this.#comingOff);
    const { substitutions } = this.#wanted;
    const fits = (player) => player.position === off.position;
    const note = ({ strength }) =>
      ` (${strength < off.strength ? "−" : "+"}${Math.abs(strength - off.strength)})`;
    const reserves = this.#eleven.bench
      .filter(({ number }) => !substitutions.some(([, on]) => on === number))
      .map((each) => ({
        ...each,
        strength: strengthOn(this.#match, each, off.position, this.#spell),
      }))
      .sort((one, next) => fits(next) - fits(one) || next.strength - one.strength)
      .map((player) =>
        drawPlayer(player, note(player), () =>
          this.#send({
            substitutions: [...this.#wanted.substitutions, [off.number, player.number]],
          }),
        ),
      );
    return [
      html("p", {}, `Who comes on for ${surname(off.name)} (${off.strength})? ${this.#timing()}`),
      html(
        "div",
        { class: "changes-players" },
        ...reserves,
        button("back", {}, () => this.#pickOff(null), "Back"),
      ),
    ];
  }

  #pickOff(number) {
    this.#comingOff = number;
    this.#draw();
  }
}
