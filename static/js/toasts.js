// Short messages at the top of the page, which a screen reader reads out.

import { html } from "./dom.js";

const TOAST_MS = 7000;
const toasts = document.getElementById("toasts");

export function toast(text, level = "success") {
  for (const passing of toasts.querySelectorAll(".toast:not(.lasting)")) passing.remove();
  toasts.append(html("p", { class: `toast ${level}` }, text));
}

/** For news that its reader may have been away for: it stays until it is dismissed. */
export function lastingToast(text, level = "success") {
  const dismiss = html("button", { type: "button", class: "button small" }, "OK");
  return toasts.appendChild(html("p", { class: `toast lasting ${level}` }, text, dismiss));
}

function expire(nodes) {
  for (const node of nodes)
    if (!node.matches(".lasting")) setTimeout(() => node.remove(), TOAST_MS);
}

expire(toasts.children);
new MutationObserver((changes) => changes.forEach((change) => expire(change.addedNodes))).observe(
  toasts,
  { childList: true },
);
toasts.addEventListener("click", ({ target }) => target.closest(".toast")?.remove());
