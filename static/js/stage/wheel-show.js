// A match on the wheel: the colouring at kick-off, each spin, and the Captain's extra mini-time.

import { html, setText } from "../dom.js";
import { prefersStillness, progress } from "./motion.js";
import { dropAt, runAt, spinAt } from "./spin.js";
import {
  callsTheCaptain,
  CHANCE_COLOURS,
  CLEARED_BY,
  GOAL_COLOURS,
  isSpin,
  other,
  resultColour,
  scoreline,
  SIDES,
} from "./story.js";
import { CAPTAIN_SPINS, revealDelay, SHOWDOWN } from "./timing.js";
import { isTouchline, nameOf, outcomeOf, scoresFor, sectorState } from "./touchline/calls.js";
import { showWeather } from "./weather.js";
import { drawChip, isGoalkeeper, SECTOR_ANGLE, SECTORS, Wheel } from "./wheel.js";

const SWEEP = 1100;
const SECTORS_CHANGE_MS = 500; // after the calls turn over
const TALLY = 12; // Sudden death can go on, so the strip keeps only the latest spins.

const swept = (time, start) =>
  prefersStillness() ? Number(time >= start) : progress(time, start, start + SWEEP);

/** Whether item `index` of `total` is one of `count` that are spread evenly among them. */
const isAmong = (count, total, index) => (index * count) % total < count;

/** Before kick-off the sectors have no places yet, so the colours are spread evenly round. */
function sketch(passive, goalSectors) {
  const scoring = SECTORS - 1 - passive;
  const black = goalSectors?.home ?? Math.ceil(scoring / 2);
  let [cleared, scored] = [0, 0];
  return Array.from({ length: SECTORS }, (_, index) => {
    if (!index) return { colour: "yellow" };
    if (isAmong(passive, SECTORS - 1, index)) return { colour: cleared++ % 2 ? "green" : "blue" };
    return { colour: isAmong(black, scoring, scored++) ? "black" : "red" };
  });
}

export class WheelShow {
  #parts;
  #wheel;
  #match;
  #briefing;
  #kickOff;
  #sketch;
  #sectors;
  #hub = { above: html("small"), headline: html("strong"), below: html("span") };
  #keyed;

  constructor(parts) {
    this.#parts = parts;
    this.#wheel = new Wheel(parts.wheel);
    this.#wheel.hub.append(html("div", { class: "call-ring" }), ...Object.values(this.#hub));
  }

  load(match, briefing) {
    this.#match = match;
    this.#briefing = briefing;
    this.#keyed = undefined;
    this.#sketch = sketch(match.passive, briefing.goalSectors);
    showWeather(this.#parts, match);
    this.#layOut(undefined);
  }

  update(events) {
    if (events[0] !== this.#kickOff) this.#layOut(events[0]);
    const spins = events.filter(isSpin);
    const left = spins.at(-1)?.mini_times_left ?? this.#kickOff?.mini_times;
    setText(this.#parts.left, left ?? "");
    const toCome = Array.from({ length: left ?? 0 }, () => html("i"));
    this.#parts.tally.replaceChildren(
      ...spins.slice(left - TALLY).map((spin) => drawChip(resultColour(spin))),
      ...toCome,
    );
  }

  /** Draw one frame, and return the mood that the rest of the stage should take. */
  draw(moment) {
    const { event, revealed } = moment;
    const colours = this.#coloursAt(moment);
    const states = this.#statesAt(moment);
    const { ownSide } = this.#briefing;
    colours.forEach((colour, index) => {
      this.#wheel.colour(index, colour);
      this.#wheel.dress(index, states[index], scoresFor(ownSide, colour, states[index]));
    });
    const laidOut = this.#sectors.map(({ colour }) => colour);
    this.#showKeys(event?.type === "captain_spin" ? colours : laidOut, states);
    this.#moveBall(moment);
    const words = this.#hubWords(moment);
    Object.values(this.#hub).forEach((line, index) => setText(line, words[index]));
    if (event?.type === "captain_spin" || (revealed && event?.colour === "yellow"))
      return "captain";
    return event?.sudden_death ? "sudden-death" : "calm";
  }

  #layOut(kickOff) {
    this.#kickOff = kickOff;
    this.#sectors = kickOff?.sectors ?? this.#sketch;
    this.#wheel.paint(this.#sectors);
    setText(this.#parts.ordered, kickOff?.mini_times ?? "");
    const cards = (kickOff?.cards ?? ["", "", ""]).map((number) => html("b", {}, number));
    this.#parts.cards.replaceChildren(
      html("span", { class: "visually-hidden" }, "Cards: "),
      ...cards,
    );
  }

  /** The colours now, part-way through a sweep if there is one. A sweep starts from the top. */
  #coloursAt({ event, time }) {
    const sweep = (index, top) => ((index - top + SECTORS) % SECTORS) / SECTORS;
    return this.#sectors.map(({ colour }, index) => {
      if (event?.type === "kick_off")
        return sweep(index, 0) < swept(time, 0) ? colour : this.#sketch[index].colour;
      if (event?.type !== "captain_spin") return colour;
      const turned = sweep(index, 0) < swept(time, 0);
      const turnedBack = sweep(index, event.sector) < swept(time, event.duration - SWEEP);
      return turned && !turnedBack ? event.colours[index] : colour;
    });
  }

  /** What the calls have done to each sector. They never touch the Captain's extra spin. */
  #statesAt({ event, spell }) {
    const done = event?.type === "captain_spin" ? 0 : swept(spell?.sinceCalls, SECTORS_CHANGE_MS);
    return this.#sectors.map((sector, index) =>
      index / SECTORS < done ? sectorState(sector, spell.calls) : "",
    );
  }

  #moveBall(moment) {
    const running = moment.spell && moment.event.type !== "captain_spin";
    if (running) this.#runTheRim(moment);
    else this.#spin(moment);
  }

  /** A Touchline spell: the ball runs while the calls are made and shown, and then drops. */
  #runTheRim({ event, time, revealed, spell }) {
    const from = spell.after.sector ?? 0;
    const landed = isSpin(event) && revealed;
    if (prefersStillness() && !landed) return this.#rest(from);
    if (!isSpin(event)) return this.#place(runAt(from, spell.sinceOpen), null);
    const timing = { drops: revealDelay(event), stops: event.duration - 100 };
    const start = runAt(from, spell.sinceOpen - time);
    const elapsed = prefersStillness() ? Infinity : time;
    return this.#place(dropAt(start, event.sector, elapsed, timing), landed ? event.sector : null);
  }

  #spin({ event, previous, time, revealed }) {
    const over = event?.type === "full_time";
    const spin = over ? previous : event;
    const from = previous?.sector ?? 0;
    if (!isSpin(spin) || (prefersStillness() && !revealed)) return this.#rest(from);
    const extra = spin.type === "captain_spin";
    // Once the colours sweep back, a ball left lying would seem to tell another result.
    if (extra && (over || time >= spin.duration - SWEEP)) return this.#rest(spin.sector);
    const elapsed = over || prefersStillness() ? Infinity : time - (extra ? CAPTAIN_SPINS : 0);
    return this.#place(spinAt(from, spin.sector, elapsed), revealed ? spin.sector : null);
  }

  #place({ wheel, ball }, landedIn) {
    this.#wheel.turn(wheel);
    this.#wheel.placeBall(ball);
    this.#wheel.highlight(landedIn);
  }

  #rest(sector) {
    this.#place({ wheel: -sector * SECTOR_ANGLE, ball: null }, null);
  }

  #hubWords({ event, revealed, spell }) {
    if (!event) return this.#previewWords();
    if (event.type === "kick_off") return ["Kick-off", event.mini_times, "spins"];
    if (event.type === "full_time")
      return ["Full time", scoreline(event.score), this.#verdict(event)];
    if (revealed && isSpin(event)) return this.#resultWords(event);
    if (event.type === "captain_spin") {
      const { black, red } = this.#kickOff.captain;
      return ["The Captain", `${black} v ${red}`, "black v red"];
    }
    if (event.sudden_death) return ["Sudden death", "+1", "Next goal wins"];
    if (spell) return this.#spellWords(spell);
    const total = this.#kickOff.mini_times;
    return ["Spin", total - event.mini_times_left, `of ${total}`];
  }

  #previewWords() {
    const { ownSide } = this.#briefing;
    if (!ownSide) return ["Next up", "v", "Home goals are black, away goals red"];
    const colour = GOAL_COLOURS[ownSide];
    return ["You score on", colour[0].toUpperCase() + colour.slice(1), "under the lamps"];
  }

  #spellWords({ number, calls, sinceCalls, barred, msLeft, held }) {
    const which = `Spin ${number} of ${this.#kickOff.mini_times}`;
    if (held) return ["Play is held", "…", "Waiting for the server"];
    if (sinceCalls < SHOWDOWN) return ["", "", ""];
    if (calls) return [which, "", outcomeOf(calls)];
    const side = SIDES.find((each) => barred[each]);
    const who = { [side]: "You", [other(side)]: "They" }[this.#briefing.ownSide];
    const bar = side && `${who ?? this.#match[side].name} can’t ${nameOf(barred[side])}`;
    return [which, Math.ceil(msLeft / 1000), bar ?? "Calls are open"];
  }

  #resultWords(event) {
    if (callsTheCaptain(event)) return ["The Captain", "★", "A goal is certain"];
    const sector = this.#sectors[event.sector];
    const pocket =
      event.colour === "yellow" ? "The Captain" : `${event.colour} ${sector.number ?? ""}`;
    if (event.goal) return [pocket, "Goal", this.#match[event.goal.side].name];
    if (event.effect === "cleared") return [pocket, "Denied", "The call stops a goal"];
    return [
      pocket,
      isGoalkeeper(sector) ? "Save" : "Clear",
      `by ${this.#match[CLEARED_BY[event.colour]].name}`,
    ];
  }

  #verdict({ winner }) {
    return winner ? `${this.#match[winner].name} win` : "A draw";
  }

  /** Each side's corner: how many sectors score for it, and how many more a call would light. */
  #showKeys(colours, states) {
    const keyed = `${colours}${states}${Boolean(this.#kickOff)}`;
    if (keyed === this.#keyed) return;
    this.#keyed = keyed;
    const { ownSide, goalSectors } = this.#briefing;
    const count = (test) => colours.filter((colour, index) => test(colour, index)).length;
    const row = (colour, meaning, number) =>
      html("p", {}, drawChip(colour), html("span", {}, meaning), html("b", {}, number));
    for (const side of SIDES) {
      const [chance, stop] = [CHANCE_COLOURS[side], CHANCE_COLOURS[other(side)]];
      const goals = count((colour, index) => scoresFor(side, colour, states[index]));
      const chances = count(
        (colour, index) =>
          colour === chance && !states[index] && !isGoalkeeper(this.#sectors[index]),
      );
      this.#parts[`${side}Key`].replaceChildren(
        html("small", {}, { [side]: "You", [other(side)]: "Them" }[ownSide] ?? side),
        row(GOAL_COLOURS[side], "Goal", this.#kickOff || goalSectors ? `×${goals}` : ""),
        isTouchline(this.#match)
          ? row(chance, "Chance", this.#kickOff && chances ? `×${chances}` : "")
          : row(stop, "Stop", `×${count((colour) => colour === stop)}`),
      );
    }
  }
}
