// A Pitch match in figures, counted from the events on screen.

import { html } from "../dom.js";
import { other, SIDES } from "./story.js";

const tackles = (event, won) =>
  event.steps.filter((step) => step.tackle && step.won === won).length;

// What one attack adds to a side's figure.
const MEASURES = {
  Attacks: (event, side) => event.side === side && event.outcome !== "lost",
  Shots: (event, side) => event.side === side && event.steps.at(-1).zone === "shot",
  Stops: (event, side) => event.side === other(side) && event.steps.at(-1).zone !== "shot",
  Tackles: (event, side) => tackles(event, event.side === side),
};

export function showStatistics(element, events) {
  const attacks = events.filter((event) => event.type === "attack");
  const rows = Object.entries(MEASURES).map(([name, measure]) => {
    const [home, away] = SIDES.map((side) =>
      attacks.reduce((sum, event) => sum + measure(event, side), 0),
    );
    const row = html("p", {}, html("b", {}, home), html("span", {}, name), html("b", {}, away));
    row.style.setProperty("--home-share", `${home + away ? (100 * home) / (home + away) : 50}%`);
    row.classList.toggle("is-blank", !home && !away);
    return row;
  });
  element.replaceChildren(...rows);
}
