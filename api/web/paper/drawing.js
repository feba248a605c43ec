// What was read on a paper sheet, drawn with each cell where it is printed. A cell is a button.

import { element, placed, shape } from "../dom.js";
import { capital, word } from "../words.js";

const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };
// A cell that lies this many times as far aside as ahead is not in an arrow's direction.
const ASIDE_WEIGHT = 3;

export const takesNumber = (cell) => cell.printed === null;

/** The part of the sheet that holds points, in millimetres. */
function extentOf({ panels }) {
  const edges = (side) => panels.map(({ box }) => box[side]);
  const [left, top] = [0, 1].map((side) => Math.min(...edges(side)) - 1);
  const [right, bottom] = [2, 3].map((side) => Math.max(...edges(side)) + 1);
  return { left, top, width: right - left, height: bottom - top };
}

function framed(extent, attributes, ...children) {
  const frame = element("div", attributes, ...children);
  frame.style.aspectRatio = `${extent.width} / ${extent.height}`;
  return frame;
}

function laid(node, extent, [left, top, right, bottom]) {
  node.style.width = `${((right - left) / extent.width) * 100}%`;
  node.style.height = `${((bottom - top) / extent.height) * 100}%`;
  return placed(node, (left - extent.left) / extent.width, (top - extent.top) / extent.height);
}

const overCell = (node, extent, { x, y }) => laid(node, extent, [x - 3, y - 3, x + 3, y + 3]);
const flagOf = (cell) => (cell.doubtful ? "doubt" : cell.slip ? "slip" : null);

function cellButton(cell, isStop, onTap) {
  const crossed = !takesNumber(cell) && cell.mark !== null;
  const holds = crossed ? word("paper-crossed") : (cell.mark ?? word("paper-empty"));
  const flag = flagOf(cell);
  const label = [capital(cell.name), holds, flag && word(`paper-${flag}`)].filter((part) => part !== null);
  return element(
    "button",
    {
      class: takesNumber(cell) ? "paper-cell written" : "paper-cell",
      "aria-label": label.join(", "),
      "data-key": cell.id,
      "data-flag": flag,
      tabindex: isStop ? 0 : -1,
      onclick: onTap(cell),
    },
    String(cell.printed ?? cell.mark ?? ""),
    crossed && shape("svg", { viewBox: "0 0 10 10" }, shape("path", { d: "M1.5 1.5l7 7m0-7l-7 7" })),
  );
}

function neighbour(cells, from, [across, down]) {
  const ahead = (cell) => (cell.x - from.x) * across + (cell.y - from.y) * down;
  const aside = (cell) => Math.abs((cell.x - from.x) * down + (cell.y - from.y) * across);
  const cost = (cell) => ahead(cell) + ASIDE_WEIGHT * aside(cell);
  return cells.filter((cell) => ahead(cell) > 1).sort((one, other) => cost(one) - cost(other))[0];
}

/** The drawing is one stop for Tab, and the arrows move within it. `onTap` makes a cell's handler. */
export function sheetDrawing(sheet, stopAt, onTap) {
  const extent = extentOf(sheet);
  const stop = stopAt ?? (sheet.cells.find(flagOf) ?? sheet.cells[0]).id;
  const grounds = sheet.panels.map(({ area, box }) =>
    laid(element("div", { class: "paper-panel", "data-area": area }), extent, box),
  );
  const buttons = sheet.cells.map((cell) =>
    overCell(cellButton(cell, cell.id === stop, onTap), extent, cell),
  );
  const onkeydown = (event) => {
    const arrow = ARROWS[event.code];
    const next = arrow && neighbour(sheet.cells, sheet.cells[buttons.indexOf(event.target)], arrow);
    if (!next) return;
    event.preventDefault();
    const button = buttons[sheet.cells.indexOf(next)];
    [event.target.tabIndex, button.tabIndex] = [-1, 0];
    button.focus();
  };
  const attributes = { class: "paper-frame", role: "group", "aria-label": word("paper-read"), onkeydown };
  return framed(extent, attributes, grounds, buttons);
}

/** The same part of the straightened photo, with a ring around each doubt and slip. */
export function sheetPhoto(sheet, picture) {
  const extent = extentOf(sheet);
  const photo = element("img", { src: picture, alt: word("paper-picture") });
  const ring = (cell) => overCell(element("i", { "data-flag": flagOf(cell) }), extent, cell);
  const whole = laid(photo, extent, [0, 0, sheet.width, sheet.height]);
  return framed(extent, { class: "paper-frame" }, whole, sheet.cells.filter(flagOf).map(ring));
}
