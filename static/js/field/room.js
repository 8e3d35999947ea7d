// A league's socket, with the badge that says how the connection is and how many are watching.

import { connect } from "../socket.js";

const STATES = {
  connecting: ["Connecting", ""],
  live: ["Live", "live"],
  reconnecting: ["Reconnecting", "warn"],
  closed: ["Closed to you", "bad"],
};

function showStatus(status) {
  const [textContent, tone] = STATES[status];
  Object.assign(document.getElementById("connection"), { textContent, className: `badge ${tone}` });
}

/** Connects to `element`'s socket. A snapshot is handed on as the messages that it sums up. */
export function enterRoom(element, { onBoard, onChat, onEvent }) {
  let matches = null; // A new list is always followed by its board, and is handed on with it.
  function onMessage(message) {
    if ("viewers" in message)
      document.getElementById("viewers").textContent = message.viewers.toLocaleString();
    matches = message.matches ?? matches;
    if (message.board) {
      onBoard(message.board, matches);
      matches = null;
    }
    if (message.type === "snapshot") onChat?.(message.chat, { isNews: false });
    if (message.type === "chat") onChat?.(message.lines, { isNews: message.added.length > 0 });
    if ("seq" in message) onEvent?.(message);
  }
  connect(element.dataset.socket, { onMessage, onStatus: showStatus });
}
