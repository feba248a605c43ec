// Beverbende's piles and rows, drawn as far as this device may know them.

import { acting } from "../../actions.js";
import { element } from "../../dom.js";
import { nameOf } from "../../names.js";
import { word } from "../../words.js";
import { cardDrawing, faceName } from "../../cards.js";

/** A screen reader says a focused card's name at once, so a card that may be secret is only drawn. */
const spokenName = (face, secret) => (face && secret ? word("face-secret") : faceName(face));

function cardButton(view, target, caption, face, secret = false) {
  const open = view.open.includes(target);
  const unseen = [spokenName(face, secret), open && word("cell-open-nothing")].filter(Boolean).join(", ");
  return element(
    "button",
    { class: "piece", "data-open": open, "data-key": target, onclick: acting("taps", { target }) },
    cardDrawing(face),
    element("span", {}, caption, element("span", { class: "unseen" }, `: ${unseen}`)),
  );
}

function piles(view, secret) {
  const caption = element(
    "span",
    {},
    word("drawn"),
    element("span", { class: "unseen" }, `: ${spokenName(view.drawn, secret)}`),
  );
  return element(
    "div",
    { class: "pieces piles" },
    cardButton(view, "pile", word("pile"), null),
    view.top && cardButton(view, "discard", word("discard"), view.top),
    view.drawn && element("div", { class: "piece drawn" }, cardDrawing(view.drawn), caption),
  );
}

function row(view, player, turn, secret) {
  const cards = view.rows[player].map((face, at) =>
    cardButton(view, `${player} ${at + 1}`, String(at + 1), face, secret),
  );
  return element(
    "div",
    { class: player === turn ? "zone moving" : "zone", role: "group", "aria-label": nameOf(player) },
    element("h3", {}, nameOf(player)),
    element("div", { class: "pieces" }, cards),
  );
}

export function drawTable({ view, seats, turn, secret }) {
  const rows = seats.filter((seat) => seat in view.rows).map((player) => row(view, player, turn, secret));
  return element("div", { class: "felt card-table" }, piles(view, secret), rows);
}
