// The Game Field: one socket feeds the stage, the shared panels, the dugout and the chat.

import { setText } from "../dom.js";
import { followLeague } from "../live/league.js";
import { scoreline } from "../stage/story.js";
import { drawPanels, markAwaited, markClubs, ownMatch, ownSide, tickScores } from "./board.js";
import { Broadcast, LINGER_MS } from "./broadcast.js";
import { showChat } from "./chat.js";
import { afterOwnMatch, briefingFor, followBoard, manager, orderForm, whatNext } from "./dugout.js";
import { crown } from "./finale.js";
import { flagPane } from "./panes.js";
import { isResultKept, keepResultIfOvertaken } from "./result.js";

const BANNER_MS = 8000;
const LAST_REVIEW_MS = 7000;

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

function showRound() {
  tickScores(broadcast);
  const seen = broadcast.seen(broadcast.watching);
  const isCalling = Boolean(broadcast.calledMatch);
  // The calls are at the foot of the first screen, wherever he had scrolled to.
  if (isCalling && !game.matches(".is-calling")) scrollTo({ top: 0 });
  if (!isCalling && game.matches(".is-calling")) afterOwnMatch();
  game.classList.toggle("is-calling", isCalling);
  setText(document.getElementById("what-next"), broadcast.isReviewing ? whatNext() : "");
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

/** Whoever is looking at another division as his own match kicks off is brought back to call. */
function returnForCalls({ stage, round }) {
  const hasKickedOff = stage === "playing" && orderForm()?.dataset.round === String(round);
  const isAway = manager()?.division !== game.dataset.division;
  if (hasKickedOff && isAway && "calls" in game.dataset) location.assign(location.pathname);
}

function timeOnResult() {
  if (broadcast.isReviewing) return LAST_REVIEW_MS;
  return broadcast.watching ? LINGER_MS / 2 : 0;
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
  returnForCalls(board);
  drawPanels(board.panels);
  personalise();
  crown(board.stage === "finished", timeOnResult());
  if (matches) broadcast.load(matches);
  showRound();
  followBoard(board, { isCalling: Boolean(broadcast.calledMatch) });
}

game.addEventListener("click", ({ target }) => {
  const button = target.closest("button[data-match]");
  if (!button) return;
  banner.hidden = true;
  broadcast.watch(Number(button.dataset.match));
  document.getElementById("screen").scrollIntoView({ block: "nearest" });
});

document.addEventListener("redrawn", () => {
  personalise();
  broadcast.rebrief();
  showRound();
});
document.addEventListener("choice:made", ({ detail: button }) => button && broadcast.goOn());
personalise();
followLeague(game.dataset.socket, {
  address: game.dataset.dugout,
  regions: ["dugout", "away"],
  onBoard,
  onMarks,
  onChat,
  onEvent: (event) => isResultKept() || broadcast.push(event),
});
