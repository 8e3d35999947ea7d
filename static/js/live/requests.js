// What an open page asks of the server. A request is repeated until it gets a real answer.

const PATIENCE_MS = 10_000;
const FIRST_RETRY_MS = 500;
const LONGEST_RETRY_MS = 5_000;
const RETRIES_AFTER_A_FAULT = 3; // a 500 may be a bug, which no waiting mends

/** This page's name for itself, so that it is not told of its own changes. */
export const TAB = crypto.getRandomValues(new Uint32Array(1))[0].toString(16);

const comeback = new EventTarget();

/** The server is there again, so whatever is waiting to retry need wait no longer. */
export function retryNow() {
  comeback.dispatchEvent(new Event("back"));
}

/** Read afresh each time, since signing in, in any tab, replaces the token. */
function csrfToken() {
  const cookie = document.cookie.match(/(?:^|; )csrftoken=(\w+)/)?.[1];
  return cookie ?? JSON.parse(document.body.getAttribute("hx-headers"))["X-CSRFToken"];
}

async function attempt(address, { body, headers }) {
  const write = body && { method: "POST", body, keepalive: true }; // outlives a quick click away
  try {
    const response = await fetch(address, {
      ...write,
      headers: { "HX-Request": "true", "FTBL-Tab": TAB, "X-CSRFToken": csrfToken(), ...headers },
      cache: "no-store",
      signal: AbortSignal.timeout(PATIENCE_MS),
    });
    const text = await response.text();
    const worded = response.headers.get("Content-Type")?.startsWith("text/plain");
    return Object.assign(response, { content: text, words: worded ? text : "" });
  } catch {
    return null;
  }
}

function isFinal({ status }, failures) {
  if (status === 500) return failures >= RETRIES_AFTER_A_FAULT;
  return status < 500 && status !== 429;
}

function waitToRetry(answer, failures) {
  const asked = Number(answer?.headers.get("Retry-After")) * 1000;
  const backOff = Math.min(FIRST_RETRY_MS * 2 ** failures, LONGEST_RETRY_MS);
  return new Promise((resolve) => {
    // The random part keeps a crowd that failed together from returning together.
    setTimeout(resolve, asked ? asked + Math.random() * 500 : backOff * (0.5 + Math.random() / 2));
    if (!asked) comeback.addEventListener("back", resolve, { once: true });
  });
}

/**
 * A GET or, with a `body`, a POST. It gives the response, with its text as `content` and, if that
 * is a sentence for the user, as `words`; or null once `isWanted()` is false. `onDelay` is called
 * after each try that fails.
 */
export async function ask(address, { isWanted = () => true, onDelay, ...request } = {}) {
  for (let failures = 0; isWanted(); failures++) {
    const answer = await attempt(address, request);
    if (!isWanted()) break;
    if (answer && isFinal(answer, failures)) return answer;
    onDelay?.();
    await waitToRetry(answer, failures);
  }
  return null;
}

window.addEventListener("online", retryNow);
