// A finished match's result, split into the odds at kick-off, the calls and the ball, with the story
// of each spell. The server works the figures out, in thousandths of a point.

import { html, setText } from "../../dom.js";
import { other, scoreline, SIDES } from "../story.js";
import { drawCallIcon, FATE_MARKS, fateOf, nameOf } from "./calls.js";

const WIN = 3000;

const hundredths = (thousandths) => 10 * Math.round(thousandths / 10);
const plain = (thousandths) => (thousandths / 1000).toFixed(2);
const signed = (thousandths) =>
  (hundredths(thousandths) < 0 ? "−" : "+") + plain(Math.abs(hundredths(thousandths)));

function drawBar(kind, label, from, to, figure) {
  const bar = html("i");
  const [low, high] = [from, to].map((end) => Math.min(Math.max(end / WIN, 0), 1)).sort();
  bar.style.setProperty("--from", low);
  bar.style.setProperty("--to", high);
  return html(
    "div",
    { "data-kind": kind, "data-falls": to < from },
    html("dt", {}, label),
    html("dd", {}, html("b", {}, figure), html("span", { "aria-hidden": true }, bar)),
  );
}

/** Each step starts where the last ended, and the rounded figures still add up. */
function drawChart({ expected, calls, points }, whose, knockout) {
  const start = hundredths(expected);
  const called = start + hundredths(calls);
  const result = knockout ? ["Out", "Through"][points / WIN] : `${points / 1000}`;
  return [
    drawBar("total", "Odds at kick-off", 0, start, plain(start)),
    drawBar("step", `${whose} calls`, start, called, signed(called - start)),
    drawBar("step", "The ball", called, points, signed(points - called)),
    drawBar("result", knockout ? "The tie" : "Points won", 0, points, result),
  ];
}

function whatHappened(spell, side, whose) {
  const [own, rival] = [nameOf(spell.call), nameOf(spell.rival)];
  const made = whose === "Your" && !spell.own ? `Your assistant’s ${own}` : `${whose} ${own}`;
  const met = { won: `beat ${rival}`, lost: `lost to ${rival}`, level: "met the same call" };
  const fate = fateOf(spell, side);
  // Only a lost call is judged, and a long shot may have been a fine read of a habit.
  const judged = fate === "lost" ? `, ${spell.fair ? "a fair guess" : "a gamble"},` : "";
  return `${made}${judged} ${met[fate]}, and it was ${scoreline(spell.score)}.`;
}

/** On the wheel the sector is known, so another call has a score. On the Pitch it has only odds. */
function whatElse(spell) {
  if (!spell.others[0].score) {
    const best = spell.others.reduce((one, next) => (next.expected > one.expected ? next : one));
    const gain = hundredths(best.expected - (spell.after - spell.ball));
    if (gain <= 0) return "No other call would have done better.";
    return `${nameOf(best.call)} would have been worth ${plain(gain)} points more.`;
  }
  const changed = spell.others.filter(({ score }) => scoreline(score) !== scoreline(spell.score));
  if (!changed.length) return "No other call would have changed that spin.";
  const scores = [...new Set(changed.map(({ score }) => scoreline(score)))];
  const calls = (wanted) =>
    changed.filter(({ score }) => scoreline(score) === wanted).map(({ call }) => nameOf(call));
  return scores
    .map((score) => `${calls(score).join(" or ")} would have made it ${score}.`)
    .join(" ");
}

export class Review {
  #parts;
  #shown = {};
  #side;

  constructor(parts) {
    this.#parts = parts;
    parts.reviewSide.addEventListener("click", () => this.#showSide(other(this.#side)));
    parts.reviewSpells.addEventListener("click", ({ target }) => {
      const button = target.closest("button");
      if (button) this.#showSpell(Number(button.value));
    });
  }

  /** `reviews` has one for each side. Without it the review is put away. */
  draw(match, reviews, ownSide) {
    this.#parts.review.hidden = !reviews;
    if (!reviews || (reviews === this.#shown.reviews && ownSide === this.#shown.ownSide)) return;
    this.#shown = { match, reviews, ownSide };
    this.#showSide(ownSide || SIDES.find((side) => reviews[side].points === WIN) || "home");
  }

  get #whose() {
    return this.#side === this.#shown.ownSide ? "Your" : "Their";
  }

  #showSide(side) {
    this.#side = side;
    const { match, reviews, ownSide } = this.#shown;
    const { reviewTitle, reviewSide, reviewChart, reviewSpells } = this.#parts;
    const review = reviews[side];
    const verb = { [WIN]: "won", 0: "lost" }[review.points] ?? "drew";
    setText(reviewTitle, `How ${side === ownSide ? "you" : match[side].name} ${verb}`);
    setText(reviewSide, other(side) === ownSide ? "Your side" : "Other side");
    reviewChart.replaceChildren(...drawChart(review, this.#whose, match.setup.knockout));
    reviewSpells.replaceChildren(
      ...review.spells.map((spell) => {
        const fate = fateOf(spell, side);
        const label = `Spell ${spell.spell}: ${nameOf(spell.call)}, ${fate}`;
        return html(
          "button",
          { type: "button", value: spell.spell, "data-fate": fate, "aria-label": label },
          drawCallIcon(spell.call),
          html("b", {}, FATE_MARKS[fate]),
        );
      }),
    );
    this.#showSpell(review.turning_point);
  }

  #showSpell(number) {
    const review = this.#shown.reviews[this.#side];
    const spell = review.spells[number - 1];
    for (const button of this.#parts.reviewSpells.children)
      button.setAttribute("aria-pressed", Number(button.value) === number);
    const title =
      number === review.turning_point ? `Turning point, spell ${number}` : `Spell ${number}`;
    this.#parts.reviewStory.replaceChildren(
      html("b", {}, `${title}. `),
      `${whatHappened(spell, this.#side, this.#whose)} ${whatElse(spell)}`,
    );
  }
}
