// The stage shows one match. What is on screen is a function of its events and the time, so a
// late arrival, a woken tab, a burst of events and a replay's seek bar all take the same path.

import { serverNow } from "../clock.js";
import { Celebration } from "./celebration.js";
import { Commentary } from "./commentary.js";
import { partsOf, setAttribute, setText } from "../dom.js";
import { formatOf } from "./formats.js";
import { hintFor } from "./hints.js";
import { dressIn, kitsFor } from "./kits.js";
import { prefersStillness } from "./motion.js";
import { Scoreboard } from "./scoreboard.js";
import { Sound } from "./sound.js";
import { CELEBRATION, revealDelay } from "./timing.js";
import { Touchline } from "./touchline/touchline.js";

// An event this late is still played from its start. A later one is joined part-way through.
const NETWORK_GRACE = 1000;
const SLOW_FRAME = 100;
const LONGEST_HOLD = 120_000; // for which the ball runs on while the calls are awaited
const LIVE = { now: () => performance.now(), paused: false };

const ageOf = (event) => Math.max(serverNow() - Date.parse(event.at), 0);

export class Stage {
  #element;
  #parts;
  #shows = new Map(); // One for each format, made when its first match is shown.
  #show;
  #scoreboard;
  #commentary;
  #celebration;
  #sound;
  #touchline;

  #match = null;
  #briefing = { ownSide: "" };
  #clock = LIVE;
  #cues = []; // Each event, with the time on the clock at which it starts.
  #started = 0;
  #revealed = 0;
  #cancelFrame = () => {};

  /** `element` is, or holds, the markup of matches/stage.html. */
  constructor(element, { commentary = null } = {}) {
    this.#element = element.querySelector(".stage") ?? element;
    const parts = (this.#parts = partsOf(this.#element));
    this.#scoreboard = new Scoreboard(parts);
    this.#commentary = new Commentary(parts, commentary);
    this.#celebration = new Celebration(parts.celebration);
    this.#sound = new Sound(parts.sound);
    this.#touchline = new Touchline(this.#element, parts, () => this.draw());
    document.addEventListener("visibilitychange", () => this.draw());
  }

  /** The score on screen, which waits for the ball. */
  get score() {
    return this.#cues[this.#revealed - 1]?.event.score ?? { home: 0, away: 0 };
  }

  /**
   * Show a match document as it stands now, joining any animation that is under way.
   *
   * The briefing is what the page knows of its viewer, all of it optional: `ownSide`, a `scouting`
   * line on his rival and whether it says that he `hasHabit`, whether it is his `firstMatch`, and
   * for before kick-off the expected `goalSectors` or `formations`, each as {home, away}.
   */
  show(match, briefing = {}) {
    this.#briefing = { ...briefing, ownSide: briefing.ownSide ?? "" };
    const over = match.status === "finished";
    this.#load(match, LIVE, (event) => (over ? -Infinity : LIVE.now() - ageOf(event)));
  }

  /** Change part of the briefing for the match on show. */
  brief(changes) {
    const isNews = ([name, value]) =>
      JSON.stringify(value) !== JSON.stringify(this.#briefing[name]);
    if (!Object.entries(changes).some(isNews)) return;
    this.#briefing = { ...this.#briefing, ...changes };
    if (this.#match) this.#dress();
  }

  /** Show a finished match as of a Playhead. Call `draw` after moving or resuming it. */
  replay(match, playhead) {
    this.#load(match, playhead, (event) => event.offset);
  }

  /** Play the match's next event. */
  push(event) {
    if (event.seq !== this.#cues.length + 1) return;
    const age = ageOf(event);
    // The time to call runs by the server's clock, so it gets no grace.
    const grace = event.type === "calls_open" ? 0 : NETWORK_GRACE;
    this.#cues.push({ event, start: LIVE.now() - (age < grace ? 0 : age) });
    this.draw();
  }

  /** The viewer's own mini-times left in the championship, or null for a spectator. */
  setBudget(miniTimes) {
    this.#parts.budget.parentElement.hidden = miniTimes === null;
    setText(this.#parts.budget, miniTimes ?? "");
  }

  draw() {
    if (!this.#match) return;
    const [started, revealed] = [this.#started, this.#revealed];
    const newlyRevealed = this.#advance().slice(revealed);
    if (this.#revealed !== revealed) this.#showResults();
    if (this.#started === started + 1)
      this.#sound.begin(this.#cues[started].event, this.#briefing.ownSide);
    if (newlyRevealed.length) this.#announce(newlyRevealed.at(-1));
    this.#animate();
    const { id } = this.#match;
    for (const event of newlyRevealed) {
      this.#element.dispatchEvent(
        new CustomEvent("reveal", { bubbles: true, detail: { match: id, event } }),
      );
    }
  }

  #load(match, clock, startOf) {
    this.#match = match;
    this.#clock = clock;
    this.#cues = match.events.map((event) => ({ event, start: startOf(event) }));
    this.#element.dataset.format = match.format;
    this.#element.dataset.rules = match.rules ?? "standard";
    this.#element.dataset.match = match.id;
    dressIn(this.#element, kitsFor(match));
    this.#scoreboard.load(match, { replay: clock !== LIVE });
    this.#commentary.load(match);
    const { Show } = formatOf(match);
    this.#show = this.#shows.get(Show) ?? new Show(this.#parts);
    this.#shows.set(Show, this.#show);
    this.#advance();
    this.#dress();
  }

  /** Set up whatever depends on who is watching, and draw it all. */
  #dress() {
    const { ownSide, firstMatch } = this.#briefing;
    this.#element.dataset.ownSide = ownSide;
    this.#element.classList.toggle("is-teaching", Boolean(ownSide && firstMatch));
    this.#show.load(this.#match, this.#briefing);
    const playing = ownSide && this.#clock === LIVE && this.#match.status !== "finished";
    this.#touchline.load(this.#match, playing ? ownSide : "");
    this.#showResults();
    this.#animate();
  }

  /** Count the events begun and revealed by now, and return the revealed. */
  #advance() {
    const now = this.#clock.now();
    this.#started = this.#cues.findLastIndex((cue) => cue.start <= now) + 1;
    const current = this.#cues[this.#started - 1];
    const inTheAir = current && now - current.start < revealDelay(current.event);
    this.#revealed = this.#started - (inTheAir ? 1 : 0);
    return this.#revealedEvents();
  }

  #revealedEvents() {
    return this.#cues.slice(0, this.#revealed).map((cue) => cue.event);
  }

  #showResults() {
    const events = this.#revealedEvents();
    const playing = events.length ? "live" : "upcoming";
    this.#element.dataset.status = events.at(-1)?.type === "full_time" ? "finished" : playing;
    this.#element.dataset.revealed = events.length;
    this.#scoreboard.update(events);
    this.#commentary.update(events);
    this.#show.update(events);
    this.#touchline.update(events);
  }

  #announce(event) {
    this.#commentary.announce(event, this.#briefing.ownSide);
    this.#sound.result(event);
  }

  #animate() {
    const now = this.#clock.now();
    const cue = this.#cues[this.#started - 1];
    const moment = {
      event: cue?.event,
      previous: this.#cues[this.#started - 2]?.event,
      time: cue ? now - cue.start : 0,
      revealed: this.#revealed === this.#started,
      spell: this.#touchline.spellAt(this.#cues.slice(0, this.#started), now),
    };
    setAttribute(this.#element, "data-mood", this.#show.draw(moment));
    setText(
      this.#parts.hint,
      hintFor(formatOf(this.#match).hints, this.#match, moment, this.#briefing),
    );
    this.#touchline.draw(moment, this.#briefing);
    this.#celebrate(now);
    this.#cancelFrame();
    const runsOn = cue?.event.type === "calls_open" ? LONGEST_HOLD : CELEBRATION;
    const moving = cue && moment.time < cue.event.duration + runsOn;
    if (moving && !this.#clock.paused && !this.#clock.ended) this.#requestFrame();
  }

  #celebrate(now) {
    const cue = this.#cues.findLast(({ event }) => event.goal && event.seq <= this.#revealed);
    const since = cue ? now - cue.start - revealDelay(cue.event) : Infinity;
    if (since >= 0 && since < CELEBRATION)
      this.#celebration.draw(this.#commentary.lineFor(cue.event), since);
    else this.#celebration.hide();
  }

  #requestFrame() {
    // A hidden tab gets no animation frames, yet its scores must still tick.
    const slow = document.hidden || prefersStillness();
    const frame = slow
      ? setTimeout(() => this.draw(), SLOW_FRAME)
      : requestAnimationFrame(() => this.draw());
    this.#cancelFrame = () => (slow ? clearTimeout(frame) : cancelAnimationFrame(frame));
  }
}
