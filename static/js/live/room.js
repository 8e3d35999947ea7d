// The one way for a page to follow its room: a socket, a badge that says how the connection is,
// and a redraw whenever something may have been missed.

import { setText } from "../dom.js";
import { connect, GONE, REMOVED } from "../socket.js";
import { endPage, keepFresh, leaveFor, redraw } from "./redraw.js";
import { retryNow, TAB } from "./requests.js";

const STATES = {
  connecting: ["Connecting", ""],
  live: ["Live", "live"],
  reconnecting: ["Reconnecting", "warn"],
  closed: ["Closed", "bad"],
};

function showStatus(status) {
  const [textContent, tone] = STATES[status];
  const badge = document.getElementById("connection");
  if (badge) Object.assign(badge, { textContent, className: `badge ${tone}` });
}

/** `code` is the socket's close code. A page that was offline at the time has none. */
function sayItIsGone(what, code) {
  if (code === GONE) endPage(`This ${what} has been deleted`, "Its matches have gone with it.");
  else if (code === REMOVED)
    endPage(`You are no longer in this ${what}`, "You have left it, or its owner has removed you.");
  else
    endPage(
      `This ${what} is no longer open to you`,
      "It has been deleted, or you have been removed from it or signed out.",
    );
}

/** Connects to a room's socket. A snapshot is handed on as the messages that it sums up. */
export function enterRoom(address, { onBoard, onMarks, onChat, onEvent, onStatus, ...rest }) {
  let matches = null; // A new list is always followed by its board, and is handed on with it.
  function onMessage(message) {
    const viewers = document.getElementById("viewers");
    if (viewers && "viewers" in message) setText(viewers, message.viewers.toLocaleString());
    // The `matches` of a "waiting" message are only ids.
    if (message.type !== "waiting") matches = message.matches ?? matches;
    if (message.marks) onMarks?.(message.marks);
    if (message.board) {
      onBoard?.(message.board, matches);
      matches = null;
    }
    if (message.type === "snapshot") onChat?.(message.chat, { isNews: false });
    if (message.type === "chat") onChat?.(message.lines, { isNews: message.added.length > 0 });
    if (message.type === "own" && message.tab !== TAB) redraw();
    if ("seq" in message) onEvent?.(message);
    // For the parts that any page may include, such as predictions and reactions.
    document.dispatchEvent(new CustomEvent("room:message", { detail: message }));
  }
  function noteStatus(status, code) {
    showStatus(status);
    onStatus?.(status, code);
  }
  return connect(address, { onMessage, onStatus: noteStatus, ...rest });
}

/**
 * The same, for a page with `regions` to keep fresh, from `address` or else its own. `what` names
 * the room for its user, and `home` is where he goes when this one page is no longer his.
 */
export function followRoom(socket, { address, regions, what, home, ...handlers }) {
  function onRefused({ status, words }) {
    if (status === 403 && home) leaveFor(home, words);
    else sayItIsGone(what);
  }
  function onStatus(status, code) {
    if (status === "closed") sayItIsGone(what, code);
  }
  function onReturn() {
    retryNow();
    redraw(); // No version tells of the user's own changes, so one may have been missed.
  }
  keepFresh({ address, regions, onRefused });
  // A refused handshake gives no reason, but the page will.
  return enterRoom(socket, { ...handlers, onStatus, onReturn, onRefusal: () => redraw() });
}
