// The tabs. On a wide screen the schedule and the talk have places of their own.

const tabs = [...document.getElementById("panes").children];
const narrow = matchMedia("(width < 56rem)");

function openPane(id) {
  for (const tab of tabs) {
    const pane = tab.getAttribute("aria-controls");
    tab.setAttribute("aria-current", pane === id);
    document.getElementById(pane).classList.toggle("open", pane === id);
  }
  showCurrentRound();
}

/** Scrolls the element's pane, and never the page. */
export function centre(element) {
  const pane = element.closest(".pane");
  const { top, height } = element.getBoundingClientRect();
  pane.scrollTop += top - pane.getBoundingClientRect().top - Math.max((pane.clientHeight - height) / 2, 0);
}

export function showCurrentRound() {
  const round = document.querySelector("#schedule .current");
  if (round) centre(round);
}

const openFirstPane = () => openPane(narrow.matches ? "schedule" : "table");

for (const tab of tabs) tab.addEventListener("click", () => openPane(tab.getAttribute("aria-controls")));
narrow.addEventListener("change", openFirstPane);
openFirstPane();
