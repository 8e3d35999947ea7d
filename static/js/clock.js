// The server's clock. Countdowns and animations go by it, since this device's may be wrong.

let skew = 0;

/** In milliseconds since 1970. */
export const serverNow = () => Date.now() + skew;

/** Takes a reading of the server's clock, in ISO 8601. The page has one, and sockets bring more. */
export function setServerTime(now) {
  skew = Date.parse(now) - Date.now();
}

setServerTime(document.documentElement.dataset.now);
