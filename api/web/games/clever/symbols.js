// The symbols of the sheet. Each area has a shape as well as a colour, and so has its bonus.

import { element, shape } from "../../dom.js";
import { icon } from "../../icons.js";
import { word } from "../../words.js";

const SHAPES = {
  yellow: "M12 1l11.5 21H.5z",
  turquoise: "M12 0l12 12-12 12L0 12z",
  blue: "M12 1.5a10.5 10.5 0 1 0 .01 0z",
  brown: "M2.5 2.5h19v19h-19z",
  pink: "M12 23C-5 11 1 1 7 1.5q3 0 5 3 2-3 5-3C23 1 29 11 12 23z",
  any: "M6 1.5h12L24 12l-6 10.5H6L0 12z",
};

export const rewardName = (reward) => word(`reward-${reward}`);

export function areaShape(area, mark = "") {
  return shape(
    "svg",
    { class: `symbol shape ${area}`, viewBox: "0 0 24 24", "aria-hidden": "true" },
    shape("path", { d: SHAPES[area] }),
    shape("text", { x: 12, y: area === "yellow" ? 20 : 17, "text-anchor": "middle" }, mark),
  );
}

export function rewardSymbol(reward) {
  const drawing = reward in SHAPES ? areaShape(reward, "?") : icon(reward);
  return element("span", { class: `reward ${reward}`, title: rewardName(reward) }, drawing);
}
