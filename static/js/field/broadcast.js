// A round of matches and one stage: which match is on it, and what the others' scores are.

import { serverNow } from "../clock.js";
import { Stage } from "../stage/stage.js";
import { revealDelay } from "../stage/timing.js";

export const LINGER_MS = 4000; // on a result, before moving on to another match
const REVIEW_MS = 9000; // on his review, while other people are still playing

const hasPerson = ({ home, away }) => Boolean(home.manager || away.manager);
const isLive = (match) => match.status === "live";
const spinsLeft = ({ events }) => events.at(-1)?.mini_times_left ?? events[0]?.mini_times ?? 0;
const justEnded = ({ events }) => serverNow() - Date.parse(events.at(-1)?.at) < LINGER_MS;
const untilRevealed = (event) => Date.parse(event.at) + revealDelay(event) - serverNow();

export class Broadcast {
  #matches = new Map();
  #moveOn;
  #reviewEnds;
  #options;
  #isReviewing = false; // The viewer's own review keeps the stage until he goes on.
  watching = null;

  /** `favourite()` gives the id of the viewer's own match, and `briefingFor(id)` the stage's briefing. */
  constructor(element, options = {}) {
    this.#options = options;
    this.stage = new Stage(element, options);
    element.addEventListener("reveal", ({ detail }) => {
      if (detail.event.type === "full_time") this.#linger();
      options.onChange?.();
    });
    // Somebody who is looking into the review is left to it.
    for (const type of ["click", "focusin"])
      element.addEventListener(type, ({ target }) => {
        if (target.closest(".review")) clearTimeout(this.#reviewEnds);
      });
  }

  /** The viewer's own match, while it is his to make calls in. Nothing else is then shown. */
  get calledMatch() {
    const own = this.#matches.get(this.#options.favourite?.());
    return own?.rules === "touchline" && isLive(own) ? own : undefined;
  }

  get isReviewing() {
    return this.#isReviewing;
  }

  /** The viewer has done with the review. */
  goOn() {
    if (!this.#isReviewing) return;
    this.#isReviewing = false;
    this.#watchTheBest();
  }

  /** Take up a new list of matches: a snapshot, a kick-off or the next round. */
  load(matches) {
    const before = this.#matches.get(this.watching);
    this.#matches = new Map(matches.map((match) => [match.id, match]));
    const now = this.#matches.get(this.watching);
    for (const match of matches.filter(isLive)) this.#noticeLater(match, match.events.at(-1));
    if (now && now === this.calledMatch && before && isLive(before)) this.#catchUp(now);
    else if (this.calledMatch) this.watch(this.calledMatch.id);
    else if (this.#isReviewing && (now || !matches.some(isLive))) clearTimeout(this.#moveOn);
    else if (now && before && isLive(before) && isLive(now)) this.watch(now.id);
    else if (before && !now && justEnded(before) && !matches.some(isLive)) this.#linger();
    else this.#watchTheBest();
    this.#options.onChange?.();
  }

  push(event) {
    const match = this.#matches.get(event.match);
    if (event.type === "full_time" && match === this.calledMatch) this.#review();
    match.events.push(event);
    if (event.type === "full_time") Object.assign(match, { status: "finished", seed: event.seed });
    if (match.id === this.watching) this.stage.push(event);
    this.#noticeLater(match, event);
  }

  watch(id) {
    if (!this.#matches.has(id) || (this.calledMatch && id !== this.calledMatch.id)) return;
    clearTimeout(this.#moveOn);
    this.#isReviewing = false;
    this.watching = id;
    this.stage.show(this.#matches.get(id), this.#options.briefingFor?.(id));
    this.#options.onChange?.();
  }

  /** What the page knows of its viewer has changed. */
  rebrief() {
    if (this.#matches.has(this.watching))
      this.stage.brief(this.#options.briefingFor(this.watching));
  }

  /** A match as far as a viewer has seen it: no score changes until its ball has dropped. */
  seen(id) {
    const match = this.#matches.get(id);
    if (!match?.events.length) return null;
    if (!isLive(match)) return { ...match, score: match.events.at(-1).score };
    const revealed = match.events.findLast((event) => untilRevealed(event) <= 0) ?? match.events[0];
    return { ...match, score: id === this.watching ? this.stage.score : revealed.score };
  }

  /** Unlike showing it afresh, this lets a screen reader hear what has happened. */
  #catchUp(match) {
    for (const event of match.events) this.stage.push(event);
  }

  #noticeLater(match, event) {
    if (!event) return;
    // A few milliseconds over, so that the timer cannot beat the clock that `seen` reads.
    setTimeout(
      () => {
        this.#options.onChange?.();
        const captain = event.type === "spin" && event.colour === "yellow";
        if (captain && match.id !== this.watching && !this.calledMatch)
          this.#options.onCaptain?.(match, event);
      },
      Math.max(untilRevealed(event), 0) + 20,
    );
  }

  #review() {
    this.#isReviewing = true;
    clearTimeout(this.#reviewEnds);
    this.#reviewEnds = setTimeout(() => {
      const other = [...this.#matches.values()].find((each) => isLive(each) && hasPerson(each));
      if (other && this.#isReviewing) this.watch(other.id);
    }, REVIEW_MS);
  }

  #linger() {
    clearTimeout(this.#moveOn);
    if (this.#isReviewing) return;
    this.#moveOn = setTimeout(() => {
      const matches = [...this.#matches.values()];
      if (!this.#matches.has(this.watching) || matches.some(isLive)) this.#watchTheBest();
    }, LINGER_MS);
  }

  #watchTheBest() {
    const matches = [...this.#matches.values()].sort(
      (one, other) => hasPerson(other) - hasPerson(one) || spinsLeft(other) - spinsLeft(one),
    );
    const own = this.#matches.get(this.#options.favourite?.());
    const best = [own, ...matches].find((match) => match && isLive(match)) ?? own ?? matches[0];
    if (best) this.watch(best.id);
  }
}
