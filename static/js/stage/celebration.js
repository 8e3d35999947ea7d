// A goal's banner and confetti. The CSS animations are paused and wound by `--since`, so they
// keep to the stage's clock when a replay is stopped or hurried.

import { html, setText } from "../dom.js";

const CONFETTI = 28;
const GOLDEN_ANGLE = 137.5;

function confetti(_, index) {
  const piece = html("i", { class: "confetti" });
  piece.style.setProperty("--heading", `${index * GOLDEN_ANGLE}deg`);
  piece.style.setProperty("--reach", 24 + ((index * 7) % 30));
  return piece;
}

export const drawConfetti = () => Array.from({ length: CONFETTI }, confetti);

export class Celebration {
  #element;
  #headline = html("strong");
  #scorer = html("span");

  constructor(element) {
    this.#element = element;
    element.append(...drawConfetti(), html("p", {}, this.#headline, this.#scorer));
  }

  draw({ side, headline, scorer }, since) {
    this.#element.hidden = false;
    this.#element.dataset.side = side;
    this.#element.style.setProperty("--since", `${since}ms`);
    setText(this.#headline, headline);
    setText(this.#scorer, scorer);
  }

  hide() {
    this.#element.hidden = true;
  }
}
