// The lobby lists people as they come, and gives way to the Game Field at the start.

import { showChat } from "./chat.js";
import { enterRoom } from "./room.js";

const lobby = document.getElementById("lobby");

enterRoom(lobby, {
  onBoard: ({ stage }) =>
    stage === "lobby" ? lobby.dispatchEvent(new Event("refresh")) : location.reload(),
  onChat: showChat,
});
