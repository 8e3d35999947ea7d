// Drawing the big screen's panels, so that rows slide to their new places.

import { morph } from "../live/morph.js";
import { prefersStillness } from "../stage/motion.js";
import { showTimes } from "../times.js";

const MOST_STACKED = 22; // lines
const SLIDE = { duration: 1200, easing: "ease-in-out" };

const drawn = {};
const movers = () => [...document.querySelectorAll("[data-moves]")];

/** The side's sections stand one above the other if their lines fit, and else side by side. */
function fitTheSide() {
  const side = document.querySelector(".tv-side");
  const sections = [...side.children];
  const lines = sections.map((section) =>
    Number(section.dataset.lines ?? section.querySelectorAll("h2, p").length),
  );
  const total = lines.reduce((sum, count) => sum + count, 0);
  const isWide = sections.length > 1 && total > MOST_STACKED && !side.querySelector(".tv-bracket");
  side.classList.toggle("is-wide", isWide);
  for (const [index, section] of sections.entries())
    section.style.setProperty("--lines", isWide ? lines[index] : total);
}

function drawPanel(name, markup) {
  const panel = document.querySelector(`[data-panel="${name}"]`);
  if (!panel || drawn[name] === markup) return;
  const fresh = panel.cloneNode();
  fresh.innerHTML = drawn[name] = markup;
  morph(panel, fresh);
}

export function drawPanels(panels) {
  const before = new Map(movers().map((row) => [row.id, row.getBoundingClientRect()]));
  for (const [name, markup] of Object.entries(panels)) drawPanel(name, markup);
  fitTheSide();
  if (prefersStillness()) return;
  for (const row of movers()) {
    const [from, to] = [before.get(row.id), row.getBoundingClientRect()];
    if (from && (from.x !== to.x || from.y !== to.y))
      row.animate({ translate: [`${from.x - to.x}px ${from.y - to.y}px`, "0 0"] }, SLIDE);
  }
}

/** The card between rounds repeats the status line, large, and ticks those who are ready. */
export function drawMarks({ status, awaited }) {
  drawPanel("status", status);
  showTimes();
  const when = document.querySelector(".tv-status .tv-when").cloneNode(true);
  document.querySelector("[data-when]")?.replaceChildren(...when.childNodes);
  for (const name of document.querySelectorAll("[data-ready]"))
    name.classList.toggle("is-ready", !awaited.includes(Number(name.dataset.ready)));
}
