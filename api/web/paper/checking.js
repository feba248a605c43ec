// A paper sheet that was read, beside its photo. Its question and its cells correct it.

import { ask } from "../api.js";
import { element, find, refill } from "../dom.js";
import { attempt } from "../notices.js";
import { hush, speak } from "../speech.js";
import { capital, word } from "../words.js";
import { sheetDrawing, sheetPhoto, takesNumber } from "./drawing.js";

const HIGHEST_NUMBER = 39;

const asking = element("div", { class: "question", role: "group", "aria-labelledby": "paper-asked" });
const summary = element("p", { id: "paper-summary" });
const said = element("p", { id: "paper-said" });
const pair = element("div", { class: "paper-pair" });
const advice = element("p", { class: "quiet", "data-word": "paper-tap" });
// The drawing comes before all that changes in length, so that it stays put under a finger.
export const checkingPart = element("div", { class: "stack" }, advice, pair, summary, said, asking);

// The sheet as the server last gave it, its picture, and what to call when its check ends.
let open = null;

function numberForm(label, low, high, use) {
  const input = element("input", {
    type: "number",
    min: low,
    max: high,
    required: true,
    "aria-label": label,
  });
  const onsubmit = attempt(() => use(input.valueAsNumber));
  const save = element("button", { class: "primary" }, word("save"));
  return element("form", { class: "row", onsubmit }, input, save);
}

function askThis(text, onBack, ...controls) {
  const back = onBack && element("button", { class: "small", onclick: attempt(onBack) }, word("back"));
  const title = element("h3", { id: "paper-asked", tabindex: -1 }, capital(text));
  asking.replaceChildren(element("div", { class: "heading" }, title, back), ...controls);
}

// The heading, and not an answer: Enter, pressed once too often, must not enter a score.
const focusQuestion = () => (find("input", asking) ?? find("h3", asking)).focus();

function showQuestion({ id, text, answers, entry, can_go_back }) {
  const answer = (number) => change("POST", "answers", { question: id, number });
  const button = ({ number, text: label }) =>
    element(
      "button",
      { class: "answer", "data-number": number, onclick: attempt(() => answer(number)) },
      element("kbd", {}, `${number} `),
      label !== String(number) && element("strong", {}, capital(label)),
    );
  askThis(
    text,
    can_go_back && (() => answer(null)),
    entry
      ? numberForm(text, entry.low, entry.high, answer)
      : element("div", { class: "answers" }, answers.map(button)),
  );
}

function askNumber(cell) {
  const write = (mark) => change("PUT", "cells", { cell: cell.id, mark: mark || null }, cell.id);
  const choice = (mark) =>
    element("button", { onclick: attempt(() => write(mark)) }, String(mark ?? capital(word("paper-empty"))));
  const numbers = [...new Set([...cell.fitting, cell.mark ?? []].flat())].sort((one, other) => one - other);
  askThis(
    cell.name,
    () => draw(cell.id),
    element("div", { class: "row paper-numbers" }, [...numbers, null].map(choice)),
    numberForm(`${capital(cell.name)}. ${word("paper-other")}`, 0, HIGHEST_NUMBER, write),
  );
  // A phone's keyboard would cover the numbers that are on offer.
  if (matchMedia("(pointer: coarse)").matches) find("h3", asking).focus();
  else focusQuestion();
}

const onTap = (cell) =>
  attempt(() =>
    takesNumber(cell)
      ? askNumber(cell)
      : change("PUT", "cells", { cell: cell.id, mark: cell.mark ? null : 1 }, cell.id),
  );

/** The keyboard goes back to the cell that was tapped, or else to the question. */
function draw(tapped) {
  const { sheet, picture } = open;
  summary.textContent = sheet.summary;
  said.textContent = sheet.said.replace(sheet.summary, "").trim();
  showQuestion(sheet.question);
  refill(pair, sheetDrawing(sheet, tapped, onTap), sheetPhoto(sheet, picture));
  if (tapped) find(`[data-key="${tapped}"]`, pair).focus({ preventScroll: true });
  else focusQuestion();
}

function tell(...parts) {
  hush();
  speak(parts.join(" ").trim());
}

async function change(method, part, body, tapped) {
  const during = open;
  const sheet = await ask(method, `paper/${part}?sheet=${during.sheet.id}`, body);
  if (open !== during) return;
  if (sheet.ending) return during.onEnd(sheet.ending);
  during.sheet = sheet;
  draw(tapped);
  tell(sheet.said, tapped ? "" : sheet.reading);
}

/** `onEnd` is given "enter", "again" or "done". */
export function startCheck(sheet, onEnd) {
  open = { sheet, picture: sheet.picture, onEnd };
  draw();
  tell(sheet.said, sheet.reading);
}

export function endCheck() {
  open = null;
  pair.replaceChildren();
}

/** A digit answers the question, and the pad's point reads it again. Tells whether the key was used. */
export function takeKey({ code, key, target, repeat }) {
  if (!open || target.matches("input")) return false;
  if (code === "NumpadDecimal" && target.matches("h3")) {
    tell(open.sheet.said, open.sheet.reading);
    return true;
  }
  // With Num Lock off, a pad's digits arrive as arrows.
  const digit = /^Numpad(\d)$/.exec(code)?.[1] ?? /^\d$/.exec(key)?.[0];
  if (digit && !repeat) find(`[data-number="${digit}"]`, asking)?.click();
  return Boolean(digit);
}
