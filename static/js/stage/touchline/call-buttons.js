// The three calls as buttons, each saying what it beats. The stage and the Rules page both use them.

import { html, setAttribute, setText } from "../../dom.js";
import { CALLS, drawCallIcon, effectOf, nameOf, safeAgainst } from "./calls.js";

function drawButton(call, index) {
  const parts = { effect: html("small"), tag: html("em") };
  const keys = [call[0].toUpperCase(), String(index + 1)];
  const button = html(
    "button",
    { type: "button", class: "call", "data-call": call, "aria-keyshortcuts": keys.join(" ") },
    drawCallIcon(call),
    html("b", {}, nameOf(call)),
    html("span", {}, ` beats ${nameOf(CALLS[call].beats)} `),
    parts.effect,
    parts.tag,
    html("kbd", { "aria-hidden": true }, keys[0]),
  );
  return { call, keys, button, ...parts };
}

const TYPING = "input:not([type=radio], [type=range], [type=checkbox]), textarea, select";

export class CallButtons {
  #buttons = Object.keys(CALLS).map(drawButton);

  /** `onChoose(call)` hears every tap and key, even on a button that is barred or closed. */
  constructor(container, onChoose) {
    container.append(...this.#buttons.map(({ button }) => button));
    for (const { button, call } of this.#buttons)
      button.addEventListener("click", () => onChoose(call));
    document.addEventListener("keydown", (key) => {
      if (key.repeat || key.ctrlKey || key.metaKey || key.altKey) return;
      if (!container.offsetParent || key.target.closest?.(TYPING)) return;
      const pressed = this.#buttons.find(({ keys }) => keys.includes(key.key?.toUpperCase()));
      if (pressed) onChoose(pressed.call);
    });
  }

  describe(format) {
    for (const { call, effect } of this.#buttons)
      setText(effect, call === "counter" ? "Both at once" : effectOf(call, format));
  }

  /** A closed button keeps the focus, so it is `aria-disabled` and not `disabled`. */
  draw({ open, barred, rivalsBarred, chosen, saved }) {
    for (const { call, button, tag } of this.#buttons) {
      setAttribute(button, "aria-disabled", !open || call === barred);
      setAttribute(button, "aria-pressed", call === chosen);
      button.classList.toggle("is-barred", call === barred);
      button.classList.toggle("is-saved", call === chosen && call === saved);
      const safe = open && call === safeAgainst(rivalsBarred);
      setText(tag, (call === barred && "Barred") || (safe && "Can’t lose") || "");
    }
  }
}
