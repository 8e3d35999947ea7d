// Sending a reaction, and floating everybody's over the stage.

import { html, svg } from "./dom.js";
import { ask } from "./live/requests.js";
import { toast } from "./toasts.js";

const FLOAT_MS = 2800;
const MOST_AFLOAT = 20;

const { pictures } = document.getElementById("reaction-script").dataset;
const sky = html("div", { class: "reaction-sky", "aria-hidden": "true" });

function float({ reaction, name }) {
  const over = document.querySelector("[data-reactions]") ?? document.querySelector(".stage-field");
  if (!over || document.hidden || sky.childElementCount >= MOST_AFLOAT) return;
  if (sky.parentElement !== over) over.append(sky);
  const picture = svg("svg", {}, svg("use", { href: `${pictures}#${reaction}` }));
  const balloon = sky.appendChild(html("p", {}, picture, html("b", {}, name ?? "")));
  // They keep to the two sides, clear of the ball.
  const across = Math.random() * 0.3;
  balloon.style.setProperty("--across", across < 0.15 ? across : across + 0.7);
  balloon.style.setProperty("--up", Math.random());
  setTimeout(() => balloon.remove(), FLOAT_MS);
}

/** It is sent once: a reaction that came late would be to something else. */
async function send({ value: reaction, parentElement: bar }) {
  let hasFailed = false;
  const answer = await ask(bar.dataset.address, {
    body: new URLSearchParams({ reaction }),
    isWanted: () => !hasFailed,
    onDelay: () => {
      hasFailed = true;
      toast("That reaction was not sent. Wait a few seconds.", "warning");
    },
  });
  if (answer && !answer.ok) toast(answer.words || "That reaction was not sent.", "error");
}

document.addEventListener("click", ({ target }) => {
  const button = target.closest("#reactions button");
  if (button) send(button);
});
document.addEventListener("room:message", ({ detail }) => detail.reactions?.forEach(float));
