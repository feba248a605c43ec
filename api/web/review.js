// After a game: the scores over time, and each player's costliest decisions.

import { ask } from "./api.js";
import { element, shape } from "./dom.js";
import { nameOf } from "./names.js";
import { entry, openReading } from "./reading.js";
import { word } from "./words.js";

const PLOT = { left: 36, right: 440, top: 12, bottom: 206 };
// Lines differ in dashes as well as in colour.
const DASHES = ["", "9 5", "2 5", "12 4 2 4", "5 9", "16 9"];

const lineStyle = (seat) => ({ class: `series series-${seat}`, "stroke-dasharray": DASHES[seat] || null });

function gridStep(highest) {
  return [1, 2, 5, 10, 20, 50, 100].find((step) => highest / step <= 5) ?? 200;
}

function chart(scores, roundEnds) {
  const series = scores.map(([, totals]) => totals);
  const step = gridStep(Math.max(1, ...series.flat()));
  const highest = Math.ceil(Math.max(1, ...series.flat()) / step) * step;
  const last = Math.max(1, series[0].length - 1);
  const x = (at) => PLOT.left + ((PLOT.right - PLOT.left) * at) / last;
  const y = (points) => PLOT.bottom - ((PLOT.bottom - PLOT.top) * points) / highest;
  const levels = Array.from({ length: highest / step + 1 }, (_, at) => at * step);
  return shape(
    "svg",
    { class: "chart", viewBox: "0 0 450 228", role: "img", "aria-label": word("chart") },
    levels.flatMap((level) => [
      shape("path", { class: "grid", d: `M${PLOT.left} ${y(level)}H${PLOT.right}` }),
      shape("text", { x: PLOT.left - 6, y: y(level) + 4, "text-anchor": "end" }, String(level)),
    ]),
    roundEnds.map(({ at, round }) =>
      shape("text", { x: x(at), y: 224, "text-anchor": "middle" }, String(round)),
    ),
    series.map((totals, seat) =>
      shape("polyline", {
        ...lineStyle(seat),
        points: totals.map((sum, at) => `${x(at)},${y(sum)}`).join(" "),
      }),
    ),
  );
}

function legendEntry([name, totals], seat, roundEnds) {
  const sample = shape("path", { ...lineStyle(seat), d: "M2 6h40" });
  return entry(
    shape("svg", { class: "sample", viewBox: "0 0 44 12", "aria-hidden": "true" }, sample),
    element("strong", {}, `${name}:`),
    element("span", { class: "quiet" }, roundEnds.map(({ at }) => totals[at]).join(", ")),
  );
}

function decisionsOf(name, decisions) {
  const entries = decisions.length
    ? decisions.map(({ text }) => entry(text))
    : entry(word("review-flawless"));
  const title = word("review-decisions", { name });
  return element(
    "div",
    { role: "group", "aria-label": title },
    element("h3", {}, title),
    element("ol", { class: "lines" }, entries),
  );
}

/** The elements of a review. `named` gives a seat's name. A game of scores alone has no decisions to judge. */
export function reviewParts({ timeline, decisions }, mode, named) {
  // A paper sheet has no score until its player reports one.
  const players = Object.keys(timeline[0]?.scores ?? {}).filter((name) =>
    timeline.every(({ scores }) => name in scores),
  );
  const scores = players.map((player) => [named(player), timeline.map((moment) => moment.scores[player])]);
  const roundEnds = timeline
    .map(({ round }, at) => ({ round, at }))
    .filter(({ round, at }) => round > 0 && timeline[at + 1]?.round !== round);
  const legend = element(
    "ul",
    { class: "legend" },
    scores.map((each, seat) => legendEntry(each, seat, roundEnds)),
  );
  const overTime = scores.length > 0 && [element("h3", {}, word("chart")), chart(scores, roundEnds), legend];
  const judged = mode === "scores" ? [] : Object.entries(decisions);
  return [overTime, judged.map(([player, own]) => decisionsOf(named(player), own))];
}

export async function openReview(mode) {
  openReading(word("review"), ...reviewParts(await ask("GET", "review"), mode, nameOf));
}
