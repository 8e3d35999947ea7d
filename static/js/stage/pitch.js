// The pitch as a picture: markings, 22 players, a ball and a call-out.

import { setAttribute, setText, svg } from "../dom.js";
import { energyOf, isTired } from "./elevens.js";
import { clamp } from "./motion.js";
import { LENGTH, WIDTH } from "./moves.js";
import { surname } from "./story.js";

const HALF_MARKINGS =
  "M0 13.8h16.5v40.4H0M0 24.8h5.5v18.4H0M16.5 26.7a9.15 9.15 0 0 1 0 14.6M10.8 34h.4M0 1.5A1.5 1.5 0 0 0 1.5 0M0 66.5A1.5 1.5 0 0 1 1.5 68";
// Pressing players lean forward, keepers of the ball offer for a pass, and forwards wait to break.
const [CHEVRONS, RING] = [
  "M3.2-1.3 4.4 0 3.2 1.3M4.8-1.3 6 0 4.8 1.3",
  "M-3.7 0a3.7 3.7 0 1 1 7.4 0",
];
const INTENTS = {
  press: { midfielder: CHEVRONS, attacker: CHEVRONS },
  keep: { defender: RING, midfielder: RING },
  counter: { attacker: "M3.2 0H12m-2-1.6L12 0l-2 1.6" },
};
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

function drawEnergy(player) {
  const bar = (width) => `M-2 3.2h${width.toFixed(2)}`;
  return [
    svg("path", { class: "pitch-energy-track", d: bar(4) }),
    svg("path", {
      class: "pitch-energy",
      "data-tired": isTired(player),
      d: bar(4 * energyOf(player)),
    }),
  ];
}

// Round for home and square for away, so that the sides never differ by colour alone.
function drawPlayer(player, tiring) {
  const { side, number, name, position } = player;
  const corner = side === "home" ? 2.3 : 0.9;
  return svg(
    "g",
    { class: "pitch-player", "data-side": side, "data-position": position },
    svg("ellipse", { class: "pitch-shadow", cx: 0.4, cy: 0.8, rx: 2.5, ry: 2.2 }),
    svg("path", { class: "pitch-intent" }),
    svg("rect", { class: "pitch-shirt", x: -2.3, y: -2.3, width: 4.6, height: 4.6, rx: corner }),
    ...(tiring && position !== "goalkeeper" ? drawEnergy(player) : []),
    svg("text", { class: "pitch-number", y: 0.85 }, number),
    svg("text", { class: "pitch-name", y: tiring ? 5.6 : 5 }, surname(name)),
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

  field(players, tiring) {
    this.#players = players.map((player) => drawPlayer(player, tiring));
    this.#teams.replaceChildren(...this.#players);
  }

  /** Mark what each player has been told to do, by `{home, away}` calls, or nothing. */
  showCalls(calls) {
    for (const player of this.#players) {
      const { side, position } = player.dataset;
      const intent = player.querySelector(".pitch-intent");
      setAttribute(intent, "data-call", calls?.[side] ?? "");
      setAttribute(intent, "d", INTENTS[calls?.[side]]?.[position] ?? "");
    }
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
