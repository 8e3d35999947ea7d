/** A replay's clock: milliseconds from kick-off, which can be paused, hurried and moved. */
export class Playhead {
  #position = 0;
  #since = performance.now();
  #speed = 1;
  paused = false;

  constructor(length) {
    this.length = length;
  }

  now() {
    const run = this.paused ? 0 : (performance.now() - this.#since) * this.#speed;
    return Math.min(this.#position + run, this.length);
  }

  get ended() {
    return this.now() >= this.length;
  }

  seek(position) {
    this.#position = position;
    this.#since = performance.now();
  }

  setPaused(paused) {
    this.seek(this.now());
    this.paused = paused;
  }

  setSpeed(speed) {
    this.seek(this.now());
    this.#speed = speed;
  }
}
