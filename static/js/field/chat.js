// What people say. All get the same lines, and each browser hides those whom its user has muted.

import { html } from "../dom.js";
import { send } from "../live/choices.js";

const list = document.getElementById("chat");
const form = document.getElementById("say");
const viewer = list && JSON.parse(document.getElementById("viewer").textContent);
const muted = new Set(viewer?.muted);
const items = new Map(); // by line id, so that a screen reader hears only what is new
const drawnFor = new WeakMap(); // what each item showed when it was drawn
let lines = [];

const isOwner = () => "owner" in document.getElementById("league-nav").dataset;

function post(subject, address, id) {
  return send(`${subject} ${id}`, address.replace("/0/", `/${id}/`), new URLSearchParams());
}

function action(text, label, act) {
  const button = html("button", { type: "button", "aria-label": label }, text);
  button.addEventListener("click", act);
  return button;
}

function showMuted(id, mute) {
  muted[mute ? "add" : "delete"](id);
  showChat(lines);
}

async function setMuted({ id }, mute) {
  showMuted(id, mute);
  list.focus();
  const answer = await post("mute", list.dataset[mute ? "mute" : "unmute"], id);
  if (answer?.ok === false) showMuted(id, !mute);
}

function draw({ id, author, text }) {
  if (muted.has(author.id)) {
    const unmute = action("Unmute", `Unmute ${author.name}`, () => setMuted(author, false));
    return html("li", { class: "muted" }, html("span", {}, `${author.name} is muted.`), unmute);
  }
  const said = html(
    "span",
    {},
    html("b", {}, html("bdi", {}, author.name)),
    " ",
    html("bdi", {}, text),
  );
  const actions = html("div", { class: "chat-actions" });
  if (author.id !== viewer.id)
    actions.append(
      action("Mute", `Mute ${author.name}`, () => setMuted(author, true)),
      action("Report", `Report ${author.name}'s line`, () =>
        post("report", list.dataset.report, id),
      ),
    );
  if (isOwner())
    actions.append(
      action("Delete", `Delete ${author.name}'s line`, () =>
        post("delete", list.dataset.delete, id),
      ),
    );
  return html("li", {}, said, actions);
}

/** Draws a new line, or one whose author's name or whose buttons have changed. */
function place(line) {
  const { author } = line;
  const state = JSON.stringify([author, muted.has(author.id), author.id === viewer.id, isOwner()]);
  const old = items.get(line.id);
  if (old && drawnFor.get(old) === state) return;
  const item = draw(line);
  const next = lines.find(({ id }) => id > line.id && items.has(id));
  if (old) old.replaceWith(item);
  else list.insertBefore(item, items.get(next?.id) ?? null);
  items.set(line.id, item);
  drawnFor.set(item, state);
}

export function showChat(latest) {
  if (!list) return;
  lines = latest;
  // All that is left of a muted person is one line, from which to unmute him.
  const shown = lines.filter(
    (line) =>
      !muted.has(line.author.id) ||
      line === lines.find((other) => other.author.id === line.author.id),
  );
  for (const [id, item] of items) {
    if (shown.some((line) => line.id === id)) continue;
    item.remove();
    items.delete(id);
  }
  const hasNews = shown.some(({ id }) => !items.has(id));
  for (const line of shown) place(line);
  if (hasNews) list.scrollTop = list.scrollHeight;
}

document.addEventListener("redrawn", () => showChat(lines));

form?.addEventListener("htmx:afterRequest", ({ detail }) => {
  if (detail.xhr.status !== 204) return;
  form.reset();
  // A visitor's first line makes him a guest, whose id the page was made without.
  viewer.id = Number(detail.xhr.getResponseHeader("Chat-Author"));
  showChat(lines);
});
