// A friendly: the stage follows the socket, and the panel beside it is fetched when things change.

import { wordFor } from "../check/keepsake.js";
import { connect } from "../socket.js";
import { Stage } from "../stage/stage.js";

const TROUBLE = {
  reconnecting: "Connection lost. Reconnecting…",
  closed: "This friendly is no longer there.",
};

const page = document.getElementById("friendly");
const panel = document.getElementById("friendly-panel");
const connection = document.getElementById("connection");
const stage = new Stage(page.querySelector(".stage"), {
  commentary: document.getElementById("commentary"),
});

/** The word goes only once the commitment has been seen, which is what makes it worth having. */
function sendWord() {
  const wanted = panel.querySelector("[data-word-url]");
  if (!wanted) return;
  const { wordUrl, match, commitment } = wanted.dataset;
  const headers = JSON.parse(document.body.getAttribute("hx-headers"));
  const body = new URLSearchParams({ word: wordFor(match, commitment) });
  // If this is lost, the next panel asks again.
  fetch(wordUrl, { method: "POST", headers, body }).catch(() => {});
}

function onMessage(message) {
  if (message.matches) stage.show(message.matches[0]);
  else if ("seq" in message) stage.push(message);
  if (["snapshot", "board", "full_time"].includes(message.type))
    panel.dispatchEvent(new Event("refresh"));
}

function onStatus(status) {
  connection.hidden = !(status in TROUBLE);
  connection.textContent = TROUBLE[status] ?? "";
}

panel.addEventListener("htmx:afterSwap", sendWord);
sendWord();
connect(page.dataset.socket, { onMessage, onStatus });
