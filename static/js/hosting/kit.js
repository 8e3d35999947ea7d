// Every crest on the kit page shows what has been chosen so far.

const form = document.getElementById("kit");

function showChoice() {
  const { shirt, trim, pattern, emblem } = Object.fromEntries(new FormData(form));
  const setAll = (selector, name, value) =>
    form.querySelectorAll(selector).forEach((part) => part.setAttribute(name, value));
  setAll("[data-crest]", "fill", shirt);
  setAll("[data-crest]", "color", trim);
  setAll("[data-pattern]", "href", `#crest-${pattern}`);
  setAll("[data-emblem]", "href", `#emblem-${emblem}`);
}

form.addEventListener("change", showChoice);
window.addEventListener("pageshow", showChoice); // going back restores the choices, not the crests
