// A match on the wheel: the colouring at kick-off, each spin, and the Captain's extra mini-time.

import { html, setText } from "../dom.js";
import { prefersStillness, progress } from "./motion.js";
import { spinAt } from "./spin.js";
import { callsTheCaptain, CLEARED_BY, isSpin, scoreline } from "./story.js";
import { CAPTAIN_SPINS } from "./timing.js";
import { showWeather } from "./weather.js";
import { drawChip, isGoalkeeper, SECTOR_ANGLE, SECTORS, Wheel } from "./wheel.js";

const SWEEP = 1100;
const TALLY = 12; // Sudden death can go on, so the strip keeps only the latest spins.
const KEYS = { home: ["black", "green"], away: ["red", "blue"] };

const swept = (time, start) =>
  prefersStillness() ? Number(time >= start) : progress(time, start, start + SWEEP);
const count = (colours, colour) => colours.filter((each) => each === colour).length;

/** Before kick-off only the weather is known, so its passive sectors are spread round a bare wheel. */
function sketch(passive) {
  const passiveUpTo = (index) => Math.round((index * passive) / (SECTORS - 1));
  return Array.from({ length: SECTORS }, (_, index) => {
    if (!index) return { colour: "yellow" };
    if (passiveUpTo(index) === passiveUpTo(index - 1)) return { colour: "bare" };
    return { colour: passiveUpTo(index) % 2 ? "green" : "blue" };
  });
}

export class WheelShow {
  #parts;
  #wheel;
  #match;
  #kickOff;
  #sketch;
  #sectors;
  #hub = { above: html("small"), headline: html("strong"), below: html("span") };
  #keyed;

  constructor(parts) {
    this.#parts = parts;
    this.#wheel = new Wheel(parts.wheel);
    this.#wheel.hub.append(...Object.values(this.#hub));
  }

  load(match) {
    this.#match = match;
    this.#sketch = sketch(match.passive);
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
      ...spins.slice(left - TALLY).map((spin) => drawChip(spin.colour)),
      ...toCome,
    );
  }

  /** Draw one frame, and return the mood that the rest of the stage should take. */
  draw(moment) {
    const { event, revealed } = moment;
    const colours = this.#coloursAt(moment);
    colours.forEach((colour, index) => this.#wheel.colour(index, colour));
    this.#showKeys(
      event?.type === "captain_spin" ? colours : this.#sectors.map((sector) => sector.colour),
    );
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

  #moveBall({ event, previous, time, revealed }) {
    const over = event?.type === "full_time";
    const spin = over ? previous : event;
    const from = previous?.sector ?? 0;
    if (!isSpin(spin) || (prefersStillness() && !revealed)) return this.#rest(from);
    const extra = spin.type === "captain_spin";
    // Once the colours sweep back, a ball left lying would seem to tell another result.
    if (extra && (over || time >= spin.duration - SWEEP)) return this.#rest(spin.sector);
    const elapsed = over || prefersStillness() ? Infinity : time - (extra ? CAPTAIN_SPINS : 0);
    const { wheel, ball } = spinAt(from, spin.sector, elapsed);
    this.#wheel.turn(wheel);
    this.#wheel.placeBall(ball);
    return this.#wheel.highlight(revealed ? spin.sector : null);
  }

  #rest(sector) {
    this.#wheel.turn(-sector * SECTOR_ANGLE);
    this.#wheel.placeBall(null);
    this.#wheel.highlight(null);
  }

  #hubWords({ event, revealed }) {
    if (!event) return ["Next up", SECTORS - this.#match.passive, `goal sectors in ${SECTORS}`];
    if (event.type === "kick_off") return ["Kick-off", event.mini_times, "mini-times"];
    if (event.type === "full_time")
      return ["Full time", scoreline(event.score), this.#verdict(event)];
    if (revealed) return this.#resultWords(event);
    if (event.type === "captain_spin") {
      const { black, red } = this.#kickOff.captain;
      return ["The Captain", `${black} v ${red}`, "black v red"];
    }
    if (event.sudden_death) return ["Sudden death", "+1", "Next goal wins"];
    const total = this.#kickOff.mini_times;
    return ["Mini-time", total - event.mini_times_left, `of ${total}`];
  }

  #resultWords(event) {
    if (callsTheCaptain(event)) return ["The Captain", "★", "A goal is certain"];
    const sector = this.#sectors[event.sector];
    const pocket =
      event.colour === "yellow" ? "The Captain" : `${event.colour} ${sector.number ?? ""}`;
    if (event.goal) return [pocket, "Goal", this.#match[event.goal.side].name];
    return [
      pocket,
      isGoalkeeper(sector) ? "Save" : "Clear",
      `by ${this.#match[CLEARED_BY[event.colour]].name}`,
    ];
  }

  #verdict({ winner }) {
    return winner ? `${this.#match[winner].name} win` : "A draw";
  }

  #showKeys(colours) {
    const keyed = colours.join();
    if (keyed === this.#keyed) return;
    this.#keyed = keyed;
    for (const [side, [scores, clears]] of Object.entries(KEYS)) {
      const row = (colour, meaning) =>
        html(
          "p",
          {},
          drawChip(colour),
          html("b", {}, this.#kickOff || colour === clears ? count(colours, colour) : "?"),
          html("span", {}, meaning),
        );
      this.#parts[`${side}Key`].replaceChildren(
        html("small", {}, side),
        row(scores, "score"),
        row(clears, "clear"),
      );
    }
  }
}
