// Which match the big screen shows. It goes only by what a viewer has already been able to see.

import { callsTheCaptain } from "../stage/story.js";
import { CELEBRATION, revealDelay } from "../stage/timing.js";

const LEAST_STAY_MS = 15_000; // on one match, unless it ends or a Captain comes up elsewhere
const RESULT_MS = 4000; // on a final score
const JUST_BEGUN_MS = 700; // so little of a move that nobody minds leaving it

const startOf = (event) => Date.parse(event.at);
const revealOf = (event) => startOf(event) + revealDelay(event);

/** The latest event whose ball has dropped. */
export const lastSeen = ({ events }, now) => events.findLast((event) => revealOf(event) <= now);

const isOn = (match, now) => match.events.length > 0 && lastSeen(match, now)?.type !== "full_time";

/** From when the ball drops on the Captain until the extra spin has been decided. */
export const awaitsTheCaptain = (match, now) => callsTheCaptain(lastSeen(match, now));

function isCelebrating({ events }, now) {
  const goal = events.findLast((event) => event.goal && revealOf(event) <= now);
  return Boolean(goal) && now < revealOf(goal) + CELEBRATION;
}

/** Nothing is being decided, so a cut takes nothing from the viewer. */
function isALull(match, now) {
  const latest = match.events.at(-1);
  if (latest.type === "calls") return false;
  return revealOf(latest) <= now || now - startOf(latest) < JUST_BEGUN_MS;
}

/** Lower is better: people before robots, the cup final, the narrower lead, the more open odds. */
function dullness(match, now) {
  const { score, odds } = lastSeen(match, now) ?? match.events[0];
  const robotsOnly = !match.home.manager && !match.away.manager;
  const lead = Math.abs(score.home - score.away);
  return 100 * robotsOnly + 20 * !match.isCupFinal + lead + Math.abs(odds.home - odds.away) / 2;
}

/** The match to show at `now`, where `shown` has been on the stage `since` then. */
export function choose(matches, shown, since, now) {
  const live = matches.filter((match) => isOn(match, now));
  live.sort((one, other) => dullness(one, now) - dullness(other, now));
  const captain = live.find((match) => awaitsTheCaptain(match, now));
  const [closest] = live;
  if (!shown) return captain ?? closest;
  if (!closest || awaitsTheCaptain(shown, now) || isCelebrating(shown, now)) return shown;
  if (captain) return captain;
  if (!isOn(shown, now)) return now - startOf(shown.events.at(-1)) > RESULT_MS ? closest : shown;
  const isCloser = Math.floor(dullness(closest, now)) < Math.floor(dullness(shown, now));
  return isCloser && now - since > LEAST_STAY_MS && isALull(shown, now) ? closest : shown;
}
