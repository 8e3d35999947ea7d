// A form of sliders whose answer comes from the API.

const PAUSE = 120;

export const percent = (chance) => `${(100 * chance).toFixed(chance < 0.02 ? 2 : 1)}%`;

/** Call `show(answer)` now and whenever the sliders move. `words` may name a slider's values. */
export function calculator({ form, problem }, show, words = {}) {
  let timer;
  let latest;

  async function ask() {
    const query = (latest = new URLSearchParams(new FormData(form)));
    try {
      const response = await fetch(`${form.action}?${query}`);
      if (!response.ok) throw new Error(`the server answered ${response.status}`);
      const answer = await response.json();
      if (query !== latest) return;
      problem.hidden = true;
      show(answer);
    } catch (error) {
      problem.textContent = `No answer (${error.message}). Move a slider to try again.`;
      problem.hidden = false;
    }
  }

  function label() {
    for (const input of form.elements) {
      const text = words[input.name]?.[input.value] ?? input.value;
      form.querySelector(`[data-value-of="${input.name}"]`).textContent = text;
      input.setAttribute("aria-valuetext", text);
    }
  }

  form.addEventListener("input", () => {
    label();
    clearTimeout(timer);
    timer = setTimeout(ask, PAUSE);
  });
  label();
  ask();
}
