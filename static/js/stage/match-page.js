// A match's own page. `?replay` plays a finished match from kick-off without showing how it
// ended, and `?replay=captain` from the spin that finds the Captain.

import { keepCommitment } from "../check/keepsake.js";
import { connect } from "../socket.js";
import { setText } from "../dom.js";
import { ask } from "../live/requests.js";
import { Replay } from "./replay.js";
import { Stage } from "./stage.js";
import { isTouchline } from "./touchline/calls.js";

const TROUBLE = {
  reconnecting: "Connection lost. Reconnecting…",
  closed: "This match can no longer be watched.",
};

const byId = (id) => document.getElementById(id);
const stage = new Stage(byId("stage"), { commentary: byId("commentary") });
let match = JSON.parse(byId("match").textContent);
const briefing = JSON.parse(byId("briefing").textContent);
let ownSide = "";

/** Only the server knows whether this viewer makes the calls for a side. */
async function findOwnSide() {
  if (!isTouchline(match) || ownSide) return;
  const answer = await ask(`/matches/${match.id}/calls/`);
  ownSide = (answer.ok && JSON.parse(answer.content).side) || "";
  stage.brief({ ownSide });
}

function offerReplay() {
  byId("check").hidden = false;
  byId("share")?.removeAttribute("hidden");
  return new Replay(byId("replay"), stage, match);
}

function showFinished() {
  const from = new URLSearchParams(location.search).get("replay");
  const captain = match.events.find((event) => event.colour === "yellow");
  const replay = offerReplay();
  if (from === null) stage.show(match);
  else replay.seek(from === "captain" && captain ? captain.offset : 0);
  findOwnSide();
}

function watchLive() {
  keepCommitment(match.id, match.commitment);
  const socket = connect(`/ws/matches/${match.id}/`, {
    onStatus: (status) => setText(byId("connection"), TROUBLE[status] ?? ""),
    onMessage(message) {
      if (message.viewers) setText(byId("viewers"), `· ${message.viewers} watching`);
      if (message.type === "snapshot") {
        match = message.match;
        stage.show(match, { ...briefing, ownSide });
        findOwnSide();
      } else if ("seq" in message) {
        match.events.push(message);
        stage.push(message);
      }
      if (match.events.at(-1)?.type !== "full_time") return;
      socket.close();
      setText(byId("viewers"), "");
      offerReplay();
    },
  });
}

if (match.status === "finished") showFinished();
else watchLive();
