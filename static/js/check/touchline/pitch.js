// Touchline on the Pitch: the match and its odds.

import { attack } from "../attacks.js";
import { SIDES, bySide, leader, scoreOf, timeline } from "../common.js";
import { COUNTERS, leadOf, shootOutOdds } from "../odds.js";
import { BEATS, onTheClock, shootOut } from "../pitch.js";
import { Calling, said, winBehind, winOf } from "./calls.js";
import { Eleven } from "./elevens.js";
import { SoundPlay, remembering } from "./sound.js";
import { SPELLS, Spell } from "./spell.js";

const MINUTES = 15;
const SAFE_LEAD = 4;
const NUMBERS = Array.from({ length: SPELLS }, (_, at) => at + 1);

function sharesOfTheCounter(draws) {
  const [counter, hat] = [draws.pick(COUNTERS), [...NUMBERS]];
  const longer = Array.from({ length: counter % SPELLS }, () => draws.take(hat));
  return NUMBERS.map((number) => Math.floor(counter / SPELLS) + Number(longer.includes(number)));
}

/** Only where the roll would have gone the other way however the plain bar was rounded. */
function effectOf({ outcome, steps }, plainBar) {
  if (outcome === "goal" && 1000 * (steps[1].roll + 1) <= plainBar) return "scored";
  return outcome === "cleared" && 1000 * (steps[1].roll - 1) >= plainBar ? "cleared" : null;
}

function attacksOf(number, spell, counter, calling) {
  const [draws, attacks, beats] = [calling.draws(`spell ${number}`), [], []];
  for (let left = counter; left > 0;) {
    const side = draws.pick(SIDES);
    const made = attack(spell.setup, side, spell.bars(side, calling.win), draws);
    const effect = effectOf(made, spell.plain[side].defence);
    attacks.push({ ...made, spell: number, calls: calling.calls, effect });
    beats.push(BEATS[made.outcome] + draws.below(3));
    if (made.outcome === "lost") left -= 1;
  }
  return onTheClock(attacks, beats, (number - 1) * MINUTES, MINUTES, spell.setup.tunables.spell_ms);
}

function ending(told, setup, spell, calling) {
  const last = { type: "full_time", duration: 0, minute: 90, winner: leader(scoreOf(told)) };
  if (last.winner || !setup.knockout) return [last];
  const kicks = shootOut(spell.setup, calling.draws("decider"));
  const [{ penalties }, duration] = [kicks.at(-1), setup.tunables.penalty_ms];
  return [
    ...kicks.map((kick) => ({ type: "penalty", duration, minute: 90, ...kick })),
    { ...last, winner: leader(penalties), penalties },
  ];
}

function play(setup, match) {
  const [calling, elevens] = [new Calling(setup, match), bySide((side) => new Eleven(setup, side))];
  const counters = sharesOfTheCounter(calling.draws("counter"));
  const { kick_off_ms: kickOff, half_time_ms: halfTime } = setup.tunables;
  const told = [{ type: "kick_off", duration: kickOff, minute: 0, spells: SPELLS }];
  let [soFar, spell] = [{}, null];
  const tell = (...events) => told.push(...events.map((event) => ({ ...event, ...soFar })));
  const change = (side, number) => {
    const own = said({ ...calling.decision(side, number), call: null });
    if (Object.keys(own).length) {
      const bySpell = { ...soFar.own_changes?.[side], [number]: own };
      soFar = { own_changes: { ...soFar.own_changes, [side]: bySpell } };
    }
    return elevens[side].change(number, own);
  };
  for (const number of NUMBERS) {
    const [[opened, called], minute] = [
      calling.call(number, scoreOf(told)),
      (number - 1) * MINUTES,
    ];
    tell({ ...opened, minute });
    const changes = bySide((side) => change(side, number));
    const teams = bySide((side) => elevens[side].teamIn(number));
    tell({ ...called, minute, changes, teams: bySide((side) => changes[side] && teams[side]) });
    spell = new Spell(setup, teams);
    tell(...attacksOf(number, spell, counters[number - 1], calling));
    if (number === SPELLS / 2) {
      tell({ type: "half_time", duration: halfTime, minute: 45, barred: calling.barred });
    }
  }
  return timeline([...told, ...ending(told, setup, spell, calling)]);
}

/** A viewer knows the changes made so far and the planned substitutions, and expects no more. */
const outlook = remembering((setup, ownChanges) => {
  const elevens = bySide((side) => new Eleven(setup, side));
  const spells = NUMBERS.map((number) => {
    for (const side of SIDES) elevens[side].change(number, ownChanges?.[side]?.[number] ?? {});
    return new Spell(
      setup,
      bySide((side) => elevens[side].teamIn(number)),
    );
  });
  const swings = (left, win) => spells[SPELLS - left].swings(win);
  return { spells, sound: new SoundPlay(swings, () => SAFE_LEAD, 0) };
});

const soundPlay = (setup, event) => outlook(setup, event?.own_changes).sound;

function odds(setup, event) {
  if (event.type === "penalty") return shootOutOdds(setup, event);
  const [{ spells, sound }, lead] = [outlook(setup, event.own_changes), leadOf(event.score)];
  if (!event.calls) {
    const last = event.barred ? winBehind(event.barred) : null;
    return sound.beforeCalls(SPELLS - event.minute / MINUTES, lead, last);
  }
  const [win, timeLeft] = [winOf(event.calls), (event.spell * MINUTES - event.minute) / MINUTES];
  const toCome = spells[event.spell - 1].swings(win, timeLeft);
  return sound.afterSwings(toCome, SPELLS - event.spell, lead, win);
}

export const touchlinePitch = { play, odds, soundPlay, scoreWith: () => null };
