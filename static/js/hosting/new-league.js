// The New league page. Its job is to keep the preview true to the form and to the files on disk.

import { html } from "../dom.js";
import { toast } from "../toasts.js";

const form = document.getElementById("new-league");
const preview = document.getElementById("preview");
const { zone, files, order, code_page: codePage } = form.elements;

// What each chosen file held when it was chosen.
const contents = new WeakMap();

const refreshPreview = () => form.dispatchEvent(new Event("input"));
const read = (file) => file.text().catch(() => null);

function dropFiles(cause) {
  if (cause) toast(cause, "error");
  files.value = order.value = codePage.value = "";
  refreshPreview();
}

/** A browser refuses to send a file that has been saved again, and calls that a network error. */
async function changedFile() {
  for (const file of files.files) {
    const [before, now] = await Promise.all([contents.get(file), read(file)]);
    if (now === null || now !== (before ?? now)) return file;
  }
  return null;
}

const ownZone = Intl.DateTimeFormat().resolvedOptions().timeZone;
const zoneIsKnown = [...zone.options].some((option) => option.value === ownZone);
if (zoneIsKnown && zone.selectedOptions[0].defaultSelected) zone.value = ownZone;

files.addEventListener("input", () => {
  order.value = codePage.value = "";
  const large = [...files.files].find((file) => file.size > Number(files.dataset.maxBytes));
  if (large) dropFiles(`${large.name} is over 1 MB, the most that a club file may be.`);
  for (const file of files.files) contents.set(file, read(file));
});

document.getElementById("clear-files").addEventListener("click", () => dropFiles());

preview.addEventListener("click", ({ target }) => {
  const button = target.closest("[data-order]");
  if (!button) return;
  order.value = button.dataset.order;
  refreshPreview();
});

form.addEventListener("htmx:confirm", async (event) => {
  if (!files.files.length) return;
  event.preventDefault();
  const file = await changedFile();
  if (file) dropFiles(`${file.name} has changed or moved since you chose it. Choose it again.`);
  else event.detail.issueRequest(true);
});

form.addEventListener("htmx:afterRequest", ({ target, detail: { successful } }) => {
  if (successful || target === form) return;
  const text = "The preview could not be brought up to date. Change anything to try again.";
  preview.replaceChildren(html("p", { class: "notice warn" }, text));
});

window.addEventListener("online", refreshPreview);

// After Back or a reload, the browser refills the form and tells nobody.
window.addEventListener("pageshow", ({ persisted }) => {
  const [{ type }] = performance.getEntriesByType("navigation");
  if (!persisted && type === "navigate") return;
  for (const choice of form.querySelectorAll(".fold input:checked:not([checked])"))
    choice.closest(".fold").open = true;
  refreshPreview();
});
