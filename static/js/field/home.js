// The home page follows the exhibition from match to match.

import { Broadcast } from "./broadcast.js";
import { enterRoom } from "./room.js";

const screen = document.getElementById("screen");
const broadcast = new Broadcast(screen);

enterRoom(screen, {
  onBoard: (_, matches) => matches && broadcast.load(matches),
  onEvent: (event) => broadcast.push(event),
});
