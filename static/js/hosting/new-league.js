// The New league page: the visitor's own time zone, and files too large to be worth sending.

import { toast } from "../toasts.js";

const { zone, files } = document.getElementById("new-league").elements;

const ownZone = Intl.DateTimeFormat().resolvedOptions().timeZone;
if ([...zone.options].some((option) => option.value === ownZone)) zone.value = ownZone;

files.addEventListener("input", () => {
  const large = [...files.files].find((file) => file.size > Number(files.dataset.maxBytes));
  if (!large) return;
  toast(`${large.name} is over 1 MB, the most that a club file may be.`, "error");
  files.value = "";
});

document.getElementById("clear-files").addEventListener("click", () => {
  files.value = "";
  files.dispatchEvent(new Event("input", { bubbles: true }));
});
