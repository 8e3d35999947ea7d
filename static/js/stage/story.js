// Facts that any part of the stage may want about a match and its events.

export const SIDES = ["home", "away"];

export const other = (side) => (side === "home" ? "away" : "home");
export const isSpin = (event) => event?.type === "spin" || event?.type === "captain_spin";
export const callsTheCaptain = (event) => event?.colour === "yellow" && !event.goal;
export const percent = (chance) => `${Math.round(100 * chance)}%`;
export const scoreline = (score) => `${score.home}–${score.away}`;

export const GOAL_COLOURS = { home: "black", away: "red" };

/** The colour on which a side's attack is cleared. Under Touchline a call can make it score. */
export const CHANCE_COLOURS = { home: "blue", away: "green" };

/** The side that cleared an attack, by the colour the ball landed on. */
export const CLEARED_BY = { green: "home", blue: "away", red: "home", black: "away" };

/** The colour that tells a spin's result. Under Touchline a call can overrule the sector's own. */
export function resultColour({ colour, goal, effect }) {
  if (!colour || !effect) return colour;
  return goal ? GOAL_COLOURS[goal.side] : CHANCE_COLOURS[other(CLEARED_BY[colour])];
}

export const surname = (name) => name.slice(name.indexOf(" ") + 1);

export function playerName(match, side, number) {
  const squad = [...match.setup[side].players, ...(match.setup.benches?.[side] ?? [])];
  return surname(squad.find((player) => player.number === number).name);
}

/** The engine says only that a shot failed. Its roll picks how, for picture and words alike. */
export function howItMissed(event) {
  const roll = event.steps?.at(-1).roll ?? event.seq + event.player;
  return ["saved", "wide", "saved", "post", "saved", "wide", "saved"][roll % 7];
}
