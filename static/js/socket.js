// A page's one socket. Whatever goes wrong, it mends itself the same way: a new snapshot.

import { setServerTime } from "./clock.js";
import { noteSocket, showSiteNotice } from "./site-notice.js";
import { lastingToast } from "./toasts.js";

const SILENCE_MS = 20_000; // the server speaks at least every 8 seconds
const SLEEP_MS = 5_000;
const FIRST_RETRY_MS = 500;
const LONGEST_RETRY_MS = 10_000;

const HELD_UP = "Play is held up: the site cannot save just now. It resumes where it stopped.";

// The close codes after which there is no use in connecting again.
export const REMOVED = 4403;
export const GONE = 4404;

/** A long message comes deflated, in a binary frame. */
async function decode(data) {
  if (typeof data === "string") return JSON.parse(data);
  return new Response(data.stream().pipeThrough(new DecompressionStream("deflate"))).json();
}

/** The number of the last event that the page has been given, for each match. */
class Ledger {
  #seqs = new Map();
  #onlyMatch;

  /** Returns false if the message shows that something was missed. */
  follows(message) {
    if (message.type === "snapshot" || message.type === "matches") {
      const matches = message.matches ?? [message.match];
      this.#seqs = new Map(matches.map((match) => [match.id, match.events.length]));
      this.#onlyMatch = message.match?.id;
    } else if (message.type === "heartbeat") {
      return Object.entries(message.seqs).every(([id, seq]) => this.#seqs.get(Number(id)) === seq);
    } else if ("seq" in message) {
      const id = message.match ?? this.#onlyMatch;
      if (this.#seqs.get(id) !== message.seq - 1) return false;
      this.#seqs.set(id, message.seq);
    }
    return true;
  }
}

/** The server sends only what changed in the chat; pages are given all of its `lines` too. */
function withChat(lines, { added, removed }) {
  const kept = lines.filter((line) => !removed.includes(line.id));
  return [...kept, ...added].sort((a, b) => a.id - b.id);
}

class Connection {
  #url;
  #handlers;
  #socket = null;
  #status;
  #chat = [];
  #failures = 0;
  #joined = false;
  #retry;
  #heldUpNote = null;
  #heardAt = 0;
  #hiddenAt = null;
  #checkedAt = Date.now();
  #watchdog = setInterval(() => this.#check(), 1000);
  #listeners = new AbortController();

  constructor(path, handlers) {
    this.#url = new URL(path, location.href);
    this.#url.protocol = location.protocol === "https:" ? "wss:" : "ws:";
    this.#handlers = handlers;
    const options = { signal: this.#listeners.signal };
    window.addEventListener("online", () => this.#open(), options);
    window.addEventListener("offline", () => this.#lose(), options);
    document.addEventListener("visibilitychange", () => this.#noteVisibility(), options);
    this.#report("connecting");
    this.#open();
  }

  close() {
    clearInterval(this.#watchdog);
    this.#listeners.abort();
    this.#showWaiting([]);
    this.#hangUp();
  }

  #open() {
    this.#hangUp();
    const ledger = new Ledger();
    this.#heardAt = Date.now();
    const socket = (this.#socket = new WebSocket(this.#url));
    // Inflating takes a moment, in which a short message must not overtake a long one.
    let turn = Promise.resolve();
    socket.onmessage = ({ data }) => {
      turn = turn
        .then(() => decode(data))
        .then((message) => socket === this.#socket && this.#hear(message, ledger))
        .catch(reportError);
    };
    let accepted = false;
    socket.onopen = () => (accepted = true);
    socket.onclose = ({ code }) => {
      if (code === REMOVED || code === GONE) return this.#end(code);
      this.#lose();
      if (!accepted) this.#handlers.onRefusal?.();
    };
  }

  #hangUp() {
    clearTimeout(this.#retry);
    if (!this.#socket) return;
    const socket = this.#socket;
    this.#socket = socket.onmessage = socket.onclose = null;
    // Closing in mid-handshake would log an error.
    if (socket.readyState === WebSocket.CONNECTING) socket.onopen = () => socket.close();
    else socket.close();
  }

  #hear(message, ledger) {
    this.#heardAt = Date.now();
    noteSocket();
    if (message.now) setServerTime(message.now);
    if (!ledger.follows(message)) return this.#lose();
    if (message.type === "snapshot") this.#chat = message.chat;
    if (message.type === "chat") message.lines = this.#chat = withChat(this.#chat, message);
    if (message.type === "snapshot") this.#showWaiting(message.waiting ?? []);
    if (message.type === "waiting") this.#showWaiting(message.matches);
    if (message.type === "snapshot" || message.type === "site_notice")
      showSiteNotice(message.site_notice);
    const isReturn = message.type === "snapshot" && (this.#joined || this.#failures > 0);
    this.#joined = true;
    this.#failures = 0;
    this.#report("live");
    this.#handlers.onMessage(message);
    if (isReturn) this.#handlers.onReturn?.();
  }

  #showWaiting(matchIds) {
    if (matchIds.length) {
      this.#heldUpNote ??= lastingToast(HELD_UP, "error");
    } else {
      this.#heldUpNote?.remove();
      this.#heldUpNote = null;
    }
  }

  #lose() {
    this.#hangUp();
    this.#report("reconnecting");
    // The random part keeps a crowd that was dropped together from returning together.
    const longest = Math.min(FIRST_RETRY_MS * 2 ** this.#failures++, LONGEST_RETRY_MS);
    this.#retry = setTimeout(() => this.#open(), longest * (0.5 + Math.random() / 2));
  }

  #end(code) {
    this.close();
    this.#report("closed", code);
  }

  #check() {
    const now = Date.now();
    // A hidden tab's timers are slowed, which is not sleep.
    const slept = !document.hidden && Math.abs(now - this.#checkedAt) > SLEEP_MS;
    this.#checkedAt = now;
    if (slept) this.#open();
    else if (this.#socket && now - this.#heardAt > SILENCE_MS) this.#lose();
  }

  #noteVisibility() {
    const now = (this.#checkedAt = Date.now());
    // Animations stood still meanwhile, so start afresh rather than play them all late.
    if (!document.hidden && now - (this.#hiddenAt ?? 0) > SLEEP_MS) this.#open();
    this.#hiddenAt = document.hidden ? now : null;
  }

  #report(status, code) {
    if (status !== this.#status) this.#handlers.onStatus?.((this.#status = status), code);
  }
}

/**
 * Opens a socket. `onMessage` gets a snapshot first, and again after any break; between snapshots
 * no event is missed or repeated. `onStatus` gets "connecting", "live", "reconnecting" or, for
 * good, "closed" and the close code. `onReturn` follows each snapshot that ends a break, and
 * `onRefusal` each handshake that fails. The result has `close()`.
 */
export function connect(path, handlers) {
  return new Connection(path, handlers);
}
