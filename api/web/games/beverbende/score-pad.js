// The score pad of a game in which only the points are kept: a column for each player, a row for each round.

import { element } from "../../dom.js";
import { icon } from "../../icons.js";
import { nameOf } from "../../names.js";
import { word } from "../../words.js";

function roundRow(number, { view, seats, standing }) {
  const underWay = number === standing.round && !standing.finished;
  const starts = (seat) => seat === view.starter && element("small", {}, word("pad-starts"));
  const points = (seat) =>
    underWay ? (view.totals[seat] ?? starts(seat)) : standing.scores[seat].rounds[number - 1];
  return element(
    "tr",
    { "aria-current": underWay && "true" },
    element("th", { scope: "row" }, String(number)),
    seats.map((seat) => element("td", {}, points(seat))),
  );
}

function totalRow({ seats, standing }) {
  const totals = seats.map((seat) => standing.scores[seat].total);
  const leads = (total) => total === Math.min(...totals) && total < Math.max(...totals);
  const crown = () => [icon("winner"), element("span", { class: "unseen" }, `${word("pad-lead")}: `)];
  return element(
    "tr",
    {},
    element("th", { scope: "row" }, word("pad-total")),
    totals.map((total) => element("td", {}, leads(total) && crown(), String(total))),
  );
}

export function drawScorePad(table) {
  const heads = [word("pad-round"), ...table.seats.map(nameOf)];
  const rounds = Array.from({ length: table.standing.rounds }, (_, at) => roundRow(at + 1, table));
  const pad = element(
    "table",
    {},
    element(
      "thead",
      {},
      element(
        "tr",
        {},
        heads.map((head) => element("th", { scope: "col" }, head)),
      ),
    ),
    element("tbody", {}, rounds),
    element("tfoot", {}, totalRow(table)),
  );
  return element(
    "div",
    { class: "score-pad", role: "group", tabindex: 0, "aria-label": word("scores") },
    pad,
  );
}
