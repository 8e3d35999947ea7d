// Turns a Pitch event into a move: where the ball goes, and who meets it there, beat by beat.
// Places are [x, y] in metres. The home side attacks to the right.

import { mix } from "./motion.js";
import { howItMissed, other } from "./story.js";
import { beatLength } from "./timing.js";

export const LENGTH = 105;
export const WIDTH = 68;
export const CENTRE = [LENGTH / 2, WIDTH / 2];
const MIDDLE = WIDTH / 2;

const ZONES = {
  midfield: { beat: 0, receives: 45, meets: 56 },
  defence: { beat: 2, receives: 69, meets: 81 },
};
const MISSES = { saved: "Saved!", wide: "Wide", post: "Post!" };

/** A place as `side` sees it, attacking to the right, turned into a place on the pitch. */
export const facing = (side, [x, y]) => (side === "home" ? [x, y] : [LENGTH - x, WIDTH - y]);

/** A move is written in beats and from the attackers' end, and kept in milliseconds and places. */
class Move {
  ball = [];
  runs = [];
  calls = [];
  uppermost = []; // In each duel, the player nearer the top of the screen.

  constructor(event) {
    this.side = event.side;
    this.beat = beatLength(event);
  }

  pass(beat, place, height = 0) {
    this.ball.push({ at: beat * this.beat, place: facing(this.side, place), height });
  }

  /** A player goes through `stops`, each a beat and a place. */
  run(side, number, ...stops) {
    const path = stops.map(([beat, place]) => ({
      at: beat * this.beat,
      place: facing(this.side, place),
    }));
    const begun = this.runs.find((run) => run.side === side && run.number === number);
    if (begun) begun.path.push(...path);
    else this.runs.push({ side, number, path });
  }

  call(beat, place, text) {
    this.calls.push({ at: beat * this.beat, place: facing(this.side, place), text });
  }
}

const behind = ([x, y]) => [x - 2.8, y];

function duel(move, step, lane) {
  const { side } = move;
  const { beat, receives, meets } = ZONES[step.zone];
  const start = [receives, lane(side, step.player)];
  const clash = [meets, mix(start[1], lane(other(side), step.opponent), 0.55)];
  const inTheWay = [meets + 2.8, clash[1] + (step.won ? 3 : 0) * Math.sign(clash[1] - start[1])];
  const fromAbove = facing(side, start)[1] <= facing(side, clash)[1];
  move.uppermost.push(
    fromAbove ? { side, number: step.player } : { side: other(side), number: step.opponent },
  );
  move.pass(beat + 1, start);
  move.pass(beat + 2, clash);
  move.run(side, step.player, [beat + 1, behind(start)], [beat + 2, behind(clash)]);
  if (step.tackle) move.call(beat + 2, clash, step.won ? "Rides the tackle" : "Tackle!");
  if (step.won) return move.run(other(side), step.opponent, [beat + 2, inTheWay]);
  if (step.zone === "defence") {
    if (!step.tackle) move.call(beat + 2, clash, "Cleared");
    move.run(other(side), step.opponent, [beat + 2, inTheWay]);
    return move.pass(beat + 3.5, [54, mix(clash[1], WIDTH - clash[1], 0.8)], 1);
  }
  const away = [meets - 5, mix(clash[1], MIDDLE, 0.3) + (clash[1] > MIDDLE ? -4 : 4)];
  move.pass(beat + 3, away);
  return move.run(
    other(side),
    step.opponent,
    [beat + 2, inTheWay],
    [beat + 3, [away[0] + 2.8, away[1]]],
  );
}

/** The ball arrives at the goal on `beat`, towards the post that `corner` (1 or -1) picks. */
function shoot(move, { beat, keeper, corner, miss }) {
  const [x, off] = { saved: [101.5, 3], wide: [107.5, 9], post: [104.5, 5.5] }[miss] ?? [107, 3.8];
  const target = [x, MIDDLE + corner * off];
  move.pass(beat, target);
  move.run(other(move.side), keeper, [beat, [103.5, MIDDLE + (miss ? corner : -corner) * 3.2]]);
  if (!miss) return;
  move.call(beat, target, MISSES[miss]);
  if (miss !== "wide") move.pass(beat + 1, [96, MIDDLE + corner * 13], 0.4);
}

export function attack(event, lane) {
  const move = new Move(event);
  for (const step of event.steps) {
    if (step.zone !== "shot") {
      duel(move, step, lane);
      continue;
    }
    const spot = [88 + (step.roll % 5), mix(lane(event.side, step.player), MIDDLE, 0.45)];
    move.pass(5, spot);
    move.pass(5.25, spot);
    move.run(
      event.side,
      step.player,
      [5, behind(spot)],
      [5.8, spot],
      ...(event.goal ? [[9.5, [99, 61]]] : []),
    );
    shoot(move, {
      beat: 5.8,
      keeper: step.opponent,
      corner: step.roll % 2 ? 1 : -1,
      miss: !event.goal && howItMissed(event),
    });
  }
  return move;
}

export function penalty(event, keeper) {
  const move = new Move(event);
  const spot = [94, MIDDLE];
  move.pass(0, spot);
  move.pass(2.5, spot);
  move.run(
    event.side,
    event.player,
    [1.3, [85, MIDDLE + 3]],
    [2.5, behind(spot)],
    [4, behind(spot)],
  );
  shoot(move, {
    beat: 3,
    keeper,
    corner: event.player % 2 ? 1 : -1,
    miss: !event.scored && howItMissed(event),
  });
  if (event.scored) move.call(3, [104, MIDDLE], "Scored!");
  return move;
}
