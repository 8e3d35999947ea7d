// Words each event from the story so far. Nothing here is random or looks ahead, so every viewer
// reads the same lines, live or in a replay.

import { elevenAfter } from "./elevens.js";
import { HEADLINES, PHRASES } from "./phrases.js";
import {
  callsTheCaptain,
  CLEARED_BY,
  howItMissed,
  other,
  percent,
  playerName,
  resultColour,
  scoreline,
  SIDES,
  surname,
} from "./story.js";
import { revealDelay } from "./timing.js";
import { nameOf, safeAgainst } from "./touchline/calls.js";
import { isGoalkeeper } from "./wheel.js";

const LATE_MINUTE = 82;
const READING_TIME = 2200;
const ROUT = 3;
const UNDERDOG = 0.5; // Of the other side's chance to win.

const lead = (score, side) => score[side] - score[other(side)];

function hash(text) {
  return [...text].reduce((sum, letter) => (sum * 31 + letter.codePointAt(0)) % 1000003, 7);
}

export class Commentator {
  #match;
  #story = [];
  #uses = new Map();
  #spokeAt = 0;

  constructor(match) {
    this.#match = match;
  }

  /** The line for the next event. Its text is empty when there is nothing worth saying. */
  say(event) {
    this.#story.push(event);
    const { kind, side, ...facts } = this.#read(event);
    if (kind) this.#spokeAt = event.offset + revealDelay(event);
    const { home, away, weather } = this.#match;
    const names = side && { team: this.#match[side].name, rivals: this.#match[other(side)].name };
    const words = {
      home: home.name,
      away: away.name,
      weather,
      score: scoreline(event.score),
      ...names,
      ...facts,
    };
    return {
      kind: event.goal ? "goal" : kind,
      side,
      colour: resultColour(event),
      call: event.type === "calls" && event.calls[event.winner ?? "home"],
      label:
        { kick_off: "KO", half_time: "HT", full_time: "FT", penalty: "Pen" }[event.type] ??
        (event.minute ? `${event.minute}′` : ""),
      text: kind ? this.#word(kind, words) : "",
      changes: this.#changes(event),
      headline: HEADLINES[kind] ?? "Goal",
      scorer: event.goal && `${event.goal.name} · ${names.team}`,
    };
  }

  /** Go through a kind's phrases in turn, from a start that differs from match to match. */
  #word(kind, words) {
    const uses = this.#uses.get(kind) ?? hash(this.#match.commitment + kind);
    this.#uses.set(kind, uses + 1);
    return PHRASES[kind][uses % PHRASES[kind].length].replace(
      /\{(\w+)\}/g,
      (_, name) => words[name],
    );
  }

  #read(event) {
    if (event.goal)
      return {
        kind: this.#kindOfGoal(event),
        side: event.goal.side,
        player: surname(event.goal.name),
      };
    const readers = {
      kick_off: this.#preview,
      calls: this.#calls,
      spin: this.#spin,
      attack: this.#attack,
      half_time: this.#interval,
      penalty: this.#penalty,
      full_time: this.#verdict,
    };
    return readers[event.type]?.call(this, event) ?? {};
  }

  #preview({ odds }) {
    const side = odds.home >= odds.away ? "home" : "away";
    if (this.#match.setup.knockout) return { kind: "cupTie" };
    if (this.#isUnderdog(other(side)))
      return { kind: "favourites", side, chance: percent(odds[side]) };
    return { kind: this.#match.passive >= 24 ? "foulWeather" : "kickOff" };
  }

  /** Formations and substitutions take effect as the calls turn over. */
  #changes({ changes = {}, seq }) {
    const before = this.#story.slice(0, seq - 1);
    const news = (side) => {
      const { formation, substitutions } = changes[side];
      const name = (number) => playerName(this.#match, side, number);
      const swaps = substitutions.map(([off, on]) => `${name(on)} on for ${name(off)}`);
      const isNew = formation !== elevenAfter(this.#match, side, before).formation;
      return ` ${this.#match[side].name}: ${[...(isNew ? [`now ${formation}`] : []), ...swaps].join(", ")}.`;
    };
    return SIDES.filter((side) => changes[side])
      .map(news)
      .join("");
  }

  #calls({ calls, winner: side }) {
    if (!side) return { kind: "sameCall", call: nameOf(calls.home) };
    const { barred } = this.#story.at(-2);
    const earlier = this.#story.filter(({ type }) => type === "calls").slice(0, -1);
    const run = earlier.length - earlier.findLastIndex(({ winner }) => winner !== side);
    const kinds = {
      readOften: run >= 3,
      safeRead: calls[side] === safeAgainst(barred[other(side)]),
      readAgain: run === 2,
      readBack: barred[side],
      [`${calls[side]}Read`]: true,
    };
    const kind = Object.keys(kinds).find((each) => kinds[each]);
    return { kind, side, run, call: nameOf(calls[side]), beaten: nameOf(calls[other(side)]) };
  }

  #spin(event) {
    const { sectors, captain } = this.#story[0];
    if (callsTheCaptain(event)) return { kind: "captain", ...captain };
    const side = CLEARED_BY[event.colour];
    const { players } = this.#match.setup[side];
    const saved = isGoalkeeper(sectors[event.sector]);
    const line = players.filter(({ position }) => position === (saved ? "goalkeeper" : "defender"));
    const player = surname(line[event.sector % line.length].name);
    if (event.effect === "cleared") return { kind: "goalDenied", side, player };
    if (this.#match.setup.knockout && !event.mini_times_left && !lead(event.score, side))
      return { kind: "stillLevel", side, player };
    if (!event.mini_times_left && lead(event.score, side) === 1)
      return { kind: "heldOn", side, player };
    return { kind: saved ? "save" : "clearance", side, player };
  }

  #attack(event) {
    const { side, steps, outcome } = event;
    const step = steps.at(-1);
    const cast = {
      side,
      player: playerName(this.#match, side, step.player),
      opponent: playerName(this.#match, other(side), step.opponent),
    };
    if (outcome === "missed") return { ...cast, kind: howItMissed(event) };
    if (event.effect === "cleared") return { ...cast, kind: "attackRead" };
    if (step.tackle) return { ...cast, kind: "tackle" };
    // Every lost ball would be a line a second, which nobody can read.
    const hurried = event.offset + revealDelay(event) - this.#spokeAt < READING_TIME;
    return { ...cast, kind: outcome === "lost" && hurried ? null : outcome };
  }

  #penalty(event) {
    const kind = event.scored ? "penaltyScored" : `${howItMissed(event)}Penalty`;
    return {
      kind,
      side: event.side,
      player: playerName(this.#match, event.side, event.player),
      score: scoreline(event.penalties),
    };
  }

  #kindOfGoal(event) {
    const { side, number } = event.goal;
    const margin = lead(event.score, side);
    const tally = this.#story.filter(
      ({ goal }) => goal?.side === side && goal.number === number,
    ).length;
    const last = event.mini_times_left === 0;
    const late = last || event.minute >= LATE_MINUTE;
    const kinds = {
      goldenGoal: event.sudden_death,
      hatTrick: tally === 3,
      lastSpinWinner: last && margin === 1,
      lateLead: late && margin === 1,
      lateEqualiser: late && margin === 0,
      chanceTaken: event.effect === "scored",
      captainsOwn: event.colour === "yellow",
      captainsGoal: event.type === "captain_spin",
      equaliser: margin === 0,
      turnaround: margin === 1 && this.#lastInFront() === other(side),
      shockLead: margin === 1 && this.#isUnderdog(side),
      opener: event.score.home + event.score.away === 1,
      commandingBrace: tally === 2 && margin >= 2,
      brace: tally === 2 && margin > 0,
      ahead: margin === 1,
      rout: margin >= ROUT,
      cushion: margin > 0,
      consolation: last || margin < -1,
      lifeline: true,
    };
    return Object.keys(kinds).find((kind) => kinds[kind]);
  }

  #interval({ score }) {
    if (score.home === score.away) return { kind: "levelAtHalfTime" };
    return { kind: "aheadAtHalfTime", side: score.home > score.away ? "home" : "away" };
  }

  #verdict({ winner: side, score, penalties }) {
    if (!side) return { kind: score.home ? "draw" : "goalless" };
    const kinds = {
      shootOut: penalties,
      upset: this.#isUnderdog(side),
      through: this.#match.setup.knockout,
      comeback: this.#trailed(side),
      thrashing: lead(score, side) >= ROUT,
      win: true,
    };
    const { [side]: scored, [other(side)]: conceded } = penalties ?? score;
    const kind = Object.keys(kinds).find((each) => kinds[each]);
    return { kind, side, score: `${scored}–${conceded}` };
  }

  /** The side that most recently led before this event, if either has. */
  #lastInFront() {
    const { score } = this.#story.slice(0, -1).findLast(({ score }) => lead(score, "home")) ?? {};
    return score && (lead(score, "home") > 0 ? "home" : "away");
  }

  #trailed(side) {
    return this.#story.some(({ score }) => lead(score, side) < 0);
  }

  #isUnderdog(side) {
    const { odds } = this.#story[0];
    return odds[side] < UNDERDOG * odds[other(side)];
  }
}
