// What the referee says: the lesson, the latest calls, the open fouls, its last reply, and all that came before.

import { commanding } from "./actions.js";
import { ask } from "./api.js";
import { dieDrawing } from "./dice.js";
import { element, find, refill, whenChanged } from "./dom.js";
import { icon } from "./icons.js";
import { attempt } from "./notices.js";
import { entry } from "./reading.js";
import { shownText, word } from "./words.js";

const TONES = { roll: "good", pick: "good", resolved: "good", prompt: "doubt", unsure: "doubt", foul: "bad" };
const HISTORY_KEPT = 300;
const MOST_LINES = 5;
const HINTS_SHOWN = 5;

let lesson = [];
let latest = [];
let reply = [];
let secrets = [];
let state = null;

const isLesson = (call) => call.reason?.startsWith("lesson");
const toneOf = (call) => (call.reason === "lesson-mistake" ? "doubt" : (TONES[call.kind] ?? "plain"));
const kindOf = (call) => {
  const key = isLesson(call) ? "kind-lesson" : `kind-${call.kind}`;
  return element("span", { class: "kind", "data-word": key }, word(key));
};

/** Calls of one moment belong together. */
const joined = (calls, call) => [...calls.filter((earlier) => earlier.t === call.t), call];
const lines = (calls, lead) =>
  calls.map((call) => element("p", { class: call === lead && "lead" }, shownText(call)));
const card = (tone, kind, ...content) =>
  element("div", { class: `call ${kind}`, "data-tone": tone }, ...content);

function latestCard(calls) {
  const lead =
    calls.findLast((call) => call.kind in TONES) ?? calls.findLast((call) => call.kind !== "options");
  const dice = state.mode === "camera" && lead?.dice.length > 0 && lead.dice.map(dieDrawing);
  return card(
    lead ? toneOf(lead) : "plain",
    "latest",
    dice && element("div", { class: "row" }, dice),
    lines(calls, lead),
  );
}

function foulCard(foul) {
  const button = (command) =>
    element("button", { "data-key": command, onclick: commanding(command) }, word(`command-${command}`));
  const ways = element("div", { class: "row" }, button("overrule"), button("accept"));
  return card("bad", "foul", kindOf(foul), lines([foul], foul), ways);
}

/** Only the best move is said, since speech is slow. The rest of the ranking comes when it is opened. */
function otherHints() {
  const list = element("ol", { class: "lines" });
  const ontoggle = attempt(async () => {
    const hints = await ask("GET", "hints");
    refill(
      list,
      hints.slice(1, HINTS_SHOWN).map(({ text }) => entry(text)),
    );
  });
  return element("details", { ontoggle }, element("summary", {}, word("other-hints")), list);
}

function closeButton() {
  const onclick = () => {
    reply = [];
    showCalls();
  };
  return element("button", { class: "small", "aria-label": word("close"), onclick }, icon("close"));
}

const draw = whenChanged((fouls) => {
  // In a memory game there is no history to find the rest in.
  const recent = latest.slice(state.recalls ? -MOST_LINES : 0);
  const calls = recent.filter((call) => call.kind !== "foul" || !fouls.length);
  refill(
    find("#calls"),
    fouls.map(foulCard),
    calls.length > 0 && latestCard(calls),
    secrets.length > 0 && card("plain", "secret", lines(secrets)),
    lesson.length > 0 && card(toneOf(lesson[0]), "lesson", kindOf(lesson[0]), lines(lesson)),
  );
  const ranking = reply.some((call) => call.reason === "hint" && call.line) && otherHints();
  const refused = reply.some((call) => call.refused);
  refill(
    find("#reply"),
    reply.length > 0 && card(refused ? "doubt" : "plain", "reply", lines(reply), ranking, closeButton()),
  );
});

export function clearCalls() {
  lesson = latest = reply = secrets = [];
  find("#history").replaceChildren();
}

function keep(call) {
  const history = find("#history");
  history.prepend(element("li", { "data-tone": toneOf(call) }, kindOf(call), element("span", {}, shownText(call))));
  history.children[HISTORY_KEPT]?.remove();
}

export function takeCall(call) {
  if (call.question) return;
  if (call.reason === "hidden") secrets = reply = [];
  else if (isLesson(call)) lesson = joined(lesson, call);
  else if (call.topic === "reply" || (call.secret_of && call.reason === "repeat")) reply = joined(reply, call);
  else if (call.secret_of) secrets = joined(secrets, call);
  else [latest, reply] = [joined(latest, call), []];
  if (lesson.some(({ reason, t }) => reason === "lesson-done" && t < call.t) && call.kind === "move")
    lesson = [];
  if (call.topic !== "reply" && !call.private) keep(call);
}

export function showCalls(newest = state) {
  state = newest;
  if (state) draw(state.fouls, lesson, latest, reply, secrets);
}
