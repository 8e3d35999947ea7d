// A manager's own decisions in one match: what the server has, and what is on its way there.

import { keepDecision } from "../../check/keepsake.js";
import { send } from "../../live/choices.js";
import { ask } from "../../live/requests.js";

const LONGEST_LAG = 800;

/** An empty field withdraws what was sent in it before. */
function formOf({ call, formation, substitutions }) {
  if (call) return new URLSearchParams({ call });
  const swaps = substitutions.flatMap(([off, on]) => [
    ["off", off],
    ["on", on],
  ]);
  return new URLSearchParams([
    ["formation", formation ?? ""],
    ...(swaps.length ? swaps : [["off", ""]]),
  ]);
}

export class Decisions {
  #match;
  #onChange;
  #tabs;
  #saved = {};
  #saves = 0;

  /** The viewer's side: undefined until the server has said, and null if he does not call. */
  side;
  /** How long a request takes, in milliseconds. The countdown ends that much early. */
  lag = 0;

  constructor(match, onChange) {
    this.#match = match;
    this.#onChange = onChange;
    this.#tabs = new BroadcastChannel(`ftbl.decisions.${match.id}`);
    this.#tabs.onmessage = ({ data }) => this.#take(data);
  }

  /** The acknowledged `{call, formation, substitutions}` for a spell, each of them optional. */
  for(spell) {
    return this.#saved[spell] ?? {};
  }

  async refresh() {
    const saves = this.#saves;
    const answer = await this.#timed(
      ask(`/matches/${this.#match.id}/calls/`, { isWanted: () => this.#tabs !== null }),
    );
    // A decision saved meanwhile is newer than this answer.
    if (answer?.ok && saves === this.#saves) this.#take(JSON.parse(answer.content));
  }

  /** Sends `{call}` or `{formation, substitutions}`, and answers as `send` in live/choices.js. */
  async send(spell, decision, holder) {
    const subject = decision.call ? "call" : "changes";
    const address = `/matches/${this.#match.id}/calls/${spell}/`;
    const body = formOf(decision);
    const answer = await this.#timed(send(subject, address, body, holder));
    if (!answer?.ok) return answer;
    const stored = JSON.parse(answer.content);
    keepDecision(this.#match.id, this.#match.commitment, stored.side, spell, decision);
    this.#tabs?.postMessage(stored);
    this.#take(stored);
    return answer;
  }

  close() {
    this.#tabs.close();
    this.#tabs = null;
  }

  #take({ side, decisions }) {
    this.side = side;
    this.#saved = decisions;
    this.#saves++;
    if (this.#tabs) this.#onChange();
  }

  async #timed(request) {
    const began = performance.now();
    const answer = await request;
    if (answer?.ok) this.lag = Math.min(performance.now() - began, LONGEST_LAG);
    return answer;
  }
}
