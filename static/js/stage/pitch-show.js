// A match on the Pitch: two formations that follow the ball, the clock, statistics and penalties.

import { html, setText } from "../dom.js";
import { elevenAfter } from "./elevens.js";
import { clamp, mix, prefersStillness, progress, smooth } from "./motion.js";
import { attack, CENTRE, facing, penalty, WIDTH } from "./moves.js";
import { Pitch } from "./pitch.js";
import { showStatistics } from "./statistics.js";
import { other, scoreline, SIDES } from "./story.js";
import { revealDelay } from "./timing.js";
import { drawCallIcon, nameOf } from "./touchline/calls.js";

// How far up the pitch each line stands, and how much of the width a player in it covers.
const LINES = {
  goalkeeper: { waiting: 3, playing: 3, gap: 0 },
  defender: { waiting: 17, playing: 21, gap: 13.5 },
  midfielder: { waiting: 31, playing: 45, gap: 13 },
  attacker: { waiting: 44, playing: 69, gap: 18 },
};
// Where a call puts each line, and how it spreads the side. No line lands on an opposing one.
const STANCES = {
  press: { defender: 37.5, midfielder: 61.5, attacker: 73.5, width: 0.85 },
  keep: { defender: 25.5, midfielder: 49.5, attacker: 61.5, width: 1.22 },
  counter: { defender: 13.5, midfielder: 25.5, attacker: 61.5, width: 0.75 },
};
const RUN_UP = 650;
const CALL = 900;
const TRAIL = [320, 240, 160, 80, 40, 0];
const BOARDS = { kick_off: "Kick-off", half_time: "Half-time", full_time: "Full time" };
const STANDING = {
  ball: [{ at: 350, place: CENTRE, height: 0 }],
  runs: [],
  calls: [],
  uppermost: [],
};

const between = (from, to, share) => from.map((value, axis) => mix(value, to[axis], share));

function along(path, time) {
  const next = path.findIndex((stop) => stop.at > time);
  if (next <= 0) return { place: path.at(next).place, height: 0 };
  const share = progress(time, path[next - 1].at, path[next].at);
  const place = between(path[next - 1].place, path[next].place, mix(share, smooth(share), 0.5));
  return { place, height: (path[next].height ?? 0) * Math.sin(Math.PI * share) };
}

function lineUp(team, side) {
  return team.players.map((player) => {
    const line = team.players.filter(({ position }) => position === player.position);
    const lane =
      WIDTH / 2 + (line.indexOf(player) - (line.length - 1) / 2) * LINES[player.position].gap;
    return { ...player, side, lane };
  });
}

/** Before kick-off a manager sees how the sides will stand, though nobody is named yet. */
function unnamed(formation) {
  const sizes = formation ? [1, ...formation.split("-").map(Number)] : [];
  const line = (size, at) => Array(size).fill(Object.keys(LINES)[at]);
  return { players: sizes.flatMap(line).map((position) => ({ position, number: "", name: "" })) };
}

/** How far a run has drawn its player from his place in the formation, as 0 to 1. */
function pull({ path }, time) {
  const [first, last] = [path[0].at, path.at(-1).at];
  const setsOff = Math.max(first - RUN_UP, 0);
  return smooth(progress(time, setsOff, first)) * (1 - smooth(progress(time, last, last + RUN_UP)));
}

/** Where a player stands when he is not on the ball: in his line, leaning towards the play. */
function station({ side, position, lane, number }, event, [ballX, ballY]) {
  const { waiting, playing } = LINES[position];
  const inGoal = position === "goalkeeper";
  if (event?.type === "penalty" && !inGoal)
    return facing(side, [mix(waiting, 50, 0.55), mix(lane, WIDTH / 2, 0.5)]);
  if (event?.type !== "attack" && !event?.spell) return facing(side, [waiting, lane]);
  const stance = STANCES[event.calls?.[side]] ?? { width: 1 };
  const across = clamp(mix(WIDTH / 2, lane, stance.width), 4, WIDTH - 4);
  const [x, y] = facing(side, [stance[position] ?? playing, across]);
  // Some follow the ball more keenly than others, or a line would move like a table-football rod.
  const keenness = inGoal ? 0.02 : 0.15 + 0.03 * (number % 4);
  return [
    x + (ballX - CENTRE[0]) * keenness,
    y + (ballY - CENTRE[1]) * (0.1 + 0.02 * (number % 3)),
  ];
}

/** A player's place once his runs are counted, and where to show his name if he is in the play. */
function onTheRun(player, start, moves) {
  const isHim = ({ side, number }) => side === player.side && number === player.number;
  let [place, named] = [start, ""];
  for (const [{ runs, uppermost }, time] of moves) {
    const run = runs.find(isHim);
    if (!run) continue;
    place = between(place, along(run.path, time).place, pull(run, time));
    if (pull(run, time) > 0.5) named = uppermost.some(isHim) ? "above" : "below";
  }
  return [place, named];
}

export class PitchShow {
  #parts;
  #pitch;
  #board = html("p", { class: "pitch-board" });
  #clock = html("b", { class: "pitch-clock" });
  #calls = html("div", { class: "pitch-calls" });
  #match;
  #players = [];
  #formations;
  #fielded;

  constructor(parts) {
    this.#parts = parts;
    this.#pitch = new Pitch(parts.pitch);
    parts.pitch.append(this.#board, this.#calls);
  }

  load(match, { formations }) {
    this.#match = match;
    this.#formations = formations;
    this.#fielded = undefined;
  }

  update(events) {
    this.#field(events);
    this.#showCalls(events.at(-1));
    showStatistics(this.#parts.statistics, events);
    const kicks = events.filter((event) => event.type === "penalty");
    const marks = (side) =>
      kicks
        .filter((kick) => kick.side === side)
        .slice(-5)
        .map((kick) => html("b", { "data-scored": kick.scored }, kick.scored ? "✓" : "✕"));
    this.#parts.tally.replaceChildren(...marks("home"), this.#clock, ...marks("away"));
  }

  /** The players change, and tire, only as a spell's calls turn over. */
  #field(events) {
    const spells = events.filter(({ type }) => type === "calls");
    if (spells.length === this.#fielded) return;
    this.#fielded = spells.length;
    const teamOf = (side) =>
      this.#match.setup
        ? elevenAfter(this.#match, side, events)
        : unnamed(this.#formations?.[side]);
    this.#players = SIDES.flatMap((side) => lineUp(teamOf(side), side));
    this.#pitch.field(this.#players, spells.length > 0);
  }

  #showCalls({ calls } = {}) {
    this.#pitch.showCalls(calls);
    const badge = (side) =>
      html("p", { "data-call": calls[side] }, drawCallIcon(calls[side]), nameOf(calls[side]));
    this.#calls.replaceChildren(...(calls ? SIDES.map(badge) : []));
  }

  /** Draw one frame, and return the mood that the rest of the stage should take. */
  draw(moment) {
    const { event, previous, time, revealed } = moment;
    setText(this.#clock, this.#clockText(moment));
    setText(this.#board, this.#boardText(moment));
    if (!prefersStillness() || !event) this.#play(event, previous, time);
    else if (revealed) this.#play(event, previous, revealDelay(event) || Infinity);
    else this.#play(previous, undefined, revealDelay(previous) || Infinity);
    return event?.type === "penalty" ? "sudden-death" : "calm";
  }

  #boardText({ event, spell }) {
    if (!event) return "Waiting for kick-off";
    if (event.type !== "calls_open") return BOARDS[event.type] ?? "";
    return spell.held ? "Play is held" : `Calls · ${Math.ceil(spell.msLeft / 1000)}`;
  }

  #clockText({ event, previous, time, revealed }) {
    const penalties = (revealed ? event : previous)?.penalties;
    if (penalties || event?.type === "penalty")
      return `Pens ${scoreline(penalties ?? { home: 0, away: 0 })}`;
    if (event?.type !== "attack") return `${event?.minute ?? 0}′`;
    return `${Math.ceil(mix(previous.minute, event.minute, progress(time, 0, revealDelay(event))))}′`;
  }

  #play(event, previous, time) {
    const [move, before] = [this.#moveFor(event), this.#moveFor(previous)];
    // The last move's runners and call-outs are still fading as this one begins.
    const moves = [
      [before, time + (previous?.duration ?? 0)],
      [move, time],
    ];
    const lastSeen = before.ball.at(-1).place;
    const path = [{ at: 0, place: previous?.goal ? CENTRE : lastSeen }, ...move.ball];
    const trail = TRAIL.map((ago) => along(path, time - ago).place);
    this.#pitch.placeBall(along(path, time), trail);

    const settled = smooth(progress(time, 0, RUN_UP));
    const focus = between(lastSeen, between(trail[0], trail.at(-1), 0.5), settled);
    this.#players.forEach((player, index) => {
      const place = between(
        station(player, previous, focus),
        station(player, event, focus),
        settled,
      );
      this.#pitch.placePlayer(index, ...onTheRun(player, place, moves));
    });

    const calls = moves.flatMap(([{ calls }, at]) =>
      calls.map((call) => ({ ...call, share: (at - call.at) / CALL })),
    );
    this.#pitch.call(calls.findLast(({ share }) => share >= 0 && share < 1));
  }

  #moveFor(event) {
    if (event?.type === "attack")
      return attack(event, (side, number) => this.#laneOf(side, number, event.side));
    if (event?.type !== "penalty") return STANDING;
    const keeper = this.#players.find(
      ({ side, position }) => side === other(event.side) && position === "goalkeeper",
    );
    return penalty(event, keeper.number);
  }

  /** A player's place across the pitch, as the attacking side sees it. */
  #laneOf(side, number, attackers) {
    const { lane } = this.#players.find(
      (player) => player.side === side && player.number === number,
    );
    return side === attackers ? lane : WIDTH - lane;
  }
}
