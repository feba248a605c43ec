// A picture with readings drawn over it: the live table, or an uploaded photo.

import { faceName } from "./cards.js";
import { dieName } from "./dice.js";
import { element, find, placed, shape } from "./dom.js";
import { word } from "./words.js";

// A box is a little wider than its die, so as not to hide the edge.
const BOX_MARGIN = 1.15;
// Picture widths: a card that has moved less than this is still the one that a foul names.
const SAME_PLACE = 0.03;

export function outlineDrawing(points, kind = "") {
  return shape(
    "svg",
    { class: `outline ${kind}`, viewBox: "0 0 1 1", preserveAspectRatio: "none", "aria-hidden": "true" },
    shape("polygon", { points: points.join(" ") }),
  );
}

function trayMarks(tray) {
  const middle = tray.reduce((sum, [x]) => sum + x, 0) / tray.length;
  const below = Math.min(0.97, Math.max(...tray.map(([, y]) => y)) + 0.02);
  const tag = placed(element("span", { class: "tag" }, word("tray")), middle, below);
  return [outlineDrawing(tray, "tray-outline"), tag];
}

const looksOf = (reading, atFault) => `${reading.sure ? "" : "unsure"} ${atFault ? "foul" : ""}`;
const signsOf = (reading, atFault) => `${reading.sure ? "" : "?"}${atFault ? "!" : ""}`;

function dieMark(die, atFault, onDie) {
  const mark = element(
    "div",
    { class: `mark ${looksOf(die, atFault)}`, title: dieName(die), onclick: () => onDie?.(die) },
    element("span", { class: "tag" }, `${die.value}${signsOf(die, atFault)}`),
  );
  mark.style.width = `${die.size * BOX_MARGIN * 100}%`;
  return placed(mark, die.x, die.y);
}

function cardMarks(card, atFault, onCard) {
  const side = card.face === "back" ? "face-down" : "";
  const outline = outlineDrawing(card.corners, `card-outline ${side} ${looksOf(card, atFault)}`);
  outline.onclick = () => onCard?.(card);
  const label = `${card.face === "back" ? "" : faceName(card.face)}${signsOf(card, atFault)}`;
  const tag = element("span", { class: `tag card-tag ${looksOf(card, atFault)}` }, label);
  const top = Math.max(0.03, Math.min(card.y, ...card.corners.map(([, y]) => y)));
  return label ? [outline, placed(tag, card.x, top)] : [outline];
}

export async function showPicture(viewer, address) {
  const image = find("img", viewer);
  image.src = address;
  await image.decode();
  viewer.style.setProperty("--aspect", image.naturalWidth / image.naturalHeight);
}

export function drawMarks(viewer, { table, tray = null, fouls = [] }, { onDie, onCard } = {}) {
  // A foul names a die by its colour.
  const faultyDice = fouls.flatMap((foul) => foul.dice.map((die) => die.colour));
  const faultyCards = fouls.flatMap((foul) => foul.cards ?? []);
  const isFaulty = (card) => faultyCards.some(({ x, y }) => Math.hypot(x - card.x, y - card.y) < SAME_PLACE);
  find(".marks", viewer).replaceChildren(
    ...(tray ? trayMarks(tray) : []),
    ...table.cards.flatMap((card) => cardMarks(card, isFaulty(card), onCard)),
    ...table.dice.map((die) => dieMark(die, faultyDice.includes(die.colour), onDie)),
  );
}
