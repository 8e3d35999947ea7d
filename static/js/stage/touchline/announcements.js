// What a screen reader hears of the calls. There are only seconds to act, so it is brief.

import { other } from "../story.js";
import { calledInPerson, effectOf, nameOf, outcomeOf } from "./calls.js";

function opening({ spell, barred }, side) {
  const words = [`Your call, spell ${spell}.`];
  if (spell === 1) words.push("P to Press, K to Keep ball, C to Counter.");
  if (barred[side]) words.push(`You cannot ${nameOf(barred[side])}.`);
  if (barred[other(side)]) words.push(`They cannot ${nameOf(barred[other(side)])}.`);
  return words.join(" ");
}

function turnOver(match, event, side) {
  const { calls, winner } = event;
  const assistant = calledInPerson(event, side)
    ? ""
    : `Your assistant called ${nameOf(calls[side])}. `;
  if (!winner) return `${assistant}${outcomeOf(event)}.`;
  const verdict = winner === side ? "You win the call" : "They win the call";
  const effect = effectOf(calls[winner], match.format, winner === side);
  return `${assistant}${verdict}: ${outcomeOf(event)}. ${effect}.`;
}

/** The words for a `calls_open` or `calls` event, and nothing for any other. */
export function describeCalls(match, event, ownSide) {
  if (event.type === "calls_open")
    return ownSide ? opening(event, ownSide) : `Calls are open for spell ${event.spell}.`;
  if (event.type !== "calls") return undefined;
  if (ownSide) return turnOver(match, event, ownSide);
  return `${outcomeOf(event)}${event.winner ? `, for ${match[event.winner].name}` : ""}.`;
}
