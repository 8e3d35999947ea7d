// Going on with one key: R presses the page's `data-onward` button, as does Enter if it is free.

const TYPING = "input:not([type=radio]), textarea, select";
const USES_ENTER = "a, button, input, summary";

function isOnward({ key, target }) {
  if (key === "Enter") return !target.closest(`${TYPING}, ${USES_ENTER}`);
  return key?.toUpperCase() === "R" && !target.closest(TYPING);
}

document.addEventListener("keydown", (press) => {
  if (press.repeat || press.ctrlKey || press.metaKey || press.altKey || !isOnward(press)) return;
  // It never takes Ready back, and is out of sight while there are calls to make.
  const buttons = document.querySelectorAll("[data-onward]:not([aria-pressed=true])");
  const button = [...buttons].find(
    (each) => each.offsetParent && getComputedStyle(each).visibility === "visible",
  );
  if (!button) return;
  press.preventDefault();
  button.click();
});
