// The Rules page's wheel for trying the calls. The reader is at home, against a rival with a habit,
// and has no clock to beat. Nothing is sent anywhere.

import { Draws } from "../check/draws.js";
import { layOut } from "../check/wheel.js";
import { html, partsOf, setText } from "../dom.js";
import { prefersStillness } from "../stage/motion.js";
import { dropAt, runAt } from "../stage/spin.js";
import { other, scoreline, SIDES } from "../stage/story.js";
import { SHOWDOWN } from "../stage/timing.js";
import { CallButtons } from "../stage/touchline/call-buttons.js";
import { CALLS, nameOf, outcomeOf, scoresFor, sectorState } from "../stage/touchline/calls.js";
import { Showdown } from "../stage/touchline/showdown.js";
import { SECTORS, Wheel } from "../stage/wheel.js";

const MATCH = { format: "wheel", home: { name: "You" }, away: { name: "Rival" } };
const HABIT = { call: "press", share: 0.45 };
const DROP = { drops: 1800, stops: 2600 };
const { sectors } = layOut({ black: 9, red: 8, green: 9, blue: 9 }, new Draws("00", {}));

const parts = partsOf(document.getElementById("touchline"));
const wheel = new Wheel(parts.practiceWheel);
const hub = { above: html("small"), headline: html("strong"), below: html("span") };
const showdown = new Showdown(parts.showdown);
const buttons = new CallButtons(parts.callButtons, play);

const score = { home: 0, away: 0 };
let barred = {};
let atTheTop = 0;
let playing = false;

const anyOf = (items) => items[Math.floor(Math.random() * items.length)];

function turnOver(calls) {
  const winner = SIDES.find((side) => CALLS[calls[side]].beats === calls[other(side)]);
  return { calls, winner, own: { home: true } };
}

function rivalsCall() {
  const allowed = Object.keys(CALLS).filter((call) => call !== barred.away);
  return allowed.includes(HABIT.call) && Math.random() < HABIT.share ? HABIT.call : anyOf(allowed);
}

const scorerOn = (sector, event) =>
  SIDES.find((side) => scoresFor(side, sector.colour, sectorState(sector, event)));
const goalSectors = (side, event) =>
  sectors.filter((sector) => scorerOn(sector, event) === side).length;

function dress(event) {
  sectors.forEach((sector, index) =>
    wheel.dress(index, sectorState(sector, event), scorerOn(sector, event) === "home"),
  );
}

function say(...words) {
  Object.values(hub).forEach((line, index) => setText(line, words[index] ?? ""));
}

async function animate(length, draw) {
  const started = performance.now();
  for (let time = 0; time < length; time = performance.now() - started) {
    draw(time);
    await new Promise(requestAnimationFrame);
  }
  draw(length);
}

function place({ wheel: angle, ball }) {
  wheel.turn(angle);
  wheel.placeBall(ball);
}

async function spin(event, sector) {
  wheel.highlight(null);
  say();
  dress(event);
  await animate(SHOWDOWN, (time) => {
    showdown.draw(MATCH, { calls: event, sinceCalls: time }, "home");
    if (!prefersStillness()) place(runAt(atTheTop, time));
  });
  const [own, rivals] = SIDES.map((side) => goalSectors(side, event));
  say("Goal sectors", `${own} v ${rivals}`, "yours v theirs");
  const start = runAt(atTheTop, SHOWDOWN);
  const drop = (time) => place(dropAt(start, sector, time, DROP));
  if (prefersStillness()) drop(DROP.stops);
  else await animate(DROP.stops, drop);
  wheel.highlight((atTheTop = sector));
}

function offerCalls() {
  buttons.draw({ open: true, barred: barred.home, rivalsBarred: barred.away });
  const [who, call] = barred.home ? ["You", barred.home] : ["They", barred.away];
  setText(parts.prompt, call ? `${who} can’t ${nameOf(call)} now` : "Make a call");
}

async function play(call) {
  if (playing || call === barred.home) return;
  playing = true;
  const event = turnOver({ home: call, away: rivalsCall() });
  buttons.draw({ open: false, barred: barred.home, chosen: call, saved: call });
  setText(parts.prompt, `You called ${nameOf(call)}`);
  // The Captain, in sector 0, is left out: no call touches him.
  const sector = 1 + Math.floor(Math.random() * (SECTORS - 1));
  await spin(event, sector);
  const scorer = scorerOn(sectors[sector], event);
  if (scorer) score[scorer]++;
  const result = { home: "You score", away: "They score" }[scorer] ?? "No goal";
  say(result, scoreline(score), outcomeOf(event));
  setText(parts.practiceResult, `${outcomeOf(event)}. ${result}: ${scoreline(score)}.`);
  barred = event.winner ? { [other(event.winner)]: event.calls[other(event.winner)] } : {};
  playing = false;
  offerCalls();
}

/** The table beside the wheel counts this very wheel. */
function fillTable() {
  for (const cell of parts.outcomes.querySelectorAll("[data-calls]")) {
    const [home, away] = cell.dataset.calls.split(" ");
    const event = turnOver({ home, away });
    cell.dataset.winner = event.winner ?? "";
    setText(cell, SIDES.map((side) => goalSectors(side, event)).join(" v "));
  }
}

wheel.hub.append(...Object.values(hub));
wheel.paint(sectors);
dress();
say("You score on", "Black", "under the lamps");
buttons.describe(MATCH.format);
offerCalls();
fillTable();
