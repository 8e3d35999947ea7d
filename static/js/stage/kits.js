// What the two clubs wear on the Pitch. The away side changes when the shirts would be confused.

const [WHITE, BLACK] = ["#ffffff", "#000000"];
const CLASH = 0.4;

const channels = (colour) =>
  [1, 3, 5].map((at) => (parseInt(colour.slice(at, at + 2), 16) / 255) ** 2.2);

function luminance(colour) {
  const [red, green, blue] = channels(colour);
  return 0.2126 * red + 0.7152 * green + 0.0722 * blue;
}

/** By lightness and by blue against yellow. Red against green is left out: not everyone sees it. */
function difference(one, another) {
  const [first, second] = [one, another].map((colour) => {
    const [red, green, blue] = channels(colour);
    return [Math.cbrt(luminance(colour)), Math.cbrt(blue) - Math.cbrt((red + green) / 2)];
  });
  return Math.hypot(first[0] - second[0], 0.4 * (first[1] - second[1]));
}

const inkOn = (shirt) => (luminance(shirt) > 0.18 ? BLACK : WHITE);
const kit = (shirt, trim) => ({ shirt, trim, ink: inkOn(shirt) });

/** `{home, away}`, each with a `shirt`, a `trim` and the `ink` that can be read on the shirt. */
export function kitsFor({ home, away }) {
  const [shirt, trim] = away.colours;
  const choices = [kit(shirt, trim), kit(trim, shirt), kit(inkOn(home.colours[0]), shirt)];
  const distinct = (choice) => difference(choice.shirt, home.colours[0]) >= CLASH;
  return { home: kit(...home.colours), away: choices.find(distinct) ?? choices.at(-1) };
}

/** The styles read the kits from `--home-shirt` and its like. */
export function dressIn(element, kits) {
  for (const [side, colours] of Object.entries(kits))
    for (const [part, colour] of Object.entries(colours))
      element.style.setProperty(`--${side}-${part}`, colour);
}
