// Where wheel and ball are, some milliseconds into a spin. The path is worked backwards from the
// drawn sector, so the ball cannot end anywhere else, and the wheel then carries it to the top.

import { mix, progress, smooth } from "./motion.js";
import { RADIUS, SECTOR_ANGLE } from "./wheel.js";

export const BALL_DROPS = 3400;
const ON_TRACK = 260;
const LEAVES_TRACK = 2150;
const FIRST_BOUNCE = 2650;
const WHEEL_STOPS = 4500;
const BALL_LAPS = 4;

// While calls are made, in degrees a millisecond. The wheel is slow enough to be read.
const RUNNING = { wheel: 0.045, ball: 0.36, getsUpIn: 250 };

const withinTurn = (angle) => ((angle % 360) + 360) % 360;

function wheelAngle(from, to, time) {
  const share = progress(time, 0, WHEEL_STOPS);
  const pushedThenCoasting = 1 - (1 - share) ** 3 * (1 + 3 * share);
  return (
    -from * SECTOR_ANGLE + (270 + withinTurn((from - to) * SECTOR_ANGLE - 270)) * pushedThenCoasting
  );
}

function ballRadius(time) {
  if (time < LEAVES_TRACK)
    return mix(RADIUS.rest, RADIUS.track, smooth(progress(time, 0, ON_TRACK)));
  if (time < FIRST_BOUNCE)
    return mix(RADIUS.track, RADIUS.rest, progress(time, LEAVES_TRACK, FIRST_BOUNCE) ** 2);
  const share = progress(time, FIRST_BOUNCE, BALL_DROPS);
  return RADIUS.rest + 34 * (1 - share) ** 1.5 * Math.abs(Math.sin(3 * Math.PI * share ** 1.3));
}

/** A spin that starts with sector `from` at the top and ends with the ball in sector `to`. */
export function spinAt(from, to, time) {
  const wheel = wheelAngle(from, to, time);
  const run = BALL_LAPS * 360 + withinTurn((from - to) * SECTOR_ANGLE);
  const stillToRun = run * (1 - progress(time, 0, BALL_DROPS)) ** 2;
  return {
    wheel,
    ball: {
      angle: wheel + to * SECTOR_ANGLE + stillToRun,
      radius: ballRadius(time),
      blur: progress(time, ON_TRACK / 2, ON_TRACK) * (1 - progress(time, 600, LEAVES_TRACK)),
    },
  };
}

/** The ball running round the rim, `time` after it left sector `from`, with no sector drawn yet. */
export function runAt(from, time) {
  const run = time - RUNNING.getsUpIn * (1 - Math.exp(-time / RUNNING.getsUpIn));
  return {
    wheel: -from * SECTOR_ANGLE + RUNNING.wheel * run,
    ball: {
      angle: -RUNNING.ball * run,
      radius: ballRadius(Math.min(time, ON_TRACK)),
      blur: 0.8 * progress(time, ON_TRACK, 2 * ON_TRACK),
    },
  };
}

/**
 * The end of such a run, `time` after its sector `to` became known. `start` is where the run had got
 * to. Both keep their speed at the join, so nothing gives the sector away before the ball `drops`.
 */
export function dropAt(start, to, time, { drops, stops }) {
  const share = progress(time, 0, stops);
  const turn = 45 + withinTurn(-to * SECTOR_ANGLE - start.wheel - 45);
  const wheel =
    start.wheel + turn * smooth(share) + RUNNING.wheel * stops * share * (1 - share) ** 2;
  const run = 200 + withinTurn(start.ball.angle - start.wheel - to * SECTOR_ANGLE - 200);
  const slowing = ((RUNNING.ball + RUNNING.wheel) * drops) / run;
  const fallen = progress(time, 0, drops);
  return {
    wheel,
    ball: {
      angle: wheel + to * SECTOR_ANGLE + run * (1 - fallen) ** slowing,
      radius: ballRadius(mix(LEAVES_TRACK - 400, BALL_DROPS, fallen)),
      blur: start.ball.blur * (1 - progress(fallen, 0, 0.4)),
    },
  };
}
