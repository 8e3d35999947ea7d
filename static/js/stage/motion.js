// Everything on the stage is drawn as a function of time, from these curves.

const stillness = matchMedia("(prefers-reduced-motion: reduce)");

export const prefersStillness = () => stillness.matches;
export const clamp = (value, low, high) => Math.min(Math.max(value, low), high);
export const mix = (from, to, share) => from + (to - from) * share;
export const smooth = (share) => share * share * (3 - 2 * share);

/** How far `time` is from `start` to `end`, as 0 to 1. */
export const progress = (time, start, end) => clamp((time - start) / (end - start), 0, 1);
