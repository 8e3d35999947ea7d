// What the check adds under Touchline. `matches/engine/touchline/verify.py` compares the same.

import { SIDES, bySide, finding } from "../common.js";
import { canonical } from "../draws.js";
import { CALL_NAMES, said } from "./calls.js";
import { reviewOf } from "./review.js";

const AT_FULL_TIME = ["plans", "decisions", "review"];
export const PUBLISHED_WITH_CALLS = ["closes_at", ...AT_FULL_TIME];

const same = (a, b) => canonical(a ?? null) === canonical(b ?? null);

/** By spell, leaving out the spells in which nothing was said. */
const tidied = (entries) =>
  Object.fromEntries(
    entries
      .map(([spell, decision]) => [spell, said(decision)])
      .filter(([, decision]) => Object.keys(decision).length),
  );

/** The decisions of a person that the events show to have been played. */
function played(events, side) {
  const decided = ({ spell, own, calls, own_changes: changes }) => [
    spell,
    { ...changes?.[side]?.[spell], call: own[side] && calls[side] },
  ];
  return tidied(events.filter(({ type }) => type === "calls").map(decided));
}

function fault(match, events) {
  const idle = SIDES.find(
    (side) => !same(tidied(Object.entries(match.decisions[side])), played(events, side)),
  );
  if (idle) return `The ${idle} side has decisions that were not played.`;
  for (const event of match.events) {
    const open = Date.parse(event.closes_at) - Date.parse(event.at);
    if (event.type === "calls_open" && open !== event.duration) {
      return `The calls for spell ${event.spell} do not close at their time.`;
    }
    const part = AT_FULL_TIME.find((each) => each in event && !same(event[each], match[each]));
    if (part) return `Event ${event.seq} differs from the document in its ${part}.`;
  }
  return null;
}

/** For a match whose events agree, which they do only if both plans fit their seals. */
export function checkCalls(match, events) {
  const wrong = fault(match, events);
  const planned = "Each call that no person made was drawn from a plan sealed at kick-off.";
  const reviews = bySide((side) => reviewOf(match, events, side));
  return [
    wrong
      ? finding("fail", "The calls are wrong", wrong)
      : finding("pass", "Both sides kept to their plans", planned),
    same(match.review, reviews)
      ? finding("pass", "The review is right", "Its figures follow from the calls and the odds.")
      : finding("fail", "The review is wrong", "The calls and the odds give other figures."),
  ];
}

function inWords(value = "none") {
  if (Array.isArray(value)) return value.map(([off, on]) => `${on} for ${off}`).join(" and ");
  return CALL_NAMES[value] ?? value;
}

/** Null unless this browser saw a decision of its own acknowledged. */
export function checkOwnCalls(events, kept) {
  if (!kept?.decisions) return null;
  const actual = played(events, kept.side);
  for (const [spell, decision] of Object.entries(kept.decisions)) {
    for (const part of Object.keys(decision)) {
      const [saved, used] = [said(decision)[part], actual[spell]?.[part]];
      if (same(saved, used)) continue;
      const text =
        `This browser last saw ${inWords(saved)} saved, but the match has ${inWords(used)}. ` +
        "That is right only if you changed your mind on another device.";
      return finding("fail", `What you chose for spell ${spell} was not played`, text);
    }
  }
  const spells = Object.keys(kept.decisions).length;
  const text = `This browser saw your decisions for ${spells} spell${spells === 1 ? "" : "s"} saved.`;
  return finding("pass", "Your calls were played", text);
}
