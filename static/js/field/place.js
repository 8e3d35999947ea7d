// On a phone the table is below the match, so the viewer's place and his neighbours stand above it.

import { html } from "../dom.js";

const SHOWN = 3;

const strip = document.getElementById("place");

function draw(row) {
  const [place, , played, , points] = [...row.cells].map((cell) => cell.textContent);
  const mine = row.matches(".mine");
  const name = mine ? "You" : row.querySelector(".club .truncate").textContent;
  return html(
    "li",
    { class: mine ? "mine" : "", "data-played": played },
    html("i", {}, place),
    html("span", {}, ` ${name} `),
    html("b", {}, points, html("small", {}, points === "1" ? " pt" : " pts")),
  );
}

/** Of his own group, where there are several. A spectator sees the leaders. */
export function showPlace() {
  const bodies = [...document.querySelectorAll("#table tbody")];
  const rows = [...((bodies.find((each) => each.querySelector(".mine")) ?? bodies[0])?.rows ?? [])];
  const own = rows.findIndex((row) => row.matches(".mine"));
  const first = Math.max(Math.min(own - 1, rows.length - SHOWN), 0);
  strip.replaceChildren(...rows.slice(first, first + SHOWN).map(draw));
}
