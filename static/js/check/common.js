// What both formats share: the sides, their lines, and the numbering and timing of events.

export const SIDES = ["home", "away"];
export const OTHER = { home: "away", away: "home" };

/** `state` is "pass", "fail", "doubt" or "unknown". */
export const finding = (state, title, text) => ({ state, title, text });

export const bySide = (valueFor) => ({ home: valueFor("home"), away: valueFor("away") });

export function leader({ home, away }) {
  if (home === away) return null;
  return home > away ? "home" : "away";
}

export function sum(numbers) {
  return numbers.reduce((total, each) => total + each, 0);
}

export function picked(team, ...positions) {
  return team.players.filter((player) => positions.includes(player.position));
}

/** The three who shoot: the attackers, then the strongest midfielders. */
export function forwards(team) {
  const midfielders = picked(team, "midfielder").sort((a, b) => b.strength - a.strength);
  return [...picked(team, "attacker"), ...midfielders].slice(0, 3);
}

export function goalBy(side, { number, name }) {
  return { side, number, name };
}

/** Give `{type, duration, goal, ...}` happenings their numbers, offsets and running score. */
export function timeline(happenings) {
  const score = { home: 0, away: 0 };
  let clock = 0;
  return happenings.map((happening, index) => {
    if (happening.goal) score[happening.goal.side] += 1;
    const event = { goal: null, ...happening, seq: index + 1, offset: clock, score: { ...score } };
    clock += happening.duration;
    return event;
  });
}

export function scoreOf(happenings) {
  const goals = (side) => happenings.filter(({ goal }) => goal?.side === side).length;
  return { home: goals("home"), away: goals("away") };
}
