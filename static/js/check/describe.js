// Recomputed events in plain words. This is the working, not the commentary.

const ENDINGS = { lost: "lose the ball", cleared: "are stopped", missed: "miss", goal: "score" };

const scorer = ({ goal }) => (goal ? `: goal, ${goal.name}` : "");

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
    `${event.minute}′ ${club} ${ENDINGS[event.outcome]}${event.goal ? `: ${event.goal.name}` : ""}`,
  half_time: () => "Half-time",
  penalty: ({ scored, penalties }, { club }) =>
    `Penalty: ${club} ${scored ? "score" : "miss"} (${penalties.home}–${penalties.away})`,
  full_time: () => "Full time",
};

export function describe(event, { sectors }, setup) {
  return WORDS[event.type](event, { sectors, club: setup[event.side]?.name });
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
