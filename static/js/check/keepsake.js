// What this browser saw before kick-off, kept so that it need not take the server's word later.

const KEY = "ftbl.keepsakes";
const MOST = 500;

// Stands in for storage where the browser forbids it, so a word holds for the life of the page.
let remembered = [];

function load() {
  try {
    const stored = JSON.parse(localStorage.getItem(KEY));
    return Array.isArray(stored) ? stored : remembered;
  } catch {
    return remembered;
  }
}

function save(keepsake) {
  const others = load().filter((each) => each.match !== keepsake.match);
  remembered = [...others, keepsake].slice(-MOST);
  try {
    localStorage.setItem(KEY, JSON.stringify(remembered));
  } catch {
    // Storage is full or forbidden. The match is still played; the check has less to go on.
  }
}

/** `{commitment, word, order, side, decisions}` as kept for this match, or undefined. */
export function keepsakeFor(matchId) {
  return load().find((each) => each.match === String(matchId));
}

/** Keep a match's commitment. The first one seen stands: a change is what the check looks for. */
export function keepCommitment(matchId, commitment) {
  if (!keepsakeFor(matchId)) save({ match: String(matchId), commitment });
}

/** This browser's random word for a match, the same each time it is asked for. */
export function wordFor(matchId, commitment) {
  keepCommitment(matchId, commitment);
  const kept = keepsakeFor(matchId);
  if (kept?.word) return kept.word;
  const bytes = crypto.getRandomValues(new Uint8Array(16));
  const word = Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
  save({ match: String(matchId), commitment, ...kept, word });
  return word;
}

/** Keep the mini-times that the server has just acknowledged. The last one kept stands. */
export function keepOrder(matchId, miniTimes) {
  const kept = keepsakeFor(matchId);
  if (kept) save({ ...kept, order: Number(miniTimes) });
}

/**
 * Keep what the server has just acknowledged for a spell: any of `{call, formation, substitutions}`.
 * The last of each stands.
 */
export function keepDecision(matchId, commitment, side, spell, decision) {
  keepCommitment(matchId, commitment);
  const kept = keepsakeFor(matchId);
  const decisions = { ...kept.decisions, [spell]: { ...kept.decisions?.[spell], ...decision } };
  save({ ...kept, side, decisions });
}
