// Swapping players on the line-up page. The server judges each change, and the page is redrawn.

const tactics = document.getElementById("tactics");
const status = document.getElementById("tactics-status");
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

let held = null;
let before = null;

const tokenAt = (target) => target.closest?.(".token:enabled");
const all = (selector) => [...tactics.querySelectorAll(selector)];

// While a place is held, each reserve shows how strong he would be in it.
function hold(token) {
  held?.setAttribute("aria-pressed", "false");
  held = token;
  held?.setAttribute("aria-pressed", "true");
  for (const strength of all(".bench .strength")) {
    const there = strength.parentElement.dataset[held?.dataset.place] ?? strength.dataset.own;
    strength.textContent = there;
    strength.classList.toggle("reduced", there !== strength.dataset.own);
  }
  if (held) status.textContent = `Choose who swaps with ${held.dataset.name}.`;
}

function choose(token) {
  if (token === held) hold(null);
  else if (held?.dataset.place || (held && token.dataset.place)) swap(held, token);
  else hold(token);
}

// Shown at once, so that a second swap builds on the first even if that is not yet saved.
function swap(one, other) {
  hold(null);
  before ??= reading();
  const [focused, gap] = [document.activeElement, new Comment()];
  const places = [one.dataset.place, other.dataset.place];
  one.replaceWith(gap);
  other.replaceWith(one);
  gap.replaceWith(other);
  focused.focus({ preventScroll: true });
  for (const [token, place] of [
    [other, places[0]],
    [one, places[1]],
  ]) {
    if (!place) delete token.dataset.place;
    else {
      token.dataset.place = place;
      token.previousElementSibling.value = token.dataset.player;
    }
  }
  document.getElementById("eleven").requestSubmit();
}

function neighbour(token, [across, down]) {
  const from = token.getBoundingClientRect();
  const ahead = all(".token:enabled").flatMap((other) => {
    const to = other.getBoundingClientRect();
    const [x, y] = [to.x - from.x, to.y - from.y];
    const [along, aside] = across ? [x * across, Math.abs(y)] : [y * down, Math.abs(x)];
    return along > from.width / 2
      ? [{ other, distance: across ? along + 9 * aside : 9 * along + aside }]
      : [];
  });
  return ahead.sort((a, b) => a.distance - b.distance)[0]?.other;
}

function reading() {
  return {
    eleven: all(".turf .token").map((token) => token.id),
    scores: all(".duels .own meter").map((meter) => meter.value),
  };
}

function showChanges() {
  all(".turf .token").forEach((token, place) =>
    token.classList.toggle("moved", token.id !== before.eleven[place]),
  );
  all(".duels .own").forEach((score, index) => {
    const change = score.querySelector("meter").value - before.scores[index];
    if (change) score.classList.add(change > 0 ? "rose" : "fell");
  });
  status.textContent = tactics.querySelector(".match-up").innerText;
  before = null;
}

function listen(type, act) {
  tactics.addEventListener(type, (event) => {
    const token = tokenAt(event.target);
    if (token) act(token, event);
  });
}

listen("click", choose);
listen("dragstart", (token, event) => {
  event.dataTransfer.setData("text/plain", token.dataset.name);
  hold(token);
});
listen("dragover", (token, event) => {
  event.preventDefault();
  token.classList.add("over");
});
listen("dragleave", (token) => token.classList.remove("over"));
listen("drop", (token, event) => {
  event.preventDefault();
  token.classList.remove("over");
  choose(token);
});
listen("dragend", () => hold(null));
listen("keydown", (token, event) => {
  if (event.key === "Escape") hold(null);
  if (!(event.key in ARROWS)) return;
  event.preventDefault();
  neighbour(token, ARROWS[event.key])?.focus();
});

tactics.addEventListener("change", ({ target }) => {
  if (target.name === "pinned") target.form.requestSubmit();
});
tactics.addEventListener("choice:made", () => (before ??= reading()));
document.addEventListener("redrawn", () => {
  if (tactics.dataset.state) return; // It was left alone, since a change is still unsaved.
  if (before) showChanges();
  if (held) hold(held.isConnected ? held : null);
});
