// The pitch as a picture: markings, 22 players, a ball and a call-out.

import { setAttribute, setText, svg } from "../dom.js";
import { clamp } from "./motion.js";
import { LENGTH, WIDTH } from "./moves.js";
import { surname } from "./story.js";

const HALF_MARKINGS =
  "M0 13.8h16.5v40.4H0M0 24.8h5.5v18.4H0M16.5 26.7a9.15 9.15 0 0 1 0 14.6M10.8 34h.4M0 1.5A1.5 1.5 0 0 0 1.5 0M0 66.5A1.5 1.5 0 0 1 1.5 68";
const STRIPES = 7;
const BALL_SIZE = 1.3;

const moveTo = (element, [x, y], more = "") =>
  setAttribute(element, "transform", `translate(${x.toFixed(2)} ${y.toFixed(2)})${more}`);

function drawGround() {
  const stripe = LENGTH / STRIPES / 2;
  const end = (transform) =>
    svg(
      "g",
      { transform },
      svg("path", { d: HALF_MARKINGS }),
      svg("rect", { class: "pitch-goal", x: -3.2, y: 28.5, width: 3.2, height: 11 }),
    );
  return [
    svg("rect", { class: "pitch-grass", width: LENGTH, height: WIDTH }),
    ...Array.from({ length: STRIPES }, (_, index) =>
      svg("rect", { class: "pitch-stripe", x: 2 * index * stripe, width: stripe, height: WIDTH }),
    ),
    svg(
      "g",
      { class: "pitch-lines" },
      svg("path", { d: `M0 0H${LENGTH}V${WIDTH}H0ZM${LENGTH / 2} 0V${WIDTH}` }),
      svg("circle", { cx: LENGTH / 2, cy: WIDTH / 2, r: 9.15 }),
      end(""),
      end(`rotate(180 ${LENGTH / 2} ${WIDTH / 2})`),
    ),
  ];
}

function drawPlayer({ side, number, name, position }) {
  return svg(
    "g",
    { class: "pitch-player", "data-side": side, "data-position": position },
    svg("ellipse", { class: "pitch-shadow", cx: 0.4, cy: 0.8, rx: 2.5, ry: 2.2 }),
    svg("circle", { r: 2.3 }),
    svg("text", { class: "pitch-number", y: 0.85 }, number),
    svg("text", { class: "pitch-name", y: 5 }, surname(name)),
  );
}

export class Pitch {
  #teams = svg("g");
  #players = [];
  #trail = svg("polyline", { class: "pitch-trail" });
  #ball = svg(
    "g",
    { class: "pitch-ball" },
    svg("circle", { r: 1.25 }),
    svg("path", { d: "M0-.6.57-.19.35.49h-.7L-.57-.19Z" }),
  );
  #burst = svg("circle", { class: "pitch-burst" });
  #call = svg("text", { class: "pitch-call" });

  constructor(container) {
    const layers = [...drawGround(), this.#trail, this.#burst, this.#teams, this.#ball, this.#call];
    container.append(svg("svg", { viewBox: `-4.5 -2 ${LENGTH + 9} ${WIDTH + 4}` }, ...layers));
  }

  field(players) {
    this.#players = players.map(drawPlayer);
    this.#teams.replaceChildren(...this.#players);
  }

  /** `named` is "above" or "below" for a player in the play, and otherwise empty. */
  placePlayer(index, place, named) {
    const player = this.#players[index];
    moveTo(player, place);
    // Last in the drawing is on top, where a name can be read.
    if (named && !player.classList.contains("is-involved")) this.#teams.append(player);
    player.classList.toggle("is-involved", Boolean(named));
    player.classList.toggle("is-named-above", named === "above");
  }

  placeBall({ place, height }, trail) {
    moveTo(this.#ball, place, ` scale(${(BALL_SIZE * (1 + height)).toFixed(2)})`);
    setAttribute(this.#trail, "points", trail.join(" "));
  }

  /** Show `{text, place, share}`, with that share of its life gone, or nothing. */
  call(call) {
    setText(this.#call, call?.text ?? "");
    setAttribute(this.#burst, "r", call ? 3 + 7 * call.share : 0);
    if (!call) return;
    const {
      place: [x, y],
      share,
    } = call;
    moveTo(this.#burst, call.place);
    setAttribute(this.#burst, "opacity", (1 - share) ** 2);
    moveTo(this.#call, [clamp(x, 9, LENGTH - 9), Math.max(y - 4.5 - 2 * share, 3)]);
  }
}
