// The Rules page's wheel to try. Its counts and odds are the server's; its spins are only for show.

import { Draws } from "../check/draws.js";
import { captainsWheel, layOut } from "../check/wheel.js";
import { html, partsOf } from "../dom.js";
import { prefersStillness } from "../stage/motion.js";
import { BALL_DROPS, spinAt } from "../stage/spin.js";
import { SECTORS, Wheel, drawChip } from "../stage/wheel.js";
import { calculator, percent } from "./calculator.js";

const SPIN = BALL_DROPS + 1100;
const CAPTAIN = 0;
const CALLS = { black: "Home goal", red: "Away goal", green: "Home clear", blue: "Away clear" };

const section = document.getElementById("wheel");
const parts = partsOf(section);
const wheel = new Wheel(parts.wheel);
const hub = wheel.hub.appendChild(html("div", { class: "trial-call" }));
const anySector = () => Math.floor(Math.random() * SECTORS);

let table;
let atTheTop = CAPTAIN;
let spinning = false;

function explain({ owner, black, red }) {
  if (owner)
    return `These ratings share the wheel exactly, so he is simply one more ${owner} goal.`;
  return (
    `He carries the fractions left over: the whole wheel turns ${black} black and ${red} red for ` +
    "one extra spin. That can favour the weaker side, and keeps the shares true."
  );
}

function show(answer) {
  // One fixed seed, so the wheel changes only as much as the sliders do.
  table = { ...answer, ...layOut(answer, new Draws("00", {})) };
  for (const [result, chance] of Object.entries(answer.odds))
    parts[result].textContent = percent(chance);
  for (const colour of Object.keys(CALLS)) parts[colour].textContent = answer[colour];
  parts.split.textContent = explain(answer.captain);
  if (!spinning) wheel.paint(table.sectors);
}

function call(words) {
  hub.textContent = parts.result.textContent = words;
}

async function spinTo(sector) {
  const started = performance.now();
  wheel.highlight(null);
  for (let time = 0; time < SPIN;) {
    await new Promise(requestAnimationFrame);
    time = performance.now() - started;
    const moment = spinAt(atTheTop, sector, prefersStillness() ? SPIN : time);
    wheel.turn(moment.wheel);
    wheel.placeBall(moment.ball);
    if (prefersStillness() && time > SPIN / 3) break;
  }
  atTheTop = sector;
  wheel.highlight(sector);
}

async function playCaptain(captain) {
  if (captain.owner) return `The Captain: ${captain.owner} goal`;
  const colours = captainsWheel(captain);
  colours.forEach((colour, index) => wheel.colour(index, colour));
  call(`The Captain! ${captain.black} black, ${captain.red} red`);
  const sector = anySector();
  await spinTo(sector);
  return CALLS[colours[sector]];
}

async function playMiniTime(sector) {
  if (spinning || !table) return;
  const played = table;
  spinning = true;
  wheel.paint(played.sectors);
  call("");
  await spinTo(sector);
  call(CALLS[played.sectors[sector].colour] ?? (await playCaptain(played.captain)));
  spinning = false;
  if (table !== played) wheel.paint(table.sectors);
}

for (const line of section.querySelectorAll("[data-key]")) line.prepend(drawChip(line.dataset.key));
parts.spin.addEventListener("click", () => playMiniTime(anySector()));
parts.captain.addEventListener("click", () => playMiniTime(CAPTAIN));
calculator(parts, show, { passive: JSON.parse(document.getElementById("weathers").textContent) });
