// The tabs. On a wide screen the schedule and the talk have places of their own.

const tabs = [...document.getElementById("panes").children];
const narrow = matchMedia("(width < 56rem)");

export function openPane(id) {
  for (const tab of tabs) {
    const pane = tab.getAttribute("aria-controls");
    tab.setAttribute("aria-current", pane === id);
    document.getElementById(pane).classList.toggle("open", pane === id);
  }
  showCurrentRound();
}

export function showCurrentRound() {
  const schedule = document.getElementById("schedule");
  const round = schedule.querySelector(".current");
  if (round) schedule.scrollTop = round.offsetTop - Math.max((schedule.clientHeight - round.offsetHeight) / 2, 0);
}

const openFirstPane = () => openPane(narrow.matches ? "schedule" : "table");

for (const tab of tabs) tab.addEventListener("click", () => openPane(tab.getAttribute("aria-controls")));
narrow.addEventListener("change", openFirstPane);
openFirstPane();
