// A card as a small drawing of our own, and by name.

import { element, shape } from "./dom.js";
import { word } from "./words.js";

export const FACES = [..."0123456789", "spiek", "ruil", "trek2x"];

// On a card of 50 by 72.
const ACTIONS = {
  spiek: "M8 36q17-22 34 0-17 22-34 0zM25 31a5 5 0 1 0 .01 0",
  ruil: "M11 28h27l-7-7M39 44H12l7 7",
  trek2x: "M11 27h17v26H11zM20 22v-3h19v27h-6M19.5 36v8M15.5 40h8",
};
const WAVES = "M11 26q3.5-5 7 0t7 0 7 0 7 0M11 37q3.5-5 7 0t7 0 7 0 7 0M11 48q3.5-5 7 0t7 0 7 0 7 0";

export const faceName = (face) => (/^\d$/.test(face) ? face : word(`face-${face ?? "down"}`));

/** With null, the back. */
export function cardDrawing(face) {
  const kind = face in ACTIONS ? "action" : FACES.includes(face) ? "number" : "back";
  const drawing = shape(
    "svg",
    { viewBox: "0 0 50 72" },
    shape("rect", { x: 3.5, y: 3.5, width: 43, height: 65, rx: 3.5 }),
    kind === "number"
      ? shape("text", { x: 25, y: 49, "text-anchor": "middle" }, face)
      : shape("path", { d: ACTIONS[face] ?? WAVES }),
  );
  return element("span", { class: `card ${kind}`, "aria-hidden": "true" }, drawing);
}
