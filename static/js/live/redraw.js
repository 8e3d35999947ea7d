// Keeps parts of a page the same as a fresh load would show, by fetching them again when asked.
// Afterwards "redrawn" is sent to the document.

import { html } from "../dom.js";
import { showTimes } from "../times.js";
import { lastingToast } from "../toasts.js";
import { morph } from "./morph.js";
import { ask } from "./requests.js";

const LEAVING_MS = 5000;
const PARTING_NEWS = "ftbl.news"; // in session storage, for the page that follows

let source = null;
const reasons = []; // each says whether a fetch is still needed
let running = false;
let saves = 0;
let skippedAChoice = false;
let heldUntil = 0;
let leavingUntil = 0;

/**
 * `regions` are the ids of the elements to redraw, from `address` or else this page's own.
 * `onRefused(answer)` is for a page that its viewer may no longer see.
 */
export function keepFresh({ address, regions, onRefused }) {
  source = { address: () => address ?? location.pathname + location.search, regions, onRefused };
  // Going back can bring a stored copy, from before this person's own changes.
  if (performance.getEntriesByType("navigation")[0]?.type === "back_forward") redraw();
}

/** `isStale` is asked just before the fetch, which an earlier one may have made needless. */
export function redraw(isStale = () => true) {
  reasons.push(isStale);
  run();
}

/** The page has become another, such as a lobby its Game Field. */
export async function reload() {
  source = null;
  await quietMoment();
  location.reload();
}

/** Nothing is redrawn for this long. Zero ends the wait. */
export function holdRedraws(ms) {
  heldUntil = performance.now() + ms;
}

/** A choice has been saved, so what is being fetched now may be older than the screen. */
export function noteSave() {
  saves++;
  if (skippedAChoice) redraw();
}

/** The page has nothing more to show, and says why in its place. */
export function endPage(heading, text) {
  source = null;
  const title = html("h1", { tabindex: -1 }, heading);
  const onward = html("a", { class: "button primary", href: "/my-clubs/" }, "My clubs");
  const main = document.getElementById("main");
  main.className = "page narrow";
  main.replaceChildren(html("div", { class: "empty" }, title, html("p", {}, text), onward));
  document.querySelector(".league-bar")?.remove();
  title.focus();
}

export function leaveFor(address, news) {
  source = null;
  try {
    sessionStorage.setItem(PARTING_NEWS, news);
  } catch {
    // Storage is forbidden. The next page still shows how things stand.
  }
  location.replace(address);
}

function showPartingNews() {
  try {
    const news = sessionStorage.getItem(PARTING_NEWS);
    sessionStorage.removeItem(PARTING_NEWS);
    if (news) lastingToast(news, "warning");
  } catch {
    // As above.
  }
}

async function run() {
  if (running) return;
  running = true;
  try {
    // A hidden tab catches up when it is next looked at.
    while (source && reasons.length && !document.hidden) await fetchIfStale();
  } finally {
    running = false;
  }
}

async function fetchIfStale() {
  await quietMoment();
  if (!source || !reasons.splice(0).some((isStale) => isStale())) return;
  const [address, savesBefore] = [source.address(), saves];
  const answer = await ask(address, { isWanted: () => source !== null });
  await quietMoment();
  if (!source) return;
  if (saves !== savesBefore || address !== source.address()) reasons.push(() => true);
  else if (answer.status === 403 || answer.status === 404) source.onRefused(answer);
  else if (answer.redirected) leaveFor(answer.url, "");
  else if (answer.status === 200)
    draw(new DOMParser().parseFromString(answer.content, "text/html"));
}

async function quietMoment() {
  while (performance.now() < Math.max(heldUntil, leavingUntil))
    await new Promise((resolve) => setTimeout(resolve, 50));
}

function isKept(element) {
  const unsettled = ["sending", "unsaved"].includes(element.dataset.state);
  skippedAChoice ||= unsettled;
  return unsettled || element.hasAttribute("data-keep");
}

function draw(fresh) {
  // A lobby has become a Game Field, or the site has been upgraded.
  if (fresh.title && filesOf(fresh) !== filesOf(document)) return location.reload();
  skippedAChoice = false;
  for (const id of source.regions) {
    const [region, replacement] = [document.getElementById(id), fresh.getElementById(id)];
    if (!region || !replacement) continue;
    morph(region, replacement, isKept);
    htmx.process(region);
  }
  showTimes();
  document.dispatchEvent(new Event("redrawn"));
}

function filesOf(page) {
  const files = page.head.querySelectorAll("script[src^='/'], link[rel=stylesheet][href^='/']");
  return [...files].map((file) => file.getAttribute("src") ?? file.getAttribute("href")).join();
}

/** A redraw can load another page, which would cancel the one that the user has asked for. */
function noteLeaving(event) {
  const link = event.target.closest("a[href]:not([href^='#'], [download], [target])");
  const elsewhere = event.ctrlKey || event.metaKey || event.shiftKey;
  if (!event.defaultPrevented && (event.type === "submit" || (link && !elsewhere)))
    leavingUntil = performance.now() + LEAVING_MS;
}

window.addEventListener("click", noteLeaving);
window.addEventListener("submit", noteLeaving);
window.addEventListener("pageshow", ({ persisted }) => persisted && redraw());
document.addEventListener("visibilitychange", run);
showPartingNews();
