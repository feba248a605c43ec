// A kept sheet of Clever. The server says which cells are open, and what a tap on one means.

import { commanding } from "../../actions.js";
import { ask } from "../../api.js";
import { dieDrawing, dieName } from "../../dice.js";
import { element, refill, whenChanged } from "../../dom.js";
import { capital, word } from "../../words.js";
import { areaDrawing, NUMERALS } from "./areas.js";
import { rewardName, rewardSymbol } from "./symbols.js";

const TRACKS = ["reroll", "joker", "extra"];

let blank = null;
let latest = null;

const drawn = (label, kind, ...content) =>
  element("div", { class: kind, role: "img", "aria-label": label }, ...content);

function fieldsDrawing(dice) {
  const fields = NUMERALS.map((numeral, at) => {
    const die = dice.find((each) => each.field === at + 1);
    const label = `${word("field", { number: at + 1 })}: ${die ? dieName(die) : word("empty")}`;
    return drawn(label, "die-field", die ? dieDrawing(die) : numeral);
  });
  return element("div", { class: "die-fields" }, fields);
}

function roundsDrawing({ round, rounds }) {
  const boxes = Array.from({ length: rounds }, (_, at) =>
    element(
      "span",
      { class: at + 1 === round ? "now" : at + 1 < round && "past" },
      String(at + 1),
      at in blank.round_rewards && rewardSymbol(blank.round_rewards[at]),
    ),
  );
  return drawn(word("round", { number: round, total: rounds }), "rounds", boxes);
}

function trackDrawing(track, slots, numbered) {
  const printOf = (at) => (track !== "joker" ? "" : String((numbered && blank.jokers[at]) || "?"));
  const circles = Array.from({ length: blank.track_slots }, (_, at) =>
    element("span", { class: `slot ${slots[at] ?? ""}`, "data-print": printOf(at) }),
  );
  const left = slots.filter((slot) => slot === "earned").length;
  return element(
    "button",
    {
      class: "track",
      "data-key": track,
      "aria-label": `${capital(rewardName(track))}: ${left}`,
      onclick: commanding(`what ${track}`),
    },
    rewardSymbol(track),
    circles,
    element("span", { class: "end", "aria-hidden": "true" }, rewardSymbol(blank.track_bonuses[track])),
  );
}

function totals(sheet, score, player) {
  const foxes = `${word("foxes", { number: sheet.foxes })} · ${word("points", { number: score.foxes })}`;
  return element(
    "div",
    { class: "totals" },
    element("button", { "data-key": "fox", onclick: commanding("what fox") }, rewardSymbol("fox"), foxes),
    element(
      "button",
      { "data-key": "total", onclick: commanding(`score ${player}`) },
      element("strong", {}, `${word("total")} ${score.total}`),
    ),
  );
}

const draw = whenChanged((container, player, sheet, dice, standing, numbered) => {
  const score = standing.scores[player];
  const areas = Object.entries(blank.areas).map(([area, printed]) =>
    areaDrawing(area, printed, sheet, player, score[area]),
  );
  const tracks = TRACKS.map((track) => trackDrawing(track, sheet.tracks[track], numbered));
  const head = element("div", { class: "sheet-head" }, fieldsDrawing(dice), roundsDrawing(standing), tracks);
  refill(container, element("div", { class: "sheet" }, head, areas, totals(sheet, score, player)));
});

export async function showSheet(container, state, player) {
  latest = { state, player };
  blank ??= await ask("GET", "sheet");
  if (latest.state !== state || latest.player !== player) return;
  const sheet = state.clever?.sheets[player];
  if (!sheet) return;
  const dice = [player, null].includes(state.clever.active)
    ? state.clever.dice.filter((die) => die.field)
    : [];
  draw(container, player, sheet, dice, state.standing, state.rules.joker === "printed");
}
