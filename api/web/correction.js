// Puts a misread die right.

import { ask } from "./api.js";
import { COLOURS, dieDrawing, dieName } from "./dice.js";
import { element, find } from "./dom.js";
import { attempt, openDialog } from "./notices.js";
import { word } from "./words.js";

function valueChoice(value, die) {
  const radio = element("input", { type: "radio", name: "value", value, "aria-label": value });
  radio.checked = radio.autofocus = value === die.value;
  return element("label", {}, dieDrawing({ value, colour: die.colour }), radio);
}

export function openCorrection(die) {
  const dialog = find("#correction");
  const form = find("form", dialog);
  find("h2", dialog).textContent = word("correct", { name: dieName(die) });
  find("#correction-values").replaceChildren(...[1, 2, 3, 4, 5, 6].map((value) => valueChoice(value, die)));
  form.elements.colour.replaceChildren(
    ...COLOURS.map((colour) => new Option(word(`colour-${colour}`), colour)),
  );
  form.elements.colour.value = die.colour;

  form.onsubmit = attempt(async () => {
    const value = Number(form.elements.value.value);
    const colour = form.elements.colour.value;
    // A corrected colour is learned, so it is sent only when it was changed.
    await ask("POST", "corrections", {
      x: die.x,
      y: die.y,
      value,
      colour: colour === die.colour ? null : colour,
    });
    dialog.close();
  });
  openDialog(dialog);
}
