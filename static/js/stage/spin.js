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
