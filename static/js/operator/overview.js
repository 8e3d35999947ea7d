// Keeps the operator's figures fresh while he is looking at them.

import { endPage, keepFresh, redraw } from "../live/redraw.js";

const EVERY_MS = 10_000;

keepFresh({
  regions: ["main"],
  onRefused: () => endPage("This page is no longer open to you", "It is for the site's operator."),
});
document.addEventListener("visibilitychange", () => redraw());
setInterval(() => document.hidden || redraw(), EVERY_MS);
