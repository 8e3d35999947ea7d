// Where a Touchline match stands within its present spell.

import { clamp } from "../motion.js";

// Calls closed this long ago and have not been shown, so the server or the connection is away.
const HELD_AFTER = 2000;

/**
 * The spell that the last of these cues belongs to, if any. `lag` shortens the time to call by what
 * a request takes. The result's `calls` is the event that shows them, once there is one.
 */
export function spellAt(cues, now, lag = 0) {
  const number = cues.at(-1)?.event.spell;
  if (!number) return undefined;
  const find = (type) => cues.find(({ event }) => event.spell === number && event.type === type);
  const [open, calls] = [find("calls_open"), find("calls")];
  const sinceOpen = now - open.start;
  const allowed = open.event.duration - lag;
  const msLeft = calls ? 0 : clamp(allowed - sinceOpen, 0, allowed);
  return {
    number,
    barred: open.event.barred,
    /** Whether this is the first spell in which `side` has a call barred. */
    isFirstBar: (side) =>
      cues.find(({ event }) => event.type === "calls_open" && event.barred[side]) === open,
    after: cues[open.event.seq - 2].event,
    calls: calls?.event,
    sinceOpen,
    sinceCalls: calls && now - calls.start,
    msLeft,
    shareLeft: msLeft / allowed,
    held: !calls && sinceOpen > open.event.duration + HELD_AFTER,
  };
}
