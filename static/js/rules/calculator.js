// A form of numbers, each typed or slid, whose answer comes from the API.

const PAUSE_MS = 120;
const RETRY_MS = 3000;
const DECIMALS = 6; // the most that the API takes

export const percent = (chance) => `${(100 * chance).toFixed(chance < 0.02 ? 2 : 1)}%`;

function partsOfSlider(slider) {
  const [number, range] = slider.querySelectorAll("input");
  const [title, word] = slider.querySelector("label").children;
  return { number, range, title, word };
}

function whatItTakes({ number: { min, max, step }, title }) {
  const kind = { any: "a number", 1: "a whole number", 2: "an even number" }[step];
  return `${title.textContent} must be ${kind} from ${min} to ${Number(max).toLocaleString("en")}.`;
}

async function answerTo(url) {
  try {
    const response = await fetch(url);
    if (response.ok) return { answer: await response.json() };
    if (response.status === 429) return { trouble: "You have asked a great deal in a short time." };
    return { trouble: "The server could not work that out." };
  } catch {
    return { trouble: "The server cannot be reached." };
  }
}

/** Call `show(answer)` now and whenever a number changes. `words` may name a number's values. */
export function calculator({ form, problem }, show, words = {}) {
  const sliders = [...form.querySelectorAll(".slider")].map(partsOfSlider);
  let timer;
  let latest;

  function complain(text) {
    // An alert is read aloud each time that it is written.
    if (problem.textContent !== text) problem.textContent = text;
    problem.hidden = !text;
    form.parentElement.classList.toggle("outdated", Boolean(text));
  }

  async function ask() {
    const wrong = sliders.find(({ number }) => !number.validity.valid);
    if (wrong) return complain(whatItTakes(wrong));
    const query = (latest = new URLSearchParams(
      sliders.map(({ number }) => [number.name, Number(number.valueAsNumber.toFixed(DECIMALS))]),
    ));
    const { answer, trouble } = await answerTo(`${form.action}?${query}`);
    if (query !== latest) return;
    complain(trouble ? `${trouble} Trying again…` : "");
    if (trouble) timer = setTimeout(ask, RETRY_MS);
    else show(answer);
  }

  function follow(changed) {
    for (const { number, range, word } of sliders) {
      if (changed === range) number.value = range.value;
      else if (number.validity.valid) range.value = number.value;
      number.setAttribute("aria-invalid", !number.validity.valid);
      word.textContent = words[number.name]?.[number.valueAsNumber] ?? "";
    }
  }

  form.addEventListener("input", ({ target }) => {
    follow(target);
    latest = null;
    clearTimeout(timer);
    timer = setTimeout(ask, PAUSE_MS);
  });
  follow();
  ask();
}
