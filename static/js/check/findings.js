// Holds a finished match against its own recomputation and what this browser kept.
// It makes the same comparisons as `matches/engine/verify.py`.

import { SIDES, finding, sum } from "./common.js";
import { canonical, commitmentOf } from "./draws.js";
import { engineFor, oddsAfter, recompute, rulesOf } from "./engines.js";
import { PUBLISHED_WITH_CALLS, checkCalls, checkOwnCalls } from "./touchline/findings.js";

// What the server adds to an event as it publishes it.
const PUBLISHED = ["at", "odds", "seed"];
const ODDS_ROUNDING = 0.0001;

const hasCalls = (match) => rulesOf(match.setup) === "touchline";

export function sameEvent(ours, published, match) {
  const added = hasCalls(match) ? [...PUBLISHED, ...PUBLISHED_WITH_CALLS] : PUBLISHED;
  const told = Object.entries(published ?? {}).filter(([field]) => !added.includes(field));
  return canonical(ours) === canonical(Object.fromEntries(told));
}

function checkSeed({ seed, commitment, events }) {
  if (commitmentOf(seed) !== commitment) {
    return finding(
      "fail",
      "The seed does not fit the commitment",
      "Its SHA-256 is something else.",
    );
  }
  const stray = events.find((event) => "seed" in event && event.seed !== seed);
  return stray
    ? finding("fail", `Event ${stray.seq} gives another seed`, "A match has only one.")
    : finding("pass", "The seed fits the commitment", "Its SHA-256 is the published one.");
}

function checkHeading(match, weathers) {
  const { setup } = match;
  const passive = setup.passive ?? null;
  const names = passive === null ? [null] : (weathers[passive] ?? []);
  const agrees = {
    format: match.format === setup.format,
    "set of rules": rulesOf(match) === rulesOf(setup),
    weather: match.passive === passive && names.includes(match.weather),
    "home club": match.home.name === setup.home.name,
    "away club": match.away.name === setup.away.name,
  };
  const wrong = Object.keys(agrees).find((part) => !agrees[part]);
  const title = passive === null ? "The clubs are right" : "The clubs and the weather are right";
  return wrong
    ? finding("fail", `The ${wrong} is wrong`, "It is not the one that the match was played with.")
    : finding("pass", title, "They are those that the match was played with.");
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

/** Null unless this browser has an acknowledged order, sent with the word that was played. */
function checkOrder({ setup }, kept) {
  const own = SIDES.filter((side) => kept?.word && setup[`${side}_word`] === kept.word);
  const played = own.map((side) => setup[`${side}_order`]).filter(Boolean);
  if (!kept?.order || !played.length) return null;
  const ordered = `${kept.order} mini-time${kept.order === 1 ? "" : "s"}`;
  if (played.includes(kept.order)) {
    return finding("pass", "Your order was played", `The server acknowledged ${ordered}.`);
  }
  const text = `The last order that this browser saw saved was ${ordered}, but the match used ${played[0]}.`;
  return finding("fail", "Your order was not the one played", text);
}

function checkEvents(match, events) {
  const wrong = events.find((event, index) => !sameEvent(event, match.events[index], match));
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

function checkTimes(match, events) {
  const { kick_off: kickOff, events: published } = match;
  const waits = hasCalls(match) ? match.waits : [];
  const waited = (seq) => sum(waits.filter((wait) => wait.seq <= seq).map(({ ms }) => ms));
  const [start, end] = [kickOff, published.at(-1).at].map(Date.parse);
  // Skipping to the result brings the end forward, and what was left happens then.
  const due = ({ offset, seq }) => Math.min(start + offset + waited(seq), Math.max(end, start));
  const wrong = events.find((event, index) => Date.parse(published[index].at) !== due(event));
  return wrong && finding("fail", `Event ${wrong.seq} is not at its time`, "The setup fixes when.");
}

function checkOdds(match, events) {
  const close = (shown, ours) =>
    typeof shown === "number" && Math.abs(shown - ours) <= ODDS_ROUNDING;
  const wrong = events.find((event, index) => {
    const { home, draw, away } = match.events[index].odds;
    return !oddsAfter(match, event).every((ours, at) => close([home, draw, away][at], ours));
  });
  return wrong
    ? finding("fail", `The odds after event ${wrong.seq} are wrong`, "The setup gives others.")
    : finding("pass", "The odds are right", "Those shown after each event follow from the setup.");
}

function compare(match, kept, weathers) {
  const events = recompute(match);
  const told = checkEvents(match, events);
  const extras = told.state === "pass" ? [checkTimes(match, events), checkOdds(match, events)] : [];
  if (told.state === "pass" && hasCalls(match)) extras.push(...checkCalls(match, events));
  const findings = [
    checkSeed(match),
    told,
    checkScore(match, events),
    ...extras,
    checkHeading(match, weathers),
    checkCommitment(match, kept),
    checkWord(match, kept),
    checkOrder(match, kept),
    checkOwnCalls(events, kept),
  ];
  return { events, findings: findings.filter(Boolean) };
}

/**
 * `{verdict, findings, events}`, without `events` if the match cannot be recomputed.
 * `weathers` has the names that each number of passive sectors may go by.
 */
export function check(match, kept, weathers) {
  const only = (state, title, text) => ({
    verdict: state,
    findings: [finding(state, title, text)],
  });
  try {
    if (match.status !== "finished") throw new Error("The match has not finished.");
    if (!engineFor(match)) {
      return only("unknown", "This page does not know its engine", "Save it, and use ftbl verify.");
    }
    const { events, findings } = compare(match, kept, weathers);
    const worst = ["fail", "doubt"].find((state) => findings.some((each) => each.state === state));
    return { verdict: worst ?? "pass", findings, events };
  } catch (error) {
    return only("fail", "It cannot be recomputed", error.message);
  }
}
