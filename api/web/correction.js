// Puts a misread die or card right, with one tap on what it really is.

import { commanding } from "./actions.js";
import { ask } from "./api.js";
import { cardDrawing, faceName, FACES } from "./cards.js";
import { COLOURS, dieDrawing, dieName } from "./dice.js";
import { element, find, refill } from "./dom.js";
import { kitOf } from "./games/list.js";
import { attempt, openDialog } from "./notices.js";
import { capital, word } from "./words.js";

const VALUES = [1, 2, 3, 4, 5, 6];

const dialog = find("#correction");

function choice({ x, y }, change, drawing, name) {
  const onclick = attempt(async () => {
    await ask("POST", "corrections", { x, y, ...change });
    dialog.close();
  });
  return element("button", { class: "piece", onclick }, drawing, element("span", {}, name));
}

const group = (title, choices) =>
  element("fieldset", {}, element("legend", {}, title), element("div", { class: "pieces" }, choices));

function open(title, ...groups) {
  find("h2", dialog).textContent = title;
  refill(find("#correction-choices"), groups);
  openDialog(dialog);
}

export function correctDie(die, game) {
  const values = VALUES.map((value) => choice(die, { value }, dieDrawing({ ...die, value }), String(value)));
  const colours = (kitOf(game).dieColours ?? COLOURS)
    .filter((colour) => colour !== die.colour)
    .map((colour) =>
      choice(die, { colour }, dieDrawing({ ...die, colour }), capital(word(`colour-${colour}`))),
    );
  open(
    word("correct", { name: dieName(die) }),
    group(word("number"), values),
    group(word("colour"), colours),
  );
}

/** Without a camera: first which die, then what it shows. The referee's answer comes like any other. */
export function correctEnteredDie(dice) {
  const piece = (die, name, onclick) =>
    element("button", { class: "piece", onclick }, dieDrawing(die), element("span", {}, name));
  const chooseValue = (die) => {
    const valueButton = (value) =>
      piece({ ...die, value }, String(value), (event) => {
        dialog.close();
        return commanding(`correct ${die.colour} ${value}`)(event);
      });
    find("h2", dialog).textContent = word("correct", { name: dieName(die) });
    refill(find("#correction-choices"), group(word("number"), VALUES.map(valueButton)));
    find(".piece", dialog).focus();
  };
  const choices = dice.map((die) => piece(die, dieName(die), () => chooseValue(die)));
  open(word("correct-die"), group(word("correct-which"), choices));
}

export function correctCard(card) {
  const faces = FACES.map((face) => choice(card, { face }, cardDrawing(face), faceName(face)));
  const name = word("card", { face: faceName(card.face) });
  open(word("correct", { name }), group(word("really"), faces));
}
