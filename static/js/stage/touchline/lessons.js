// The hint under the commentary during a spell. A first match teaches one idea at a time with it.

import { CHANCE_COLOURS, GOAL_COLOURS, other } from "../story.js";
import { CALLS, effectOf, nameOf, outcomeOf, safeAgainst } from "./calls.js";

const FOR_ONLOOKERS = [
  "Before each spell both managers make a secret call.",
  "Press beats Keep ball, Keep ball beats Counter, Counter beats Press.",
  "A beaten call is barred for the next spell.",
  "The same call on both sides changes nothing.",
];

const PLAYERS_TIRE = 4; // the spell in which the Pitch says so, before the assistant acts

const SCOUTS_TIP = "Your scout knows their habit. Pick the call that beats it.";

/** Each rule is told once, when it first matters. */
function lesson({ number, barred, shareLeft, isFirstBar }, { ownSide, hasHabit }) {
  const [own, rivals] = [barred[ownSide], barred[other(ownSide)]];
  if (number === 1 && (shareLeft > 0.5 || !hasHabit))
    return "Pick a call. They pick in secret too, and each call beats one other.";
  if (isFirstBar(ownSide)) return `Your ${nameOf(own)} was beaten, so it sits out this time.`;
  if (isFirstBar(other(ownSide)))
    return `Their ${nameOf(rivals)} sits out, so your ${nameOf(safeAgainst(rivals))} can’t lose.`;
  // Answering a habit gains nothing while the habit's call is barred.
  if (rivals)
    return `They can’t ${nameOf(rivals)} now, whatever their habit. What is left to them?`;
  return hasHabit && SCOUTS_TIP;
}

function beforeTheCall(spell, briefing) {
  const taught = briefing.firstMatch && lesson(spell, briefing);
  if (taught) return taught;
  const { [briefing.ownSide]: own, [other(briefing.ownSide)]: rivals } = spell.barred;
  if (own) return `Their ${nameOf(safeAgainst(own))} can’t lose. Will they settle for it?`;
  if (rivals)
    return `No ${nameOf(rivals)} from them, habit or not. ${nameOf(safeAgainst(rivals))} can’t lose.`;
  return "What will they call?";
}

function onTheWheel({ calls, winner }, ownSide) {
  const { attacks, defends } = CALLS[calls[winner]];
  const [ours, theirs] = winner === ownSide ? ["you", "Their"] : ["them", "Your"];
  const lit = `Lit ${CHANCE_COLOURS[winner]} scores for ${ours}.`;
  const shut = `${theirs} ${GOAL_COLOURS[other(winner)]} goals are shut.`;
  return [attacks && lit, defends && shut].filter(Boolean).join(" ");
}

function afterTheCall(match, event, ownSide) {
  const { calls, winner } = event;
  if (!winner) return "The same call on both sides changes nothing.";
  if (match.format === "wheel") return onTheWheel(event, ownSide);
  return `${outcomeOf(event)}. ${effectOf(calls[winner], match.format, winner === ownSide)}.`;
}

/** Nothing outside a spell, or for the Captain, where the format's own hints apply. */
export function touchlineHint(match, { event, revealed, spell }, briefing) {
  if (!spell || event.type === "captain_spin" || (revealed && event.colour === "yellow")) return "";
  if (spell.held) return "Play is held until the server answers.";
  if (briefing.ownSide && event.type === "attack" && spell.number === PLAYERS_TIRE)
    return "Legs are tiring. Make Changes, or your assistant will.";
  if (!briefing.ownSide) return FOR_ONLOOKERS[(spell.number - 1) % FOR_ONLOOKERS.length];
  return spell.calls
    ? afterTheCall(match, spell.calls, briefing.ownSide)
    : beforeTheCall(spell, briefing);
}
