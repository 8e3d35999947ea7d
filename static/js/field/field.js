// The Game Field: one socket feeds the stage, the shared panels, the dugout and the chat.

import { drawPanels, markClubs, ownMatch, ownSide, tickScores } from "./board.js";
import { Broadcast, LINGER_MS } from "./broadcast.js";
import { showChat } from "./chat.js";
import { manager, onDugout, refreshDugout } from "./dugout.js";
import { enterRoom } from "./room.js";

const BANNER_MS = 8000;

const game = document.getElementById("game");
const banner = document.getElementById("captain");
const broadcast = new Broadcast(document.getElementById("screen"), {
  commentary: document.getElementById("commentary"),
  favourite: ownMatch,
  onChange: showRound,
  onCaptain: raiseBanner,
});
let lowerBanner;
let crowning;

function showRound() {
  tickScores(broadcast);
  game.dataset.ownSide = ownSide(broadcast.watching, manager()?.club);
}

function raiseBanner(match, spin) {
  const news = spin.goal ? "The Captain scores" : "Captain! An extra spin";
  banner.textContent = `${news} in ${match.home.name} v ${match.away.name} · Watch`;
  banner.dataset.match = match.id;
  banner.hidden = false;
  clearTimeout(lowerBanner);
  lowerBanner = setTimeout(() => (banner.hidden = true), BANNER_MS);
}

function personalise() {
  const own = manager();
  broadcast.stage.setBudget(own?.budget ?? null);
  if (!own) return;
  markClubs(own);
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
    crowning = setTimeout(() => game.classList.add("crowned"), broadcast.watching ? LINGER_MS / 2 : 0);
  }
}

function onBoard(board, matches) {
  drawPanels(board.panels);
  personalise();
  crown(board.stage === "finished");
  if (matches) broadcast.load(matches);
  showRound();
  refreshDugout();
}

game.addEventListener("click", ({ target }) => {
  const button = target.closest("button[data-match]");
  if (!button) return;
  banner.hidden = true;
  broadcast.watch(Number(button.dataset.match));
  document.getElementById("screen").scrollIntoView({ block: "nearest" });
});

onDugout(personalise);
personalise();
enterRoom(game, { onBoard, onChat: showChat, onEvent: (event) => broadcast.push(event) });
