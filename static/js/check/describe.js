// Recomputed events in plain words. This is the working, not the commentary.

import { CALL_NAMES } from "./touchline/calls.js";

const ENDINGS = { lost: "lose the ball", cleared: "are stopped", missed: "miss", goal: "score" };

const EFFECTS = { scored: ", thanks to the call", cleared: ", cleared by the call" };

const byTheCall = ({ effect }) => EFFECTS[effect] ?? "";
const scorer = (event) => `${event.goal ? `: goal, ${event.goal.name}` : ""}${byTheCall(event)}`;

function decided({ calls, own, changes }, side) {
  const call = `${CALL_NAMES[calls[side]]}${own[side] ? "" : ", by its plan"}`;
  if (!changes?.[side]) return call;
  const { formation, substitutions } = changes[side];
  return [call, formation, ...substitutions.map(([off, on]) => `${on} on for ${off}`)].join(", ");
}

const WORDS = {
  kick_off: ({ cards }) =>
    cards ? `The wheel is coloured; cards ${cards.join(", ")}` : "Kick-off",
  spin: (event, { sectors }) => {
    const { colour, number } = sectors[event.sector];
    const landing = number ? `${colour} ${number}` : "the Captain";
    return `${event.sudden_death ? "Sudden death" : "Lands"} on ${landing}${scorer(event)}`;
  },
  captain_spin: (event) => `The extra spin lands on ${event.colour}${scorer(event)}`,
  attack: (event, { club }) =>
    `${event.minute}′ ${club} ${ENDINGS[event.outcome]}${event.goal ? `: ${event.goal.name}` : ""}${byTheCall(event)}`,
  calls_open: ({ spell, barred }, { setup }) => {
    const side = ["home", "away"].find((each) => barred[each]);
    const bar = side ? `: ${CALL_NAMES[barred[side]]} is barred for ${setup[side].name}` : "";
    return `Spell ${spell}${bar}`;
  },
  calls: (event, { setup }) =>
    ["home", "away"].map((side) => `${setup[side].name}: ${decided(event, side)}`).join(". "),
  half_time: () => "Half-time",
  penalty: ({ scored, penalties }, { club }) =>
    `Penalty: ${club} ${scored ? "score" : "miss"} (${penalties.home}–${penalties.away})`,
  full_time: () => "Full time",
};

export function describe(event, { sectors }, setup) {
  return WORDS[event.type](event, { sectors, setup, club: setup[event.side]?.name });
}

export function describeRolls({ steps }) {
  const words = ({ zone, roll, bar, tackle, won }) => {
    if (zone === "shot") return `strength ${bar} against a roll of ${roll}`;
    const rolled = `${zone} ${bar}, rolled ${roll}`;
    return tackle ? `${rolled}, tackle ${won ? "won" : "lost"}` : rolled;
  };
  return steps.map(words).join(" · ");
}

export function describeWheel({ sectors, captain }, setup) {
  const count = (colour) => `${sectors.filter((each) => each.colour === colour).length} ${colour}`;
  const ratings = [setup.home_rating, setup.away_rating].map((tenths) => (tenths / 10).toFixed(1));
  const split = captain.owner
    ? `is a goal for ${setup[captain.owner].name}`
    : `splits ${captain.black} black to ${captain.red} red`;
  const counts = ["black", "red", "green", "blue"].map(count).join(", ");
  return `Ratings ${ratings.join(" v ")} give ${counts}. The Captain ${split}.`;
}
