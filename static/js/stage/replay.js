// The controls under a finished match: play, pause, speed and seeking.

import { partsOf, setAttribute, setText } from "../dom.js";
import { Playhead } from "./playhead.js";
import { AFTER_THE_WHISTLE, revealDelay } from "./timing.js";

const REFRESH = 100;
const ARROW_KEYS = { ArrowLeft: -1, ArrowDown: -1, ArrowRight: 1, ArrowUp: 1 };

function clockTime(milliseconds) {
  const seconds = Math.floor(milliseconds / 1000);
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
}

export class Replay {
  #parts;
  #stage;
  #match;
  #playhead;
  #onStage = false;
  #timer;

  /** Offer the replay. Until a control is used, the stage goes on showing what it was. */
  constructor(element, stage, match) {
    const { play, position, speed } = (this.#parts = partsOf(element));
    this.#stage = stage;
    this.#match = match;
    this.#playhead = new Playhead(match.events.at(-1).offset + AFTER_THE_WHISTLE);
    this.#playhead.seek(this.#playhead.length);
    position.max = this.#playhead.length;
    play.addEventListener("click", () => this.#toggle());
    position.addEventListener("input", () => this.seek(position.valueAsNumber));
    position.addEventListener("keydown", (event) => this.#step(event));
    speed.addEventListener("change", () => this.#playhead.setSpeed(Number(speed.value)));
    this.#playhead.setSpeed(Number(speed.value));
    this.#refresh();
    element.hidden = false;
  }

  seek(position) {
    this.#playhead.seek(position);
    if (this.#onStage) this.#stage.draw();
    else this.#stage.replay(this.#match, this.#playhead);
    this.#onStage = true;
    this.#refresh();
  }

  #toggle() {
    const { ended, paused } = this.#playhead;
    this.#playhead.setPaused(!ended && !paused);
    this.seek(ended ? 0 : this.#playhead.now());
  }

  /** The arrow keys go from one result to the next. */
  #step(key) {
    const direction = ARROW_KEYS[key.key];
    if (!direction) return;
    key.preventDefault();
    const now = this.#playhead.now();
    const results = this.#match.events.map((event) => event.offset + revealDelay(event));
    this.#playhead.setPaused(true);
    this.seek(
      direction > 0
        ? (results.find((at) => at > now) ?? this.#playhead.length)
        : (results.findLast((at) => at < now) ?? 0),
    );
  }

  #refresh() {
    const { play, position, time } = this.#parts;
    const { ended, paused, length } = this.#playhead;
    const now = this.#playhead.now();
    position.value = now;
    setAttribute(position, "aria-valuetext", `${clockTime(now)} of ${clockTime(length)}`);
    setText(time, `${clockTime(now)} / ${clockTime(length)}`);
    const action = paused ? "Play" : "Pause";
    setText(play, ended ? "Replay" : action);
    clearTimeout(this.#timer);
    if (!ended && !paused) this.#timer = setTimeout(() => this.#refresh(), REFRESH);
  }
}
