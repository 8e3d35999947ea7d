// What every page has: times, toasts, copy and share buttons and confirmations.

import { showTimes } from "./times.js";
import { toast } from "./toasts.js";

async function copy(input, news = "Copied.") {
  input.select();
  // The clipboard API is missing over plain HTTP, as on a home network.
  if (navigator.clipboard) await navigator.clipboard.writeText(input.value);
  else document.execCommand("copy");
  toast(news);
}

/** Without a share sheet, as on most desktops, the link is copied. */
async function share(path) {
  const url = new URL(path, location).href;
  if (navigator.share) return navigator.share({ url }).catch(() => {}); // closing it is an error
  const input = document.body.appendChild(document.createElement("input"));
  input.value = url;
  await copy(input, "Link copied.").catch(() => prompt("Copy this link:", url));
  input.remove();
}

function showRefusal({ target: xhr }) {
  if (xhr.status < 400) return;
  const worded = xhr.getResponseHeader("Content-Type")?.startsWith("text/plain");
  toast(worded ? xhr.responseText : "That did not work. Reload the page and try again.", "error");
}

// Becoming a guest, in this tab or another, replaces the token that the page was made with.
function renewCsrfToken() {
  const token = document.cookie.match(/(?:^|; )csrftoken=(\w+)/)?.[1];
  if (!token) return;
  document.body.setAttribute("hx-headers", JSON.stringify({ "X-CSRFToken": token }));
  for (const input of document.getElementsByName("csrfmiddlewaretoken")) input.value = token;
}

document.addEventListener("click", ({ target }) => {
  const button = target.closest("[data-copy]");
  if (button)
    copy(button.previousElementSibling).catch(() => toast("Press Ctrl+C to copy.", "warning"));
  const shared = target.closest("[data-share]")?.dataset.share;
  if (shared) share(shared);
});

document.addEventListener("submit", (event) => {
  renewCsrfToken();
  const { confirm: question, confirmUnless: harmless } = event.target.dataset;
  if (harmless && event.target.querySelector(harmless)) return;
  if (question && !confirm(question)) event.preventDefault();
});

document.addEventListener("htmx:confirm", renewCsrfToken);
// Heard on the request itself: by the time of the answer, its form may have left the page.
document.addEventListener("htmx:beforeSend", ({ detail: { xhr } }) =>
  xhr.addEventListener("load", showRefusal),
);
document.addEventListener("htmx:sendError", () =>
  toast("The server cannot be reached. Try again.", "error"),
);
document.addEventListener("htmx:afterSwap", showTimes);

document
  .querySelector(".tabs [aria-current]")
  ?.scrollIntoView({ block: "nearest", inline: "center" });
showTimes();
setInterval(showTimes, 250);
