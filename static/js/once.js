// A double tap does a thing once. Each form that is sent names its action, and the server answers
// a repeat with what the first one made (ftbl_site/web/repeats.py).

const DOUBLE_TAP_MS = 3000;

let action;
let lastSent;

function beginNewAction() {
  // Not randomUUID, which is missing over plain HTTP, as on a home network.
  action = crypto.getRandomValues(new Uint32Array(3)).join("-");
  lastSent = null;
}

/** A second tap would cancel the first one's answer, with the cookies and the news that it holds. */
function ignoreSecondTap(event) {
  if (event.defaultPrevented || event.target.getAttribute("method") !== "post") return;
  const { target: form, submitter, timeStamp } = event;
  const sameButton = lastSent?.form === form && lastSent.submitter === submitter;
  if (sameButton && timeStamp - lastSent.timeStamp < DOUBLE_TAP_MS) event.preventDefault();
  else lastSent = { form, submitter, timeStamp };
}

beginNewAction();
window.addEventListener("pageshow", ({ persisted }) => persisted && beginNewAction());
window.addEventListener("reset", beginNewAction);
window.addEventListener("input", () => (lastSent = null));
window.addEventListener("submit", ignoreSecondTap);
window.addEventListener("formdata", ({ target: form, formData }) => {
  if (form.getAttribute("method") === "post") formData.set("once", action);
});
