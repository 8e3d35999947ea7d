// Holds a finished match against its own recomputation and what this browser kept.
// A finding is `{state: "pass" | "fail" | "doubt" | "unknown", title, text}`.

import { Draws, canonical, commitmentOf } from "./draws.js";
import { playPitch } from "./pitch.js";
import { playWheel } from "./wheel.js";

const ENGINES = { 1: { wheel: playWheel, pitch: playPitch } };
// What the server adds to an event as it publishes it.
const PUBLISHED = ["at", "odds", "seed"];

const finding = (state, title, text) => ({ state, title, text });

export function recompute({ engine, seed, setup }) {
  if (!ENGINES[engine]) throw new Error(`This page does not know engine ${engine}.`);
  return ENGINES[engine][setup.format](setup, new Draws(seed, setup));
}

export function sameEvent(ours, published = {}) {
  const told = Object.entries(published).filter(([field]) => !PUBLISHED.includes(field));
  return canonical(ours) === canonical(Object.fromEntries(told));
}

function checkSeed({ seed, commitment }) {
  return commitmentOf(seed) === commitment
    ? finding("pass", "The seed fits the commitment", "Its SHA-256 is the published one.")
    : finding("fail", "The seed does not fit the commitment", "Its SHA-256 is something else.");
}

function checkCommitment({ commitment }, kept) {
  if (!kept) {
    const text = "This browser did not see the match beforehand, so it cannot vouch for when.";
    return finding("unknown", "When the commitment was made", text);
  }
  return kept.commitment === commitment
    ? finding("pass", "The commitment never changed", "It is the one this browser kept earlier.")
    : finding("fail", "The commitment has changed", `This browser kept ${kept.commitment}.`);
}

function checkWord({ setup }, kept) {
  if (!kept?.word) {
    return finding("unknown", "Your word", "This browser gave no orders for the match.");
  }
  if ([setup.home_word, setup.away_word].includes(kept.word)) {
    const text = `The server could not know ${kept.word} when it chose the seed.`;
    return finding("pass", "Your word went into every draw", text);
  }
  const text =
    "That is right if your last orders for the match were not sent from this browser, or came " +
    "too late. If they were accepted from here, the server has dropped your word.";
  return finding("doubt", "Your word is not in this match", text);
}

function checkEvents(match, events) {
  const wrong = events.find((event, index) => !sameEvent(event, match.events[index]));
  if (wrong) {
    return finding("fail", `Event ${wrong.seq} differs`, "It does not follow from the seed.");
  }
  return events.length === match.events.length
    ? finding("pass", `All ${events.length} events agree`, "Each follows from the seed and setup.")
    : finding("fail", "Events were added", `There should be only ${events.length}.`);
}

function checkScore(match, events) {
  const { score } = events.at(-1);
  const text = `The seed gives ${score.home}–${score.away}.`;
  return canonical(score) === canonical(match.score)
    ? finding("pass", "The score is right", text)
    : finding("fail", "The score is wrong", text);
}

export function findingsFor(match, events, kept) {
  return [
    checkSeed(match),
    checkEvents(match, events),
    checkScore(match, events),
    checkCommitment(match, kept),
    checkWord(match, kept),
  ];
}
