// What Beverbende brings to the page. `../../kit.js` explains each entry.

import { cardDrawing } from "../../cards.js";
import { drawScorePad } from "./score-pad.js";
import { drawTable } from "./table.js";

const isAided = (state) => state.memory_aid.length > 0;

export default {
  picture: () => [null, "2", "ruil"].map(cardDrawing),
  pieces: "cards",
  fromMemory: true,
  childLesson: { cards: "3" },
  inquiries: (state) => (state.mode === "scores" ? [] : ["discard", ...(isAided(state) ? ["row"] : [])]),
  seatNotes: ({ beverbende }, seat) => (beverbende?.knocker === seat ? ["seat-knocked"] : []),
  drawTable: (table) => (table.mode === "scores" ? drawScorePad(table) : drawTable(table)),
  drawnBesideCamera: isAided,
};
