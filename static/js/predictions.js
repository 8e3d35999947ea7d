// The coupon of predictions. It is fetched only while in sight, and only when the round moves on or
// its viewer has acted in another tab: never because somebody else has predicted.

import { html } from "./dom.js";
import "./live/choices.js";
import { morph } from "./live/morph.js";
import { ask, TAB } from "./live/requests.js";

// A tap that was meant for the round that has kicked off must not land on the next one's form.
const CLOSED_MS = 2000;
const SPREAD_MS = 1000; // so that a crowd does not fetch at one moment

const sight = new IntersectionObserver((entries) => {
  isInSight = entries.at(-1).isIntersecting;
  refresh();
});
let place;
let styles;
let moment;
let isInSight = false;
let isStale = true;
let isBusy = false;
let isClosed = false;
let saves = 0;

const isUnsettled = ({ dataset }) => ["sending", "unsaved"].includes(dataset.state);

function loadStyles() {
  // Not in the head, where a redraw would take it for a sign that the site has been upgraded.
  const link = html("link", { rel: "stylesheet", href: place.dataset.styles });
  document.body.append(link);
  return new Promise((resolve) => (link.onload = link.onerror = resolve));
}

async function refresh() {
  if (isBusy || isClosed || !isStale || !isInSight) return;
  [isBusy, isStale] = [true, false];
  const savesBefore = saves;
  const [answer] = await Promise.all([ask(place.dataset.address), (styles ??= loadStyles())]);
  isBusy = false;
  // What was fetched may be older than a prediction that has been saved meanwhile.
  if (saves !== savesBefore) isStale = true;
  else if (answer.ok && !isClosed) draw(answer.content);
  refresh();
}

function draw(markup) {
  const fresh = new DOMParser().parseFromString(markup, "text/html").querySelector(".coupon");
  if (place.firstElementChild) morph(place.firstElementChild, fresh, isUnsettled);
  else place.append(fresh);
}

function refreshAfter(ms) {
  setTimeout(() => {
    isStale = true;
    refresh();
  }, ms);
}

function closeAtKickOff(round) {
  const closing = place?.querySelector(`[data-round="${round}"]`);
  if (!closing) return;
  closing.inert = isClosed = true;
  setTimeout(() => {
    isClosed = false;
    refreshAfter(0);
  }, CLOSED_MS);
}

function hear({ detail: { type, board, tab } }) {
  if (type === "own" && tab !== TAB) refreshAfter(0);
  if (!board) return;
  const before = moment;
  moment = `${board.stage} ${board.round}`;
  if (moment !== before && board.stage === "playing") closeAtKickOff(board.round);
  // A later snapshot follows a break, in which anything may have been missed.
  if (before && (moment !== before || type === "snapshot")) refreshAfter(Math.random() * SPREAD_MS);
}

/** A redraw of the page may have brought a new, empty place. */
function findPlace() {
  const found = document.getElementById("predictions");
  if (!found || found === place) return;
  [place, isStale, isInSight] = [found, true, false];
  sight.disconnect();
  sight.observe(place);
}

// One tap is a whole prediction: the other side has nil until it is given more.
document.addEventListener("choice:made", ({ target }) => {
  for (const row of target.querySelectorAll(".goals:not(:has(:checked))"))
    row.querySelector("input").checked = true;
});
document.addEventListener("choice:saved", (event) => {
  if (!event.target.matches(".prediction")) return;
  event.preventDefault();
  saves++;
  if (place.querySelector("[data-stranger]")) refreshAfter(0); // to say who he has become
});
document.addEventListener("room:message", hear);
document.addEventListener("redrawn", findPlace);
// A refusal has the page redrawn, which leaves the coupon out.
document.addEventListener("redrawn", () => {
  if (place?.querySelector("[data-state=refused]")) refreshAfter(0);
});
findPlace();
