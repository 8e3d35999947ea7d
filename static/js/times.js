// Times in the viewer's zone, and countdowns.

import { serverNow } from "./clock.js";
import { setText } from "./dom.js";

const local = new Intl.DateTimeFormat(undefined, {
  weekday: "short",
  day: "numeric",
  month: "short",
  hour: "2-digit",
  minute: "2-digit",
});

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
    const seconds = Math.max(0, Math.ceil((Date.parse(time.dateTime) - serverNow()) / 1000));
    setText(time, timeLeft(seconds));
    time.classList.toggle("soon", seconds <= 5);
  }
}
