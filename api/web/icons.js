// Line drawings on a grid of 24, in the colour of the text beside them.

import { shape } from "./dom.js";

const PATHS = {
  back: "M14 6l-6 6 6 6",
  camera: "M3 8h4l2-3h6l2 3h4v11H3zM12 9.5a3.5 3.5 0 1 0 .01 0",
  close: "M6 6l12 12M18 6L6 18",
  add: "M12 5v14M5 12h14",
  entry: "M4 20l1-5L16 4l4 4L9 19zM14 6l4 4",
  extra: "M3 12h8M7 8v8M14 9l4-3v12",
  fox: "M3 3l6 5h6l6-5v10l-9 8-9-8zM8.5 12.5v.01M15.5 12.5v.01M12 17v.01",
  hint: "M9 18h6M10 21h4M9 15c0-2-3-3-3-6a6 6 0 0 1 12 0c0 3-3 4-3 6z",
  joker: "M7 2h10q5 0 5 5v10q0 5-5 5H7q-5 0-5-5V7q0-5 5-5zM9 9.5a3 3 0 1 1 3 3v1M12 17.5v.01",
  large: "M2 19L8 5l6 14M4.2 14h7.6M15 19l3.5-8 3.5 8M16.2 16.5h4.6",
  phone: "M8 2h8q2 0 2 2v16q0 2-2 2H8q-2 0-2-2V4q0-2 2-2zM11 18h2",
  repeat: "M4 9v6h4l5 4V5L8 9zM16.5 9a4 4 0 0 1 0 6M19 6a8 8 0 0 1 0 12",
  reroll: "M19 12a7 7 0 1 1-2.5-5.4M17.5 2.5v5h-5",
  scores: "M5 5v14M9.7 5v14M14.3 5v14M19 5v14M2 16L22 8",
  screen: "M3 5h18v12H3zM8 21h8M12 17v4",
  settings: "M3 7h10M19 7h2M3 17h2M11 17h10M16 4a3 3 0 1 0 .01 0M8 14a3 3 0 1 0 .01 0",
  turn: "M8 5l10 7-10 7z",
  undo: "M8 5L3 10l5 5M3 10h11a5 5 0 0 1 0 10h-3",
  winner: "M4 19L3 7l5 4 4-7 4 7 5-4-1 12z",
};

export const icon = (name) =>
  shape(
    "svg",
    { class: "icon", viewBox: "0 0 24 24", "aria-hidden": "true" },
    shape("path", { d: PATHS[name] }),
  );
