// Crests, names, the score, who scored, and the odds.

import { setText } from "../dom.js";
import { formatOf } from "./formats.js";
import { percent, SIDES, surname } from "./story.js";

const PATTERNS_BY_NAME = 6;
const LONG_NAME = 11;

/** As ftbl_site/crests.py has it. */
function drawCrest(use, { name, colours: [shirt, trim], crest }) {
  const [pattern, emblem] = crest ?? [[...name].length % PATTERNS_BY_NAME, 0];
  use.setAttribute("href", `#crest-${pattern}`);
  use.nextElementSibling.setAttribute("href", `#emblem-${emblem}`);
  use.parentElement.setAttribute("fill", shirt);
  use.parentElement.setAttribute("color", trim);
}

/** The club's person, unless the club is named after him. */
const personOf = ({ name, manager }) => (manager && !name.startsWith(`${manager} `) ? manager : "");

function scorers(events, side) {
  const goals = new Map();
  for (const { goal } of events) {
    if (goal?.side === side) goals.set(goal.name, (goals.get(goal.name) ?? 0) + 1);
  }
  return [...goals]
    .map(([name, count]) => surname(name) + (count > 1 ? ` ×${count}` : ""))
    .join(", ");
}

/** Rounding must not call a match that is still open. */
function chanceText(chance) {
  if (chance > 0 && chance < 0.005) return "<1%";
  return chance < 1 && chance >= 0.995 ? ">99%" : percent(chance);
}

export class Scoreboard {
  #parts;
  #match;
  #replay;

  constructor(parts) {
    this.#parts = parts;
  }

  load(match, { replay }) {
    this.#match = match;
    this.#replay = replay;
    const long = SIDES.some((side) => match[side].name.length > LONG_NAME);
    for (const side of SIDES) {
      drawCrest(this.#parts[`${side}Crest`], match[side]);
      setText(this.#parts[`${side}Name`], match[side].name);
      setText(this.#parts[`${side}Person`], personOf(match[side]));
      this.#parts[`${side}Name`].classList.toggle("is-long", long);
    }
  }

  update(events) {
    const last = events.at(-1);
    for (const side of SIDES) {
      setText(this.#parts[`${side}Score`], last?.score[side] ?? 0);
      this.#parts[`${side}Score`].classList.toggle("has-scored", last?.goal?.side === side);
      setText(
        this.#parts[`${side}Note`],
        scorers(events, side) || this.#introduction(side, events),
      );
    }
    setText(this.#parts.status, this.#status(last));
    // Once the result is known, the odds worth seeing are those it was won against.
    this.#showOdds(last?.type === "full_time" ? events[0] : last, last?.type === "full_time");
  }

  #introduction(side, events) {
    if (!this.#match.setup) return side === "home" ? "Home" : "Away";
    return formatOf(this.#match).introduce(this.#match, side, events);
  }

  #status(last) {
    if (!last) return "Next up";
    if (last.type === "full_time") return "Full time";
    return this.#replay ? "Replay" : "Live";
  }

  #showOdds(event, over) {
    const odds = event?.odds ?? { home: 0, draw: 1, away: 0 };
    for (const result of [...SIDES, "draw"]) {
      setText(this.#parts[`${result}Odds`], event ? chanceText(odds[result]) : "");
      this.#parts.odds.style.setProperty(`--${result}-chance`, odds[result]);
    }
    const { home, away, setup } = this.#match;
    const draw = setup?.knockout ? formatOf(this.#match).decider : "Draw";
    setText(this.#parts.homeOddsName, home.name);
    setText(
      this.#parts.drawOddsName,
      event ? `${over ? "At kick-off · " : ""}${draw}` : "Odds at kick-off",
    );
    this.#parts.odds.classList.toggle("is-decider", Boolean(setup?.knockout) && !odds.draw);
    setText(this.#parts.awayOddsName, away.name);
  }
}
