// The Game Field: one socket feeds the stage, the shared panels, the dugout and the chat.

import { followLeague } from "../live/league.js";
import { scoreline } from "../stage/story.js";
import { drawPanels, markAwaited, markClubs, ownMatch, ownSide, tickScores } from "./board.js";
import { Broadcast, LINGER_MS } from "./broadcast.js";
import { showChat } from "./chat.js";
import { briefingFor, followBoard, manager } from "./dugout.js";
import { flagPane } from "./panes.js";
import { isResultKept, keepResultIfOvertaken } from "./result.js";

const BANNER_MS = 8000;

const game = document.getElementById("game");
const banner = document.getElementById("captain");
const broadcast = new Broadcast(document.getElementById("screen"), {
  commentary: document.getElementById("commentary"),
  favourite: ownMatch,
  briefingFor: (match) => ({
    ...briefingFor(match),
    ownSide: ownSide(match, manager()?.club) ?? "",
  }),
  onChange: showRound,
  onCaptain: raiseBanner,
});
const { title } = document;
let lowerBanner;
let crowning;

function showRound() {
  tickScores(broadcast);
  const seen = broadcast.seen(broadcast.watching);
  if (seen) game.querySelector(".primer")?.remove();
  // So that a tab in the background still shows how the match stands.
  document.title =
    seen?.status === "live"
      ? `${seen.home.name} ${scoreline(seen.score)} ${seen.away.name}`
      : title;
}

function raiseBanner(match, spin) {
  const news = spin.goal ? "The Captain scores!" : "Captain!";
  banner.firstElementChild.textContent = `${news} ${match.home.name} v ${match.away.name}`;
  banner.dataset.match = match.id;
  banner.hidden = false;
  clearTimeout(lowerBanner);
  lowerBanner = setTimeout(() => (banner.hidden = true), BANNER_MS);
}

function personalise() {
  const own = manager();
  broadcast.stage.setBudget(own?.budget ?? null);
  markClubs(own ?? { next: [] });
  if (!own) return;
  // Promoted or relegated: the field follows the club, unless a division was asked for.
  if (own.division !== game.dataset.division && !location.search) location.reload();
}

/** The champions wait until the last result has been taken in. */
function crown(over) {
  if (!over) {
    clearTimeout(crowning);
    crowning = null;
    game.classList.remove("crowned");
  } else if (!crowning) {
    crowning = setTimeout(
      () => game.classList.add("crowned"),
      broadcast.watching ? LINGER_MS / 2 : 0,
    );
  }
}

function onChat(lines, { isNews }) {
  showChat(lines);
  if (isNews) flagPane("talk");
}

function onMarks({ status }) {
  drawPanels({ status });
  markAwaited(manager()?.club);
}

function onBoard(board, matches) {
  keepResultIfOvertaken(board);
  if (isResultKept()) return;
  drawPanels(board.panels);
  personalise();
  crown(board.stage === "finished");
  if (matches) broadcast.load(matches);
  showRound();
  followBoard(board);
}

game.addEventListener("click", ({ target }) => {
  const button = target.closest("button[data-match]");
  if (!button) return;
  banner.hidden = true;
  broadcast.watch(Number(button.dataset.match));
  document.getElementById("screen").scrollIntoView({ block: "nearest" });
});

document.addEventListener("redrawn", personalise);
document.addEventListener("redrawn", () => broadcast.rebrief());
personalise();
followLeague(game.dataset.socket, {
  address: game.dataset.dugout,
  regions: ["dugout"],
  onBoard,
  onMarks,
  onChat,
  onEvent: (event) => isResultKept() || broadcast.push(event),
});
