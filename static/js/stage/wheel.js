// The wheel as a picture: it knows sectors, angles and a ball, and nothing of matches.
// Angles are degrees clockwise from the top. Its styles are in css/stage/wheel.css.

import { html, setAttribute, svg } from "../dom.js";

export const SECTORS = 36;
export const SECTOR_ANGLE = 360 / SECTORS;
export const isGoalkeeper = ({ number }) => number === 1 || number === 22;
export const RADIUS = { rim: 200, track: 180, sectors: 168, pockets: 136, rest: 119, hub: 100 };

const CIRCLE = "M-4.6 0a4.6 4.6 0 1 0 9.2 0a4.6 4.6 0 1 0-9.2 0";
const DIAMOND = "M0-6 5.2 0 0 6-5.2 0Z";
const STAR = "M0-8 2.2-2.8 7.6-2.4 3.4 1.2 4.7 6.6 0 3.7-4.7 6.6-3.4 1.2-7.6-2.4-2.2-2.8Z";
const SLATS =
  "M-8.5-106h17M-9.5-115h19M-10.5-124h21M-11-133h22M-12-142h24M-12.5-151h25M-13.5-160h27";
const GOALPOSTS = "M-10.5-143V-162H10.5V-143";

// Round for home and pointed for away; the styles make goals solid and clearances hollow.
const MARKS = { black: CIRCLE, green: CIRCLE, red: DIAMOND, blue: DIAMOND, yellow: STAR };

function point(radius, degrees) {
  const radians = (degrees * Math.PI) / 180;
  return `${(radius * Math.sin(radians)).toFixed(2)} ${(-radius * Math.cos(radians)).toFixed(2)}`;
}

function wedge(inner, outer) {
  const half = SECTOR_ANGLE / 2;
  return (
    `M${point(outer, -half)}A${outer} ${outer} 0 0 1 ${point(outer, half)}` +
    `L${point(inner, half)}A${inner} ${inner} 0 0 0 ${point(inner, -half)}Z`
  );
}

function layer(name, ...children) {
  return svg("svg", { class: name, viewBox: "-200 -200 400 400" }, ...children);
}

function drawSector(index) {
  return svg(
    "g",
    { class: "sector", "data-sector": index, transform: `rotate(${index * SECTOR_ANGLE})` },
    svg("path", { class: "sector-face", d: wedge(RADIUS.hub, RADIUS.sectors) }),
    svg("path", { class: "sector-cover", d: wedge(RADIUS.hub, RADIUS.sectors) }),
    svg("path", { class: "sector-slats", d: SLATS }),
    svg("path", { class: "sector-lamp", d: wedge(RADIUS.sectors + 2.5, RADIUS.sectors + 11) }),
    svg("path", { class: "sector-posts", d: GOALPOSTS }),
    svg("text", { class: "sector-number", y: -146 }),
    svg("path", { class: "mark", transform: `translate(0 ${-RADIUS.rest})` }),
  );
}

function drawFrets() {
  const frets = Array.from({ length: SECTORS }, (_, index) => {
    const angle = (index + 0.5) * SECTOR_ANGLE;
    return `M${point(RADIUS.hub, angle)}L${point(RADIUS.sectors, angle)}`;
  });
  return svg("path", { class: "wheel-frets", d: frets.join("") });
}

/** A sector's colour and mark as a small badge, for keys and lists of spins. */
export function drawChip(colour) {
  return svg(
    "svg",
    { class: "sector-chip", "data-colour": colour, viewBox: "-10 -10 20 20", "aria-hidden": true },
    svg("rect", { class: "sector-face", x: -9.5, y: -9.5, width: 19, height: 19, rx: 5 }),
    svg("path", { class: "mark", d: MARKS[colour] }),
  );
}

export class Wheel {
  #sectors = Array.from({ length: SECTORS }, (_, index) => drawSector(index));
  #glow = svg("path", { class: "wheel-glow", d: wedge(RADIUS.hub, RADIUS.sectors) });
  #rotor = layer("wheel-rotor", ...this.#sectors, drawFrets(), this.#glow);
  #trail = html("div", { class: "wheel-trail", hidden: "" });
  #ball = html("div", { class: "wheel-ball", hidden: "" });

  /** The turf in the middle, for whoever wants to write on it. */
  hub = html("div", { class: "wheel-hub" });

  constructor(container) {
    const light = html("div", { class: "wheel-light" });
    const layers = [this.#rotor, light, this.hub, this.#trail, this.#ball];
    container.append(html("div", { class: "wheel", "aria-hidden": true }, ...layers));
  }

  /** Show 36 sectors, each `{colour, number}`. The number may be missing. */
  paint(sectors) {
    sectors.forEach(({ colour, number }, index) => {
      const sector = this.#sectors[index];
      sector.classList.toggle("is-goalkeeper", isGoalkeeper({ number }));
      sector.querySelector("text").textContent = number ?? (colour === "yellow" ? "C" : "");
      this.colour(index, colour);
    });
  }

  colour(index, colour) {
    const sector = this.#sectors[index];
    setAttribute(sector, "data-colour", colour);
    setAttribute(sector.lastChild, "d", MARKS[colour] ?? "");
  }

  /** `state` is "lit", "shut" or "". A sector that scores for the viewer has a lamp on the rim. */
  dress(index, state, isOwn) {
    setAttribute(this.#sectors[index], "data-state", state);
    this.#sectors[index].classList.toggle("is-own", isOwn);
  }

  highlight(index) {
    setAttribute(this.#glow, "transform", `rotate(${(index ?? 0) * SECTOR_ANGLE})`);
    this.#glow.classList.toggle("is-lit", index !== null);
  }

  turn(angle) {
    this.#rotor.style.transform = `rotate(${angle}deg)`;
  }

  /** Put the ball at `{angle, radius, blur}`, or take it off with null. */
  placeBall(ball) {
    this.#ball.hidden = !ball;
    this.#trail.hidden = !ball?.blur;
    if (!ball) return;
    const reach = (50 * ball.radius) / RADIUS.rim;
    const { angle } = ball;
    this.#ball.style.transform = `rotate(${angle}deg) translateY(${-reach}cqw) rotate(${-angle}deg)`;
    this.#trail.style.transform = `rotate(${angle}deg) scale(${ball.radius / RADIUS.track})`;
    this.#trail.style.opacity = ball.blur;
  }
}
