// Sounds are synthesised, so there is nothing to download. Silent until the viewer asks.

import { callsTheCaptain } from "./story.js";

function shape(audio, source, { at = 0, rise, length, volume }) {
  const start = audio.currentTime + at;
  const gain = new GainNode(audio, { gain: 0 });
  gain.gain.setValueAtTime(0, start);
  gain.gain.linearRampToValueAtTime(volume, start + rise);
  gain.gain.exponentialRampToValueAtTime(0.001, start + length);
  gain.connect(audio.destination);
  source.start(start);
  source.stop(start + length);
  return gain;
}

function tone(audio, frequency, envelope) {
  const source = new OscillatorNode(audio, { type: "triangle", frequency });
  source.connect(shape(audio, source, { rise: 0.01, volume: 0.15, ...envelope }));
}

function noise(audio, frequency, envelope) {
  const buffer = new AudioBuffer({ length: audio.sampleRate, sampleRate: audio.sampleRate });
  buffer.copyToChannel(
    Float32Array.from({ length: buffer.length }, () => Math.random() * 2 - 1),
    0,
  );
  const source = new AudioBufferSourceNode(audio, { buffer, loop: true });
  const filter = new BiquadFilterNode(audio, { type: "bandpass", frequency, Q: 0.7 });
  source.connect(filter).connect(shape(audio, source, envelope));
}

const whistle = (audio, at, length) =>
  [2750, 2790].forEach((pitch) => tone(audio, pitch, { at, length }));

const SOUNDS = {
  whistle: (audio) => whistle(audio, 0, 0.6),
  finalWhistle: (audio) => [0, 0.35, 0.7].forEach((at) => whistle(audio, at, 0.3 + at)),
  roll: (audio) => noise(audio, 2400, { rise: 0.2, length: 3.4, volume: 0.12 }),
  drop: (audio) => [0, 0.07].forEach((at) => tone(audio, 900, { at, length: 0.08 })),
  fanfare: (audio) =>
    [392, 523, 659, 784].forEach((pitch, note) =>
      tone(audio, pitch, { at: note * 0.12, length: 0.6 }),
    ),
  prompt: (audio) =>
    [660, 880].forEach((pitch, note) => tone(audio, pitch, { at: note * 0.09, length: 0.2 })),
  read: (audio) => {
    [523, 659, 784, 1047].forEach((pitch, note) =>
      tone(audio, pitch, { at: 0.35 + note * 0.07, length: 0.5 }),
    );
    noise(audio, 700, { at: 0.35, rise: 0.2, length: 1.4, volume: 0.35 });
  },
  wasRead: (audio) =>
    [311, 233].forEach((pitch, note) =>
      tone(audio, pitch, { at: 0.35 + note * 0.18, length: 0.4 }),
    ),
  roar: (audio) => noise(audio, 700, { rise: 0.25, length: 3, volume: 0.7 }),
};

const AT_THE_START = {
  kick_off: "whistle",
  half_time: "whistle",
  full_time: "finalWhistle",
  calls_open: "prompt",
  calls: "drop",
  spin: "roll",
  captain_spin: "fanfare",
};

export class Sound {
  #audio = null;

  constructor(button) {
    button.addEventListener("click", () => {
      this.#audio?.close();
      this.#audio = this.#audio ? null : new AudioContext();
      button.setAttribute("aria-pressed", Boolean(this.#audio));
      this.#play("drop");
    });
  }

  begin(event, ownSide) {
    if (event.type === "calls" && event.winner)
      this.#play(ownSide && event.winner !== ownSide ? "wasRead" : "read");
    else if (event.type !== "spin" || !event.spell) this.#play(AT_THE_START[event.type]);
  }

  result(event) {
    if (event.goal || event.scored) this.#play("roar");
    else if (callsTheCaptain(event)) this.#play("fanfare");
    else if (event.type === "spin" || event.outcome === "missed") this.#play("drop");
  }

  #play(name) {
    if (this.#audio && name) SOUNDS[name](this.#audio);
  }
}
