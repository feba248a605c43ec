// The table: the live picture with its readings, or a drawing where there is no camera.

import { chooseCamera } from "./camera-choice.js";
import { cardDrawing, faceName } from "./cards.js";
import { correctCard, correctDie, correctEnteredDie } from "./correction.js";
import { dieDrawing, dieName } from "./dice.js";
import { element, find, refill, whenChanged } from "./dom.js";
import { hasDrawnTable, showDrawnTable } from "./drawn-table.js";
import { kitOf } from "./games/list.js";
import { attempt } from "./notices.js";
import { sourceName } from "./setup/cameras.js";
import { letTrayBeDragged } from "./tray-editor.js";
import { drawMarks } from "./viewer.js";
import { word } from "./words.js";

const TONES = { ready: "good", moving: "doubt", "hand-in-view": "doubt", starting: "plain", ended: "plain" };

export function showCondition(state) {
  find("#state").textContent = word(`state-${state}`);
  find("#state").dataset.tone = TONES[state] ?? "bad";
}

function readingButton(at, name, drawing, shown, onclick) {
  const attributes = { "data-key": at, "aria-label": word("correct", { name }), onclick };
  return element("button", attributes, drawing, shown);
}

const showReadings = whenChanged(({ dice, cards }, game) => {
  const faceUp = cards.filter((card) => card.face !== "back");
  const buttons = [
    ...dice.map((die, at) =>
      readingButton(at, dieName(die), dieDrawing(die), dieName(die), () => correctDie(die, game)),
    ),
    ...faceUp.map((card, at) => {
      const name = word("card", { face: faceName(card.face) });
      // A number card's drawing already shows its name.
      const shown = faceName(card.face) !== card.face && faceName(card.face);
      return readingButton(at, name, cardDrawing(card.face), shown, () => correctCard(card));
    }),
  ];
  refill(find("#readings"), buttons);
  const nothing = kitOf(game).pieces === "cards" ? "no-cards" : "no-dice";
  find("#readings-advice").textContent = word(buttons.length ? "correct-advice" : nothing);
});

const showMarks = whenChanged((readings, game) => {
  const onCard = (card) => card.face !== "back" && correctCard(card);
  drawMarks(find("#live"), readings, { onDie: (die) => correctDie(die, game), onCard });
  letTrayBeDragged(find("#live .tray-outline"), readings.tray);
});

const showEntryTools = whenChanged((dice, mayUseCamera) => {
  const button = (key, onclick) => element("button", { class: "small", "data-key": key, onclick }, word(key));
  refill(
    find("#entry-tools"),
    dice.length > 0 && button("correct-die", () => correctEnteredDie(dice)),
    mayUseCamera && button("use-camera", attempt(chooseCamera)),
  );
});

/** `player` is the one who taps. */
export function showTable(state, player) {
  const { source, game, table, tray, fouls } = state;
  const kit = kitOf(game);
  const camera = state.mode === "camera";
  showCondition(state.state);
  find("#state").hidden = find("#watching").hidden = !camera;
  find("#source-name").textContent = source ? sourceName(source) : "";
  // While cards move, the server goes on showing the last still picture, which the marks still fit.
  const fitting = ["ready", "hand-in-view", "ended", ...(kit.pieces === "cards" ? ["moving"] : [])];
  find("#live").classList.toggle("stale", !fitting.includes(state.state));
  showMarks({ table, tray: kit.hasTray ? tray : null, fouls }, game);
  showReadings(table, game);
  find("#drawn").hidden = !hasDrawnTable(state) || (camera && !kit.drawnBesideCamera(state));
  showDrawnTable(find("#drawn"), state, player);
  const entering = state.mode === "entry" && !state.standing?.finished;
  showEntryTools(entering ? kit.enteredDice(state) : [], entering && Boolean(kit.pieces));
}
