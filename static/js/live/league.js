// Following a league, for its Game Field and for its other pages alike.

import { lastingToast } from "../toasts.js";
import "./choices.js";
import { followRoom } from "./room.js";

const nav = document.getElementById("league-nav");

/** The viewer's part in the league, as its tabs have it. */
const standing = () => ({ ...nav.dataset, owner: "owner" in nav.dataset });

function tellOfChanges() {
  let before = standing();
  document.addEventListener("redrawn", () => {
    const now = standing();
    if (before.clubName && !now.clubName)
      lastingToast(`You no longer manage ${before.clubName}.`, "warning");
    else if (now.owner && !before.owner)
      lastingToast("You now own this league. Its Settings are among its tabs.");
    before = now;
  });
}

export function followLeague(socket, { regions, ...options }) {
  tellOfChanges();
  const where = { what: "league", home: nav.dataset.home, regions: ["league-nav", ...regions] };
  return followRoom(socket, { ...where, ...options });
}
