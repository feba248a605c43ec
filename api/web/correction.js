// Puts a misread die or card right, with one tap on what it really is.

import { ask } from "./api.js";
import { cardDrawing, faceName, FACES } from "./cards.js";
import { COLOURS, dieDrawing, dieName } from "./dice.js";
import { element, find, refill } from "./dom.js";
import { kitOf } from "./games/list.js";
import { attempt, openDialog } from "./notices.js";
import { capital, word } from "./words.js";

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

function open(name, ...groups) {
  find("h2", dialog).textContent = word("correct", { name });
  refill(find("#correction-choices"), groups);
  openDialog(dialog);
}

export function correctDie(die, game) {
  const values = [1, 2, 3, 4, 5, 6].map((value) =>
    choice(die, { value }, dieDrawing({ ...die, value }), String(value)),
  );
  const colours = (kitOf(game).dieColours ?? COLOURS)
    .filter((colour) => colour !== die.colour)
    .map((colour) =>
      choice(die, { colour }, dieDrawing({ ...die, colour }), capital(word(`colour-${colour}`))),
    );
  open(dieName(die), group(word("number"), values), group(word("colour"), colours));
}

export function correctCard(card) {
  const faces = FACES.map((face) => choice(card, { face }, cardDrawing(face), faceName(face)));
  open(word("card", { face: faceName(card.face) }), group(word("really"), faces));
}
