// The home page follows the exhibition from match to match.

import { enterRoom } from "../live/room.js";
import { Broadcast } from "./broadcast.js";

const screen = document.getElementById("screen");
const broadcast = new Broadcast(screen);

enterRoom(screen.dataset.socket, {
  onBoard: (_, matches) => matches && broadcast.load(matches),
  onEvent: (event) => broadcast.push(event),
});
