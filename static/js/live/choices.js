// The one way to send a choice, such as an order, a line-up or a bid.
//
// A form inside an element with `data-choice="subject"` is sent from here: when it is submitted or,
// with `data-send-on-tap`, when one of its options is tapped. That element's `data-state` is then
// "sending", "unsaved" while it is being tried again, and at last "saved" or "refused". That is put
// into words in its `.choice-state`, or else in a note at the foot of the screen. The element is
// sent "choice:made" before its form is read, and "choice:saved" afterwards.

import { serverNow } from "../clock.js";
import { html, setText } from "../dom.js";
import { lastingToast, toast } from "../toasts.js";
import { noteSave, redraw } from "./redraw.js";
import { ask, TAB } from "./requests.js";

const WORDS = { sending: "Sending…", unsaved: "Not saved", saved: "Saved", refused: "Not saved" };
const SAVED_MS = 2000;
const NO_REASON = "The server could not take that. Try again.";

const unsettled = new Map(); // the newest choice on each subject, until it is answered
const note = document.body.appendChild(html("p", { id: "choice-note", role: "status" }));
let lastChosenAt = 0;
let editedSinceTap = false;
let hideNote;

function show(choice, state) {
  choice.state = state;
  if (choice.holder) choice.holder.dataset.state = state;
  if (choice.label) setText(choice.label, WORDS[state]);
  const choices = [...unsettled.values()].filter((each) => !each.quiet);
  if (choices.some((each) => each.state === "unsaved"))
    showNote("unsaved", "Not saved yet. Trying again…");
  else if (choices.some((each) => !each.label)) showNote("sending", WORDS.sending);
  else showNote("", "");
}

function showNote(state, text) {
  note.dataset.state = state;
  setText(note, text);
  clearTimeout(hideNote);
  if (state === "saved") hideNote = setTimeout(() => showNote("", ""), SAVED_MS);
}

/** After a delay its maker may be looking elsewhere, so he is told which, and the news waits. */
function explainRefusal({ words }, holder, wasDelayed) {
  const which = holder?.dataset.called;
  const text = `${which ? `${which} was not saved. ` : ""}${words || NO_REASON}`;
  (wasDelayed ? lastingToast : toast)(text, "error");
}

/**
 * Sends a choice until the server takes or refuses it. Gives the answer, or null if a newer choice
 * on the subject has taken its place. `holder` is the element that shows how it is going. One
 * with `data-quiet` puts that into words itself, so it gets no note and no toast.
 */
export async function send(subject, address, body, holder) {
  const older = unsettled.get(subject);
  const request = `${address}?${body}`;
  if (older?.request === request) return null;
  if (older?.holder && older.holder !== holder) delete older.holder.dataset.state;
  const choice = { request, holder, label: holder?.querySelector(".choice-state") };
  choice.quiet = holder?.hasAttribute("data-quiet");
  unsettled.set(subject, choice);
  show(choice, "sending");
  // The server goes by this time, so an older request can never undo a newer one.
  lastChosenAt = Math.max(lastChosenAt + 1, Math.round(serverNow()));
  const answer = await ask(address, {
    body,
    headers: { "FTBL-Chosen-At": lastChosenAt, "Idempotency-Key": `${TAB}-${lastChosenAt}` },
    isWanted: () => unsettled.get(subject) === choice,
    onDelay: () => show(choice, "unsaved"),
  });
  if (!answer) return null;
  unsettled.delete(subject);
  const wasDelayed = choice.state === "unsaved";
  show(choice, answer.ok ? "saved" : "refused");
  if (choice.quiet) return answer;
  if (!answer.ok) explainRefusal(answer, holder, wasDelayed);
  else if (answer.words && !choice.label) toast(answer.words);
  else if (holder?.dataset.savedNote && !unsettled.size)
    showNote("saved", holder.dataset.savedNote);
  return answer;
}

/** What the form shows becomes what it returns to when a later choice is refused. */
function commit(form, body) {
  for (const input of form.querySelectorAll("input")) {
    if (input.type === "radio") input.defaultChecked = body.get(input.name) === input.value;
    else if (body.get(input.name) === input.value) input.defaultValue = input.value;
  }
}

function undo(form) {
  // What was typed stays, to be put right.
  if (!form.querySelector("input[type=text], input[type=number]")) form.reset();
}

async function sendForm(form, submitter) {
  const holder = form.closest("[data-choice]");
  holder.dispatchEvent(new CustomEvent("choice:made", { detail: submitter, bubbles: true }));
  const body = new URLSearchParams(new FormData(form, submitter));
  for (const plainFormsOnly of ["csrfmiddlewaretoken", "once"]) body.delete(plainFormsOnly);
  const answer = await send(holder.dataset.choice, form.getAttribute("action"), body, holder);
  if (!answer) return;
  if (!answer.ok) {
    undo(form);
    return redraw();
  }
  commit(form, body);
  noteSave();
  const onward = answer.headers.get("HX-Redirect");
  if (onward) location.assign(onward);
  // A listener that has drawn the result itself cancels this, and saves a fetch.
  const saved = new CustomEvent("choice:saved", { detail: body, cancelable: true, bubbles: true });
  if (holder.dispatchEvent(saved)) redraw();
}

function onSubmit(event) {
  if (!event.target.closest("[data-choice]")) return;
  event.preventDefault();
  sendForm(event.target, event.submitter);
}

// A click is heard as well as a change, so that tapping the option already highlighted sends it.
function onTap({ target }) {
  if (target.matches("[data-send-on-tap] input[type=radio]")) sendForm(target.form);
}

function ignoreSecondTap(event) {
  if (!event.target.closest("[data-choice] button:not([type=button])")) return;
  if (event.detail > 1 && !editedSinceTap) event.preventDefault();
  editedSinceTap = false;
}

function warnOfUnsaved(event) {
  if ([...unsettled.values()].some(({ state }) => state === "unsaved")) event.preventDefault();
}

document.addEventListener("submit", onSubmit, { capture: true });
document.addEventListener("input", () => (editedSinceTap = true));
document.addEventListener("click", ignoreSecondTap);
document.addEventListener("click", onTap);
document.addEventListener("change", onTap);
window.addEventListener("beforeunload", warnOfUnsaved);
