// Each player's wins and best score: one table for each game that has been finished.

import { element, refill } from "../dom.js";
import { word } from "../words.js";

const COLUMNS = ["played", "wins", "best"];

/** The page's voice reads only what the keyboard reaches, and no column's heading. */
function playerRow(record) {
  const spoken = COLUMNS.map((column) => `${word(`records-${column}`)}: ${record[column]}`);
  return element(
    "tr",
    { tabindex: 0, "aria-label": [record.name, ...spoken].join(". ") },
    element("th", { scope: "row" }, record.name),
    COLUMNS.map((column) => element("td", {}, String(record[column]))),
  );
}

function gameTable(game, records) {
  const headings = ["player", ...COLUMNS].map((key) =>
    element("th", { scope: "col" }, word(`records-${key}`)),
  );
  const title = element("h3", { id: `records-${game}` }, word(`game-${game}`));
  return element(
    "div",
    { role: "group", "aria-labelledby": title.id },
    title,
    element(
      "table",
      {},
      element("thead", {}, element("tr", {}, headings)),
      element("tbody", {}, records.map(playerRow)),
    ),
  );
}

export function showRecords(container, records) {
  const games = [...new Set(records.map(({ game }) => game))];
  const tableOf = (game) =>
    gameTable(
      game,
      records.filter((record) => record.game === game),
    );
  refill(container, games.map(tableOf));
}
