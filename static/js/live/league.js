// Following a league, for its Game Field and for its other pages alike.

import { lastingToast } from "../toasts.js";
import "./choices.js";
import { followRoom } from "./room.js";

const nav = document.getElementById("league-nav");

/** The viewer's part in the league, as its tabs have it. */
const standing = () => ({ ...nav.dataset });

function tellOfChanges() {
  let before = standing();
  document.addEventListener("redrawn", () => {
    const now = standing();
    if ("manager" in before && now.parting) lastingToast(now.parting, "warning");
    else if ("owner" in now && !("owner" in before))
      lastingToast("You now own this league. Its Settings are among its tabs.");
    before = now;
  });
}

export function followLeague(socket, { regions, ...options }) {
  tellOfChanges();
  const where = { what: "league", home: nav.dataset.home, regions: ["league-nav", ...regions] };
  return followRoom(socket, { ...where, ...options });
}
