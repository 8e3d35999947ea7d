// A big screen can stand for hours with no news. It must not go on showing a code that has expired.

import { serverNow } from "../clock.js";
import { redraw } from "../live/redraw.js";

const CHECK_MS = 10_000;

function showsExpiredCode() {
  const code = document.querySelector("[data-expires-at]");
  return Boolean(code) && Date.parse(code.dataset.expiresAt) <= serverNow();
}

setInterval(() => showsExpiredCode() && redraw(), CHECK_MS);
