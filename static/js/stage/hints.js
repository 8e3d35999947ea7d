// One short line under the commentary, so that a first match teaches its own rules.

import { callsTheCaptain, GOAL_COLOURS } from "./story.js";
import { isTouchline } from "./touchline/calls.js";
import { touchlineHint } from "./touchline/lessons.js";

const WHEEL_LESSONS = [
  () => "Black is a home goal, and red an away goal.",
  () => "On green or blue, the attack is cleared.",
  () => "The better-rated side owns more goal sectors.",
  () => "The yellow Captain always brings a goal.",
  () => "In a league, the managers choose how many spins.",
  ({ weather, passive }) => `${weather}: ${passive} of the 36 sectors bring no goal.`,
  () => "More spins favour the stronger side.",
  () => "The cards made way for the three blue goalkeepers.",
  () => "Framed numbers are the goalkeepers.",
];

const PITCH_LESSONS = [
  "The home side attacks to the right.",
  "To get a shot, beat the midfield and then the defence.",
  "A stronger line is harder to get past.",
  "The fitter and more skilful the shooter, the surer the shot.",
  "A dead-level duel is a tackle: the stronger player wins it.",
  "An extra player helps one line and is missed in another.",
];
const MINUTES_A_LESSON = 16;

const isEarly = (event) => !event || event.seq <= (event.type === "attack" ? 4 : 2);

function openingHint({ sectors }) {
  const missing = Object.values(GOAL_COLOURS).find((colour) =>
    sectors.every((sector) => sector.colour !== colour),
  );
  return missing
    ? `No ${missing} sector: that side needs the Captain to score.`
    : WHEEL_LESSONS[0]();
}

function wheelHint(match, { event, revealed }) {
  if (event.type === "kick_off") return openingHint(event);
  if (event.type === "captain_spin")
    return "The split is the fractions left over, so it can favour either side.";
  if (revealed && callsTheCaptain(event)) return "An extra spin, with nothing but goal sectors.";
  if (revealed && event.colour === "yellow")
    return "No fractions were left over, so the Captain is the favourite's.";
  if (event.sudden_death) return "Sudden death: the next goal wins the tie.";
  if (!event.mini_times_left) return "The last spin.";
  return WHEEL_LESSONS[match.setup.home_order + match.setup.away_order - 1 - event.mini_times_left](
    match,
  );
}

function pitchHint(match, { event }) {
  if (event.type === "penalty") return "Five penalties each, then sudden death.";
  return PITCH_LESSONS[Math.floor(event.minute / MINUTES_A_LESSON)];
}

export const WHEEL_HINTS = {
  ownSide: (side) => `You score when the ball drops on ${GOAL_COLOURS[side]}.`,
  waiting: "The better side gets more of the wheel at kick-off.",
  inPlay: wheelHint,
};

export const PITCH_HINTS = {
  ownSide: (side) => `You attack the goal on the ${side === "home" ? "right" : "left"}.`,
  waiting: "The line-ups are named at kick-off.",
  inPlay: pitchHint,
};

export const PLAIN_HINTS = {
  ownSide: (side) => `You are the ${side} side.`,
  waiting: PITCH_HINTS.waiting,
  inPlay: () => "",
};

export function hintFor(hints, match, moment, briefing) {
  const { ownSide } = briefing;
  const lesson = isTouchline(match) && touchlineHint(match, moment, briefing);
  if (lesson) return lesson;
  if (ownSide && isEarly(moment.event)) return hints.ownSide(ownSide);
  if (!moment.event) return hints.waiting;
  if (moment.event.type === "full_time") return "Anyone can check this match from its seed.";
  return hints.inPlay(match, moment);
}
