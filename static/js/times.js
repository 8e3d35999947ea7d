// Times in the viewer's zone, and countdowns by the server's clock: the browser's may be wrong.

const local = new Intl.DateTimeFormat(undefined, {
  weekday: "short", day: "numeric", month: "short", hour: "2-digit", minute: "2-digit",
});
let skew = Date.parse(document.documentElement.dataset.now) - Date.now();

/** Corrects the countdowns by a fresher reading of the server's clock, in milliseconds. */
export function setServerTime(now) {
  skew = now - Date.now();
}

function timeLeft(seconds) {
  const minutes = Math.floor(seconds / 60);
  const hours = Math.floor(minutes / 60);
  if (hours >= 24) return `${Math.floor(hours / 24)}d ${hours % 24}h`;
  if (hours) return `${hours}h ${minutes % 60}m`;
  return `${minutes}:${String(seconds % 60).padStart(2, "0")}`;
}

export function showTimes() {
  for (const time of document.querySelectorAll("time[data-local]")) {
    time.textContent = local.format(new Date(time.dateTime));
    delete time.dataset.local;
  }
  for (const time of document.querySelectorAll("time[data-countdown]")) {
    const seconds = Math.max(0, Math.ceil((Date.parse(time.dateTime) - Date.now() - skew) / 1000));
    const text = timeLeft(seconds);
    if (time.textContent !== text) time.textContent = text;
    time.classList.toggle("soon", seconds <= 5);
  }
}
