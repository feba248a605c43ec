// Clever's dice where there is no camera: the throw, the dice picked, and the tray.

import { acting } from "../../actions.js";
import { dieDrawing, dieName } from "../../dice.js";
import { element } from "../../dom.js";
import { word } from "../../words.js";

function dieButton(die, player) {
  const attributes = { class: "piece", "data-open": die.open, "data-key": die.colour };
  const onclick = acting("taps", { player, target: die.colour });
  const name = element("span", {}, dieName(die));
  const fits = die.open && element("span", { class: "unseen" }, `, ${word("cell-open-nothing")}`);
  return element("button", { ...attributes, onclick }, dieDrawing(die), name, fits);
}

function zone(place, title, dice, player) {
  const lying = dice.filter((die) => die.place === place).sort((one, other) => one.field - other.field);
  return element(
    "div",
    { class: `zone ${place}`, role: "group", "aria-label": title },
    element("h3", {}, title),
    element(
      "div",
      { class: "pieces" },
      lying.map((die) => dieButton(die, player)),
    ),
  );
}

export function drawTable({ view: { dice, roll }, player }) {
  return element(
    "div",
    { class: "felt dice-table" },
    dice.some((die) => die.place === "loose") && zone("loose", word("roll", { number: roll }), dice, player),
    zone("field", word("picked"), dice, player),
    zone("tray", word("tray"), dice, player),
  );
}
