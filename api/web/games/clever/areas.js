// The five areas of a sheet, arranged as printed. Each is one tab stop, and arrow keys go from cell to cell.

import { acting, commanding } from "../../actions.js";
import { element, findAll } from "../../dom.js";
import { capital, word } from "../../words.js";
import { areaShape, rewardName, rewardSymbol } from "./symbols.js";

export const NUMERALS = ["I", "II", "III"];
const BLUE_MIDDLE = 7;

const print = (kind, ...content) => element("span", { class: kind, "aria-hidden": "true" }, ...content);
const bonusPrint = (bonus) => print("bonus", bonus && rewardSymbol(bonus));

function cellName(cell, sheet) {
  const [area, ...place] = cell.id.split(" ");
  const kind = area === "blue" ? place[0] : place.length > 1 ? "grid" : "row";
  const crossed = sheet.crossed.includes(cell.id);
  return [
    word(`cell-${kind}`, { row: place[0], number: place.at(-1) }),
    area === "brown" && word("cell-shows", { number: cell.number }),
    cell.shaded && word(`cell-shaded-${area}`),
    crossed && word("cell-crossed"),
    sheet.lost.includes(cell.id) && word("cell-lost"),
    cell.id in sheet.written && word("cell-written", { number: sheet.written[cell.id] }),
    cell.id in sheet.open && word(`cell-open-${sheet.open[cell.id]}`),
    cell.factor && word("cell-factor", { number: cell.factor }),
    cell.bonus && rewardName(cell.bonus),
  ]
    .filter(Boolean)
    .join(", ");
}

function cellButton(cell, sheet, player) {
  const looks = {
    shaded: cell.shaded,
    crossed: sheet.crossed.includes(cell.id),
    lost: sheet.lost.includes(cell.id),
    written: cell.id in sheet.written,
  };
  return element(
    "button",
    {
      class: ["cell", ...Object.keys(looks).filter((look) => looks[look])].join(" "),
      "data-open": sheet.open[cell.id],
      "data-key": cell.id,
      "aria-label": capital(cellName(cell, sheet)),
      tabindex: -1,
      onclick: acting("taps", { player, target: cell.id }),
    },
    print("face", String(sheet.written[cell.id] ?? cell.number ?? "")),
  );
}

const scalePrint = (scale) => scale.map((points) => print("points", String(points)));

const LAYOUTS = {
  yellow: ({ rows, scale }, draw) => [
    print("edge"),
    ...scalePrint(scale),
    ...rows.flatMap((cells, at) => [
      print("edge", NUMERALS[at]),
      ...cells.map(draw),
      ...(cells[0].bonus ? [print("edge"), ...cells.map((cell) => bonusPrint(cell.bonus))] : []),
    ]),
  ],
  turquoise: ({ rows, scale, row_bonuses, column_bonuses }, draw) => [
    ...scalePrint(scale),
    print("edge"),
    ...rows.flatMap((cells, at) => [...cells.map(draw), bonusPrint(row_bonuses[at])]),
    ...column_bonuses.map(bonusPrint),
  ],
  blue: ({ rows: [cells] }, draw) => {
    const side = cells.length / 2;
    const around = (parts, middle) => [...parts.slice(0, side), middle, ...parts.slice(side)];
    return [
      ...around(scalePrint(cells.map((cell) => cell.points)), print("edge")),
      ...around(cells.map(draw), print("middle", String(BLUE_MIDDLE))),
      ...around(
        cells.map((cell) => bonusPrint(cell.bonus)),
        print("edge"),
      ),
    ];
  },
  brown: ({ rows: [cells], scale }, draw) => [
    ...scalePrint(scale),
    ...cells.map(draw),
    ...cells.map((cell) => bonusPrint(cell.bonus)),
  ],
  pink: ({ rows: [cells] }, draw) => [
    ...cells.map((cell) => print("points", cell.factor ? `×${cell.factor}` : "½")),
    ...cells.map(draw),
    ...cells.map((cell) => bonusPrint(cell.bonus)),
  ],
};

function moveFocus(event, columns) {
  const cells = findAll(".cell", event.currentTarget);
  const at = cells.indexOf(event.target);
  const steps = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -columns, ArrowDown: columns };
  const to = { Home: 0, End: cells.length - 1 }[event.key] ?? at + steps[event.key];
  if (Number.isNaN(to) || event.code.startsWith("Numpad")) return;
  event.preventDefault();
  cells[to]?.focus();
}

export function areaDrawing(area, printed, sheet, player, points) {
  const name = capital(word(`colour-${area}`));
  const parts = LAYOUTS[area](printed, (cell) => cellButton(cell, sheet, player));
  const cells = parts.filter((part) => part.matches(".cell"));
  const makeStop = (stop) => cells.forEach((cell) => (cell.tabIndex = cell === stop ? 0 : -1));
  makeStop(cells.find((cell) => cell.dataset.open) ?? cells[0]);
  const grid = element("div", { class: "cells", role: "toolbar", "aria-label": name }, parts);
  grid.onkeydown = (event) => moveFocus(event, printed.rows[0].length);
  grid.addEventListener("focusin", ({ target }) => makeStop(target));
  const title = element(
    "button",
    { class: "area-title", "data-key": area, onclick: commanding(`sheet ${player} ${area}`) },
    areaShape(area),
    element("span", {}, name, " "),
    area === "blue" && element("small", { "aria-hidden": "true" }, word("blue-print")),
    element("strong", {}, word("points", { number: points })),
  );
  return element("div", { class: `area ${area}` }, title, grid);
}
