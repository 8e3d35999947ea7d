// The 13 weathers: a picture of each, and what it does to the field.

import { html, svg } from "../dom.js";

const CLOUD = "M13 31a7 7 0 0 1-1-13.9 10 10 0 0 1 19.4-2.3A8.2 8.2 0 0 1 35 31Z";
const RAYS = "M24 5v5m0 28v5M5 24h5m28 0h5M10.5 10.5 14 14m20 20 3.5 3.5m0-27L34 14M14 34l-3.5 3.5";

const path =
  (kind, d, transform = "") =>
  () =>
    svg("path", { class: `sky-${kind}`, d, transform });
const sun = (transform) => path("sun", "M14 24a10 10 0 1 0 20 0 10 10 0 1 0-20 0", transform);
const rays = (transform) => path("rays", RAYS, transform);
const cloud = (transform) => path("cloud", CLOUD, transform);
const darkCloud = (transform) => path("dark-cloud", CLOUD, transform);
const BEHIND = "translate(16 0) scale(.68)";
const LOW = "translate(-2 8)";

// From the fewest passive sectors to the most: the picture's pieces, then the effects.
const WEATHERS = [
  [[sun("translate(-9.6 -9.6) scale(1.4)")], ["glow"]],
  [
    [sun(), rays()],
    ["glow", "beams"],
  ],
  [
    [sun(), rays(), cloud("translate(14 19) scale(.75)")],
    ["glow", "clouds"],
  ],
  [[path("wind", "M5 19h22a5 5 0 1 0-5-5M5 26h32a5 5 0 1 1-5 5M9 33h12a4 4 0 1 1-4 4")], ["wind"]],
  [[sun(BEHIND), rays(BEHIND), cloud(LOW)], ["clouds"]],
  [
    [darkCloud("translate(9 1) scale(.9)"), cloud(LOW)],
    ["gloom", "clouds"],
  ],
  [[cloud("translate(0 -3)"), path("wind", "M8 34h26m4 0h3M13 41h26")], ["mist"]],
  [[cloud(), path("rain", "M16 36v1m8-1v1m8-1v1M20 42v1m8-1v1")], ["drizzle"]],
  [
    [
      sun(BEHIND),
      rays(BEHIND),
      cloud("translate(-2 2)"),
      path("rain", "m16 38-2 6m10-6-2 6m10-6-2 6"),
    ],
    ["glow", "rain"],
  ],
  [
    [darkCloud(), path("rain", "m14 35-3 9m11-9-3 9m11-9-3 9m11-9-3 9")],
    ["gloom", "rain", "drizzle"],
  ],
  [
    [darkCloud(), path("rain", "m16 35-3 9m19-9-3 9"), path("snow", "M23 37h.1M21 44h.1M38 38h.1")],
    ["gloom", "rain", "snow"],
  ],
  [
    [cloud(), path("snow", "M14 37h.1M24 37h.1M34 37h.1M19 44h.1M29 44h.1")],
    ["frost", "snow"],
  ],
  [
    [
      darkCloud(),
      path("rain", "m13 35-3 8m27-8-3 8"),
      path("sun", "m26 22-8 13h6l-3 12 11-16h-6l4-9Z"),
    ],
    ["gloom", "downpour", "lightning"],
  ],
];

const FALLING = {
  wind: { count: 7, stroke: (x, y) => `M${x} ${y}q25-6 60 0` },
  drizzle: { count: 50, stroke: (x, y) => `M${x} ${y}v5` },
  rain: { count: 60, stroke: (x, y) => `M${x} ${y}v14` },
  downpour: { count: 110, stroke: (x, y) => `M${x} ${y}v22` },
  snow: { count: 55, stroke: (x, y) => `M${x} ${y}h.1` },
};
const SHEET = 400;

/** A sheet of drops with a copy of itself above, so that it can slide round for ever. */
function drawFall(effect) {
  const { count, stroke } = FALLING[effect];
  const spots = Array.from({ length: count }, () => [Math.random() * SHEET, Math.random() * SHEET]);
  const d = spots
    .flatMap(([x, y]) => [-SHEET, 0, SHEET].map((shift) => stroke(x, y + shift)))
    .join("");
  return svg(
    "svg",
    { viewBox: `0 0 ${SHEET} ${2 * SHEET}`, preserveAspectRatio: "none" },
    svg("path", { d }),
  );
}

function drawEffect(effect) {
  return html(
    "div",
    { class: `weather-${effect}` },
    ...(effect in FALLING ? [drawFall(effect)] : []),
  );
}

export function showWeather({ weather: label, sky }, { passive, weather }) {
  const [pieces, effects] = WEATHERS[(passive - 6) / 2];
  label.replaceChildren(
    svg("svg", { viewBox: "0 0 48 48", "aria-hidden": true }, ...pieces.map((draw) => draw())),
    weather,
  );
  label.title = `${passive} of the 36 sectors bring no goal`;
  sky.replaceChildren(...effects.map(drawEffect));
}
