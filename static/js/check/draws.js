// The match's random numbers, as docs/fairness.md defines them. Nothing here comes from the server.

import { bytesToHex, hexToBytes, hmac, sha256 } from "../../vendor/noble-hashes.js";

const SPAN = 2n ** 64n;
// Far more than any real match needs, so a rigged setup cannot hang the page.
const MOST_BLOCKS = 200_000;

export function commitmentOf(seed) {
  return bytesToHex(sha256(hexToBytes(seed)));
}

export const digestOf = (value) => bytesToHex(sha256(bytesOf(value)));

export const sealOf = (seed, value) => bytesToHex(hmac(sha256, hexToBytes(seed), bytesOf(value)));

const bytesOf = (value) => new TextEncoder().encode(canonical(value));

/** JSON with sorted keys, no spaces and nothing but printable ASCII. */
export function canonical(value) {
  if (Array.isArray(value)) return `[${value.map(canonical)}]`;
  if (value?.constructor === Object) {
    // Written by hand, since an object always lists keys such as "1" before keys such as "-1".
    const keys = Object.keys(value).sort();
    return `{${keys.map((key) => `${canonical(key)}:${canonical(value[key])}`)}}`;
  }
  const escape = (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, "0")}`;
  return JSON.stringify(value).replace(/[^ -~]/g, escape);
}

function* numbers(seed, setup) {
  const message = new Uint8Array(40);
  message.set(sha256(bytesOf(setup)));
  for (let index = 0; index < MOST_BLOCKS; index += 1) {
    new DataView(message.buffer).setBigUint64(32, BigInt(index));
    const block = new DataView(hmac(sha256, seed, message).buffer);
    for (let byte = 0; byte < 32; byte += 8) yield block.getBigUint64(byte);
  }
  throw new Error("The match never ends.");
}

export class Draws {
  #numbers;

  constructor(seed, setup) {
    this.#numbers = numbers(hexToBytes(seed), setup);
  }

  below(bound) {
    const size = BigInt(bound);
    for (;;) {
      const number = this.#numbers.next().value;
      if (number < SPAN - (SPAN % size)) return Number(number % size);
    }
  }

  pick(options) {
    return options[this.below(options.length)];
  }

  /** Draw one out of a hat, which is left without it. */
  take(hat) {
    return hat.splice(this.below(hat.length), 1)[0];
  }
}
