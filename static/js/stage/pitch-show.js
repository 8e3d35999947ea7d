// A match on the Pitch: two formations that follow the ball, the clock, statistics and penalties.

import { html, setText } from "../dom.js";
import { mix, prefersStillness, progress, smooth } from "./motion.js";
import { attack, CENTRE, facing, penalty, WIDTH } from "./moves.js";
import { Pitch } from "./pitch.js";
import { showStatistics } from "./statistics.js";
import { other, scoreline, SIDES } from "./story.js";
import { revealDelay } from "./timing.js";

// How far up the pitch each line stands, and how much of the width a player in it covers.
const LINES = {
  goalkeeper: { waiting: 3, playing: 3, gap: 0 },
  defender: { waiting: 17, playing: 21, gap: 13.5 },
  midfielder: { waiting: 31, playing: 45, gap: 13 },
  attacker: { waiting: 44, playing: 69, gap: 18 },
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
  if (event?.type !== "attack") return facing(side, [waiting, lane]);
  const [x, y] = facing(side, [playing, lane]);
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
  #match;
  #players = [];

  constructor(parts) {
    this.#parts = parts;
    this.#pitch = new Pitch(parts.pitch);
    parts.pitch.append(this.#board);
  }

  load(match) {
    this.#match = match;
    this.#players = match.setup ? SIDES.flatMap((side) => lineUp(match.setup[side], side)) : [];
    this.#pitch.field(this.#players);
  }

  update(events) {
    showStatistics(this.#parts.statistics, events);
    const kicks = events.filter((event) => event.type === "penalty");
    const marks = (side) =>
      kicks
        .filter((kick) => kick.side === side)
        .slice(-5)
        .map((kick) => html("b", { "data-scored": kick.scored }, kick.scored ? "✓" : "✕"));
    this.#parts.tally.replaceChildren(...marks("home"), this.#clock, ...marks("away"));
  }

  /** Draw one frame, and return the mood that the rest of the stage should take. */
  draw(moment) {
    const { event, previous, time, revealed } = moment;
    setText(this.#clock, this.#clockText(moment));
    setText(this.#board, event ? (BOARDS[event.type] ?? "") : "Waiting for kick-off");
    if (!prefersStillness() || !event) this.#play(event, previous, time);
    else if (revealed) this.#play(event, previous, revealDelay(event) || Infinity);
    else this.#play(previous, undefined, revealDelay(previous) || Infinity);
    return event?.type === "penalty" ? "sudden-death" : "calm";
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
    const keeper = this.#match.setup[other(event.side)].players.find(
      ({ position }) => position === "goalkeeper",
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
