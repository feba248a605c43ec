// The table as the referee sees it: its state, the marks on the picture, and the dice as buttons.

import { openCorrection } from "./correction.js";
import { COLOURS, dieDrawing, dieName } from "./dice.js";
import { element, find, findAll, whenChanged } from "./dom.js";
import { sourceName } from "./setup.js";
import { drawMarks } from "./viewer.js";
import { word } from "./words.js";

const TONES = { ready: "good", moving: "doubt", "hand-in-view": "doubt", starting: "plain", ended: "plain" };
const WELCOME_THROW = [5, 2, 6, 3, 1, 4];

export function showCondition(state) {
  find("#state").textContent = word(`state-${state}`);
  find("#state").dataset.tone = TONES[state] ?? "bad";
}

// The buttons are reused, so that the keyboard's place survives a correction or a new throw.
const showDice = whenChanged((dice) => {
  const list = find("#dice");
  while (list.children.length < dice.length) list.append(element("li", {}, element("button")));
  for (const [at, button] of findAll("button", list).entries()) {
    const die = dice[at];
    if (die) {
      button.replaceChildren(dieDrawing(die), dieName(die));
      button.setAttribute("aria-label", word("correct", { name: dieName(die) }));
      button.onclick = () => openCorrection(die);
    } else {
      if (button === document.activeElement) find("#lying").focus({ preventScroll: true });
      button.parentElement.remove();
    }
  }
  find("#dice-advice").textContent = word(dice.length ? "correct-advice" : "no-dice");
});

const showMarks = whenChanged((readings) => drawMarks(find("#live"), readings, openCorrection));

export function showTable({ source, state, game, table, tray, fouls }) {
  const clever = game === "clever";
  showCondition(state);
  find("#source-name").textContent = source ? sourceName(source) : "";
  find("#welcome").hidden = Boolean(source);
  for (const part of findAll("#watching, #calls, #lying, #past")) part.hidden = !source;
  find("#mark-tray").hidden = !clever;
  find("#show-dice").hidden = !clever || !["camera", "browser"].includes(source?.kind);
  find("#live").classList.toggle("stale", !["ready", "hand-in-view", "ended"].includes(state));
  showMarks({ table, tray: clever ? tray : null, fouls });
  showDice(table.dice);
}

export function startTablePanel() {
  find("#welcome-dice").append(
    ...WELCOME_THROW.map((value, at) => dieDrawing({ value, colour: COLOURS[at] })),
  );
}
