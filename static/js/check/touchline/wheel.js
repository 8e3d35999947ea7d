// Touchline on the wheel: the match and its odds.

import { SIDES, bySide, leader, scoreOf, timeline } from "../common.js";
import { leadOf, wheelOdds } from "../odds.js";
import { GOALKEEPERS, SCORES_ON, countSectors, layOut, miniTime } from "../wheel.js";
import { Calling, losesGoals, scoresChances, winBehind, winOf } from "./calls.js";
import { SoundPlay, remembering } from "./sound.js";

const CHANCE_FOR = { blue: "home", green: "away" };

const countsOf = (setup) => countSectors(setup.home_rating, setup.away_rating, setup.passive);
const spells = (setup) => setup.home_order + setup.away_order;
const captainBlack = ({ captain }) => captain.black ?? (captain.owner === "home" ? 36 : 0);

function scorerOn({ colour, number }, win) {
  if (SCORES_ON[colour]) return losesGoals(win, SCORES_ON[colour]) ? null : SCORES_ON[colour];
  const side = GOALKEEPERS.includes(number) ? null : CHANCE_FOR[colour];
  return side && scoresChances(win, side) ? side : null;
}

function* spellOf(spell, wheel, setup, calling, score) {
  const left = spells(setup) - spell;
  const [opened, called] = calling.call(spell, score);
  const scorers = wheel.sectors.map((sector) => scorerOn(sector, calling.win));
  const scoring = bySide((side) => [...scorers.keys()].filter((at) => scorers[at] === side));
  yield { ...opened, mini_times_left: left + 1 };
  yield { ...called, mini_times_left: left + 1, scoring };
  const draws = calling.draws(`spell ${spell}`);
  const [spin, ...extra] = miniTime(wheel, setup, draws, (each) => scorerOn(each, calling.win));
  const [side, plainly] = [scorers[spin.sector], scorerOn(wheel.sectors[spin.sector], null)];
  const effect = side === plainly ? null : side ? "scored" : "cleared";
  for (const each of [{ ...spin, duration: setup.tunables.drop_ms }, ...extra]) {
    const { calls } = calling;
    yield { ...each, spell, calls, effect, mini_times_left: left, sudden_death: false };
  }
}

function play(setup, match) {
  const [calling, counts] = [new Calling(setup, match), countsOf(setup)];
  const wheel = { ...layOut(counts, calling.draws("wheel")), captain: counts.captain };
  const length = { mini_times: spells(setup), spells: spells(setup) };
  const told = [{ type: "kick_off", duration: setup.tunables.kick_off_ms, ...wheel, ...length }];
  for (let spell = 1; spell <= spells(setup); spell += 1) {
    told.push(...spellOf(spell, wheel, setup, calling, scoreOf(told)));
  }
  const draws = calling.draws("decider");
  while (setup.knockout && !leader(scoreOf(told))) {
    for (const spin of miniTime(wheel, setup, draws)) {
      told.push({ ...spin, mini_times_left: 0, sudden_death: true });
    }
  }
  return timeline([...told, { type: "full_time", duration: 0, winner: leader(scoreOf(told)) }]);
}

const soundOn = remembering((counts, knockout) => {
  const [plain, black] = [{ home: counts.black, away: counts.red }, captainBlack(counts)];
  const captain = { home: black / 36, away: 1 - black / 36 };
  const swings = (_, win) => {
    const [home, away] = SIDES.map((side) => {
      const chances = scoresChances(win, side) ? counts.blue - GOALKEEPERS.length : 0;
      return (losesGoals(win, side) ? 0 : plain[side] + chances) + captain[side];
    });
    return [
      [1, home / 36],
      [0, (36 - home - away) / 36],
      [-1, away / 36],
    ];
  };
  const goals = 36 * (plain.home + plain.away + 1);
  const suddenDeath = (2 * (36 * plain.home + black) - goals) / goals;
  return new SoundPlay(swings, (left) => left, knockout ? suddenDeath : 0);
});

const soundPlay = (setup) => soundOn(countsOf(setup), setup.knockout);

function odds(setup, event) {
  const [sound, lead, left] = [soundPlay(setup), leadOf(event.score), event.mini_times_left];
  if (event.type === "kick_off") return sound.beforeCalls(spells(setup), 0, null);
  if (!left) return wheelOdds(setup, event);
  if (event.type === "calls_open") return sound.beforeCalls(left, lead, winBehind(event.barred));
  const win = winOf(event.calls);
  if (event.type === "calls") return sound.afterCalls(left, lead, win);
  if (event.colour !== "yellow" || event.goal) return sound.beforeCalls(left, lead, win);
  const black = captainBlack(countsOf(setup)) / 36;
  const swings = [
    [1, black],
    [-1, 1 - black],
  ];
  return sound.afterSwings(swings, left, lead, win);
}

/** The score after a spell, had its calls fallen otherwise and the ball in the same place. */
function scoreWith(events, spell, win) {
  const [, called, ...spins] = events.filter((event) => event.spell === spell);
  if (spins[0].colour === "yellow") return spins.at(-1).score;
  const scorer = scorerOn(events[0].sectors[spins[0].sector], win);
  return bySide((side) => called.score[side] + Number(side === scorer));
}

export const touchlineWheel = { play, odds, soundPlay, scoreWith };
