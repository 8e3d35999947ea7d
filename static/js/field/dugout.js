// The manager's own panel. It is fetched again only when the board gives it a new stamp.

import { keepCommitment, keepOrder, wordFor } from "../check/keepsake.js";
import { setText } from "../dom.js";
import "../live/choices.js";
import { holdRedraws, redraw } from "../live/redraw.js";
import "./onward.js";

// A tap that was meant for the round that has kicked off must not land on the next one's form.
const CLOSED_MS = 2000;
const SPREAD_MS = 1500; // and a league's managers need not all fetch theirs at one moment
const SETTLING_MS = 1500;

let isStale = () => false;
const panel = document.getElementById("dugout");
export const orderForm = () => document.getElementById("order");

/** The viewer's club, its next opponents and its budget; null for a spectator. */
export function manager() {
  const data = panel.querySelector("[data-own]")?.dataset;
  if (!data) return null;
  const budget = data.budget ? Number(data.budget) : null;
  return { club: data.own, division: data.division, next: data.next.split(" "), budget };
}

/** What the stage is to know of one of the viewer's own matches. */
export function briefingFor(match) {
  return JSON.parse(document.getElementById("briefings")?.textContent ?? "{}")[match];
}

/** For a screen reader, after a match: what comes next, and the key for it. */
export const whatNext = () =>
  panel.querySelector("[data-what-next]:not(.closed)")?.dataset.whatNext ?? "";

/** The panel is put away during a match with calls, so the next round's is fetched only after it. */
export function followBoard({ stage, round, stamps }, { isCalling }) {
  const form = orderForm();
  const hasKickedOff = stage === "playing" && form?.dataset.round === String(round);
  if (stage !== "playing") holdRedraws(0);
  else if (hasKickedOff && !form.matches(".closed")) close(form);
  isStale = () => (stamps[manager()?.club] ?? stamps.watcher) !== panel.dataset.stamp;
  const canWait = hasKickedOff && isCalling && manager().club in stamps;
  if (!canWait || panel.querySelector(".skips")) redraw(isStale);
}

/** If his was the last match, the round is settled meanwhile and one fetch does for both. */
export function afterOwnMatch() {
  setTimeout(() => redraw(() => isStale()), SETTLING_MS);
}

function close(form) {
  form.classList.add("closed");
  setText(form.querySelector(".order-when"), "has kicked off");
  holdRedraws(CLOSED_MS + Math.random() * SPREAD_MS);
}

/** What the Check page will hold the match to: its commitment, and the order that was saved. */
function keepForTheCheck() {
  const form = orderForm();
  if (!form) return;
  const { match, commitment, state } = form.dataset;
  keepCommitment(match, commitment);
  if (state === "saved") keepOrder(match, form.querySelector("[checked]")?.value ?? 0);
}

panel.addEventListener("choice:made", ({ target: form, detail: button }) => {
  if (form !== orderForm()) return;
  const { match, commitment } = form.dataset;
  // The word is made only as an order leaves, since the Check page expects to find it in the match.
  form.querySelector("[name=word]").value = wordFor(match, commitment);
  keepOrder(match, 0); // Until the answer comes, the server may hold either order.
  if (!button) return;
  // A second tap while the first is on its way is the same tap, and does not take Ready back.
  button.value =
    button.getAttribute("aria-pressed") === "false" || form.dataset.state === "sending";
  form.querySelector("input[name=ready]").value = button.value;
  button.setAttribute("aria-pressed", button.value);
});

// The form is then what a fetch would bring, so none is needed. It may have left the page.
function drawSavedOrder(event) {
  const { target: form, detail: order } = event;
  event.preventDefault();
  keepOrder(form.dataset.match, order.get("mini_times") ?? 0);
  const ready = form.querySelector("button[name=ready]");
  ready.value = ready.getAttribute("aria-pressed") !== "true";
  form.querySelector("[name=word]").removeAttribute("value");
  panel.querySelector(".last-warning")?.remove();
}

function takeUpPanel() {
  orderForm()?.addEventListener("choice:saved", drawSavedOrder);
  keepForTheCheck();
}

document.addEventListener("redrawn", takeUpPanel);
takeUpPanel();
