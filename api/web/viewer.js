// A picture with readings drawn over it: the live table, or an uploaded photo.

import { dieName } from "./dice.js";
import { element, find, placed, shape } from "./dom.js";
import { word } from "./words.js";

// A box is a little wider than its die, so as not to hide the edge.
const BOX_MARGIN = 1.15;

export function outlineDrawing(points) {
  return shape(
    "svg",
    { class: "outline", viewBox: "0 0 1 1", preserveAspectRatio: "none", "aria-hidden": "true" },
    shape("polygon", { points: points.join(" ") }),
  );
}

function trayMarks(tray) {
  const middle = tray.reduce((sum, [x]) => sum + x, 0) / tray.length;
  const below = Math.min(0.97, Math.max(...tray.map(([, y]) => y)) + 0.02);
  return [outlineDrawing(tray), placed(element("span", { class: "tag" }, word("tray")), middle, below)];
}

function dieMark(die, atFault, onDie) {
  const label = `${die.value}${die.sure ? "" : "?"}${atFault ? "!" : ""}`;
  const mark = element(
    "div",
    { class: "mark", title: dieName(die) },
    element("span", { class: "tag" }, label),
  );
  mark.classList.toggle("unsure", !die.sure);
  mark.classList.toggle("foul", atFault);
  mark.style.width = `${die.size * BOX_MARGIN * 100}%`;
  mark.onclick = () => onDie?.(die);
  return placed(mark, die.x, die.y);
}

export const faceName = (face) => (/^\d$/.test(face) ? face : word(`face-${face}`));

function cardMarks(card) {
  const doubt = card.sure ? "" : "unsure";
  const outline = outlineDrawing(card.corners);
  outline.setAttribute("class", `outline card-outline ${doubt}`);
  const tag = element("span", { class: `tag card-tag ${doubt}` }, faceName(card.face), card.sure ? "" : "?");
  return [outline, placed(tag, card.x, Math.max(0.03, Math.min(...card.corners.map(([, y]) => y))))];
}

export async function showPicture(viewer, address) {
  const image = find("img", viewer);
  image.src = address;
  await image.decode();
  viewer.style.setProperty("--aspect", image.naturalWidth / image.naturalHeight);
}

export function drawMarks(viewer, { table, tray = null, fouls = [] }, onDie) {
  // Only Clever has fouls, and there a colour names one die.
  const faulty = fouls.flatMap((foul) => foul.dice.map((die) => die.colour));
  find(".marks", viewer).replaceChildren(
    ...(tray ? trayMarks(tray) : []),
    ...table.cards.flatMap(cardMarks),
    ...table.dice.map((die) => dieMark(die, faulty.includes(die.colour), onDie)),
  );
}
