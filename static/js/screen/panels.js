// Drawing the big screen's panels, so that rows slide to their new places.

import { morph } from "../live/morph.js";
import { prefersStillness } from "../stage/motion.js";
import { showTimes } from "../times.js";

const MOST_STACKED = 20; // lines
const SLIDE = { duration: 1200, easing: "ease-in-out" };

const drawn = {};
const movers = () => [...document.querySelectorAll("[data-moves]")];

/** The side's sections stand one above the other if their lines fit, and else side by side. */
function fitTheSide() {
  const side = document.querySelector(".tv-side");
  const sections = [...side.children];
  const lines = sections.map((section) => section.querySelectorAll("p").length);
  const total = lines.reduce((sum, count) => sum + count, 0);
  const isWide = sections.length > 1 && total > MOST_STACKED;
  side.classList.toggle("is-wide", isWide);
  for (const [index, section] of sections.entries())
    section.style.setProperty("--lines", isWide ? lines[index] : total);
}

export function drawPanels(panels) {
  const before = new Map(movers().map((row) => [row.id, row.offsetTop]));
  for (const [name, markup] of Object.entries(panels)) {
    const panel = document.querySelector(`[data-panel="${name}"]`);
    if (!panel || drawn[name] === markup) continue;
    const fresh = panel.cloneNode();
    fresh.innerHTML = drawn[name] = markup;
    morph(panel, fresh);
  }
  fitTheSide();
  showTimes();
  if (prefersStillness()) return;
  for (const row of movers()) {
    const distance = before.get(row.id) - row.offsetTop;
    if (distance) row.animate({ translate: [`0 ${distance}px`, "0 0"] }, SLIDE);
  }
}

/** The card between rounds repeats the status line, large, and ticks those who are ready. */
export function drawMarks({ status, awaited }) {
  drawPanels({ status });
  const when = document.querySelector(".tv-status .tv-when").cloneNode(true);
  document.querySelector("[data-when]")?.replaceChildren(...when.childNodes);
  for (const name of document.querySelectorAll("[data-ready]"))
    name.classList.toggle("is-ready", !awaited.includes(Number(name.dataset.ready)));
}
