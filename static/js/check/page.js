// The "Check this match" page.

import { html, partsOf } from "../dom.js";
import { scoreline } from "../stage/story.js";
import { Wheel, drawChip } from "../stage/wheel.js";
import { describe, describeRolls, describeWheel } from "./describe.js";
import { findingsFor, recompute, sameEvent } from "./findings.js";
import { keepCommitment, keepsakeFor } from "./keepsake.js";

const VERDICTS = {
  fail: "This match does not check out",
  doubt: "The match follows from its seed, but read on",
  pass: "This match checks out",
};

const match = JSON.parse(document.getElementById("match-document").textContent);
const parts = partsOf(document.querySelector("main"));

function showFindings(findings) {
  const worst = Object.keys(VERDICTS).find((state) =>
    findings.some((each) => each.state === state),
  );
  parts.verdict.dataset.state = worst;
  parts.verdict.textContent = VERDICTS[worst];
  for (const { state, title, text } of findings) {
    const words = [html("b", {}, title), html("span", { class: "small muted" }, text)];
    parts.findings.append(html("li", { "data-state": state }, ...words));
  }
}

function eventRow(event, index, [kickOff]) {
  const same = sameEvent(event, match.events[index]);
  const drawn = html("td", {}, describe(event, kickOff, match.setup));
  if (event.colour) drawn.prepend(drawChip(event.colour));
  if (event.steps) drawn.append(html("span", { class: "rolls" }, describeRolls(event)));
  return html(
    "tr",
    { class: event.goal ? "scored" : "" },
    html("td", { class: "num muted" }, event.seq),
    drawn,
    html("td", { class: "num" }, scoreline(event.score)),
    html("td", { class: "num", "data-state": same ? "pass" : "fail" }, same ? "Same" : "Differs"),
  );
}

function showWorking(events) {
  parts.events.append(...events.map(eventRow));
  parts.working.hidden = false;
  if (!events[0].sectors) return;
  new Wheel(parts.wheel).paint(events[0].sectors);
  parts.counts.textContent = describeWheel(events[0], match.setup);
}

function check() {
  let events;
  try {
    events = recompute(match);
  } catch (error) {
    showFindings([{ state: "fail", title: "It cannot be recomputed", text: error.message }]);
    return;
  }
  showFindings(findingsFor(match, events, keepsakeFor(match.id)));
  showWorking(events);
}

if (match.seed) check();
else keepCommitment(match.id, match.commitment);
