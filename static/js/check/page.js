// The "Check this match" page.

import { html, partsOf } from "../dom.js";
import { scoreline } from "../stage/story.js";
import { Wheel, drawChip } from "../stage/wheel.js";
import { describe, describeRolls, describeWheel } from "./describe.js";
import { check, sameEvent } from "./findings.js";
import { keepCommitment, keepsakeFor } from "./keepsake.js";

const VERDICTS = {
  fail: "This match does not check out",
  doubt: "The match follows from its seed, but read on",
  unknown: "This match cannot be checked here",
  pass: "This match checks out",
};

const given = (id) => JSON.parse(document.getElementById(id).textContent);
const match = given("match-document");
const parts = partsOf(document.querySelector("main"));

function showFindings(verdict, findings) {
  parts.verdict.dataset.state = verdict;
  parts.verdict.textContent = VERDICTS[verdict];
  for (const { state, title, text } of findings) {
    const words = [html("b", {}, title), html("span", { class: "small muted" }, text)];
    parts.findings.append(html("li", { "data-state": state }, ...words));
  }
}

function eventRow(event, index, [kickOff]) {
  const same = sameEvent(event, match.events[index], match);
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
  parts.figure.hidden = false;
  new Wheel(parts.wheel).paint(events[0].sectors);
  parts.counts.textContent = describeWheel(events[0], match.setup);
}

if (match.seed) {
  const { verdict, findings, events } = check(match, keepsakeFor(match.id), given("weathers"));
  showFindings(verdict, findings);
  if (events) showWorking(events);
} else {
  keepCommitment(match.id, match.commitment);
}
