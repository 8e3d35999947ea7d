// The tabs. On a wide screen the schedule and the talk have places of their own.

const tabs = [...document.getElementById("panes").children];
const narrow = matchMedia("(width < 56rem)");

function openPane(id) {
  for (const tab of tabs) {
    const pane = tab.getAttribute("aria-controls");
    tab.setAttribute("aria-current", pane === id);
    if (pane === id) tab.classList.remove("has-news");
    document.getElementById(pane).classList.toggle("open", pane === id);
  }
  showCurrentRound();
}

/** Marks the tab of a pane that has news and is out of sight. */
export function flagPane(id) {
  const tab = tabs.find((each) => each.getAttribute("aria-controls") === id);
  tab.classList.toggle("has-news", !document.getElementById(id).offsetParent);
}

export function isInSight(element) {
  const { top, bottom } = element.getBoundingClientRect();
  const pane = element.closest(".pane").getBoundingClientRect();
  return top >= pane.top && bottom <= pane.bottom;
}

/** Scrolls the element's pane, and never the page. */
export function centre(element) {
  const pane = element.closest(".pane");
  const { top, height } = element.getBoundingClientRect();
  pane.scrollTop +=
    top - pane.getBoundingClientRect().top - Math.max((pane.clientHeight - height) / 2, 0);
}

export function showCurrentRound() {
  const round = document.querySelector("#schedule .current");
  if (round) centre(round);
}

/** A turned phone keeps its pane, unless that pane has lost its tab. */
function keepAPaneOpen() {
  const open = tabs.find((tab) => tab.getAttribute("aria-current") === "true");
  openPane(open.offsetParent ? open.getAttribute("aria-controls") : "table");
}

for (const tab of tabs)
  tab.addEventListener("click", () => openPane(tab.getAttribute("aria-controls")));
narrow.addEventListener("change", keepAPaneOpen);
openPane(narrow.matches ? "schedule" : "table");
