// What Clever brings to the page. `../../kit.js` explains each entry.

import { dieDrawing } from "../../dice.js";
import { hasWord } from "../../words.js";
import { showSheet } from "./sheet.js";
import { rewardSymbol } from "./symbols.js";
import { drawTable } from "./table.js";

const sheets = ({ clever }) => Object.keys(clever?.sheets ?? {});

const thrown = ({ clever }) => clever?.dice.filter((die) => die.value) ?? [];

/** The throw, or after it the tray, with any other die that can be entered. */
function diceToChoose(state) {
  const dice = thrown(state);
  const place = dice.some((die) => die.place === "loose") ? "loose" : "tray";
  return dice.some((die) => die.open) ? dice.filter((die) => die.place === place || die.open) : [];
}

export default {
  picture: () =>
    Object.entries({ yellow: 5, turquoise: 3, pink: 6 }).map(([colour, value]) =>
      dieDrawing({ colour, value }),
    ),
  pieces: "dice",
  dieColours: ["white", "yellow", "turquoise", "blue", "brown", "pink"],
  hasTray: true,
  personRoles: (mode) => (mode === "screen" ? ["person"] : ["kept", "paper"]),
  coachPlays: () => true,
  inquiries: (state) => [
    "throw",
    "tray",
    ...(sheets(state).length ? ["sheet"] : []),
    ...(state.mode === "camera" ? ["where"] : []),
  ],
  seatNotes: (state, seat) => (state.clever && !sheets(state).includes(seat) ? ["seat-paper"] : []),
  drawTable,
  diceToChoose,
  enteredDice: (state) => (state.mode === "entry" ? thrown(state) : []),
  sheets,
  showSheet,
  termSymbol: (key) => hasWord(`reward-${key}`) && rewardSymbol(key),
};
