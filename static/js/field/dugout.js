// The manager's own panel. It is fetched again whenever the board changes.

import { keepCommitment, wordFor } from "../check/keepsake.js";

const panel = document.getElementById("dugout");
let shown;
let choice; // The mini-times last chosen here, and for which match.

/** The viewer's club, its next opponents and its budget; null for a spectator. */
export function manager() {
  const data = panel.querySelector("[data-own]")?.dataset;
  if (!data) return null;
  const budget = data.budget ? Number(data.budget) : null;
  return { club: data.own, division: data.division, next: data.next.split(" "), budget };
}

export function refreshDugout() {
  if (manager()) panel.dispatchEvent(new Event("refresh"));
}

export function onDugout(listener) {
  panel.addEventListener("htmx:afterSwap", listener);
}

function noteCommitment() {
  const data = document.getElementById("order")?.dataset;
  if (data) keepCommitment(data.match, data.commitment);
}

// Redrawing for a choice that is already on screen would snatch the form from under a quick hand.
panel.addEventListener("htmx:beforeSwap", ({ detail }) => {
  if (detail.requestConfig.elt !== panel || !detail.shouldSwap) return;
  const sending = panel.querySelector("#order.htmx-request");
  if (sending && detail.serverResponse.includes(`data-match="${sending.dataset.match}"`)) {
    detail.shouldSwap = false; // Its answer brings another redraw.
    return;
  }
  const gist = detail.serverResponse.replace(/ checked|<input[^>]*csrfmiddlewaretoken[^>]*>/g, "");
  detail.shouldSwap = gist !== shown;
  shown = gist;
});

// A redraw that was asked for just before a choice must not undo it.
panel.addEventListener(
  "change",
  ({ target }) => (choice = { id: target.id, match: target.form.dataset.match }),
);
function keepChoice() {
  const input = choice && panel.querySelector(`#order[data-match="${choice.match}"] #${choice.id}`);
  if (input) input.checked = true;
}

// The word is made only as an order leaves, since the Check page expects to find it in the match.
function addWord({ target }) {
  const form = target.closest("#order");
  if (form) form.elements.word.value = wordFor(form.dataset.match, form.dataset.commitment);
}

for (const sending of ["change", "submit"])
  panel.addEventListener(sending, addWord, { capture: true });
// The socket would bring this too, but may be down.
panel.addEventListener(
  "htmx:afterRequest",
  ({ detail }) => detail.requestConfig.verb === "post" && refreshDugout(),
);

onDugout(keepChoice);
onDugout(noteCommitment);
noteCommitment();
