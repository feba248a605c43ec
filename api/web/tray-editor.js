// Marks the tray on the live picture, by taps or by keys. It can be dragged too, but nothing needs that.

import { ask } from "./api.js";
import { element, find, placed } from "./dom.js";
import { attempt } from "./notices.js";
import { speak, speakAside } from "./speech.js";
import { outlineDrawing } from "./viewer.js";
import { word } from "./words.js";

// Fractions of the picture, for one press of an arrow key: about a die's width.
const STEP = 0.04;
// Pixels. A finger that only taps moves less.
const LEAST_DRAG = 8;
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

const pad = find("#tray-pad");
let points = [];
let cursor = [0.5, 0.5];

const inPicture = (fraction) => Math.min(1, Math.max(0, fraction));

/** Two points are opposite corners of a rectangle; more are the outline itself. */
function outline() {
  if (points.length !== 2) return points;
  const [[left, top], [right, bottom]] = points;
  return [points[0], [right, top], points[1], [left, bottom]];
}

function draw() {
  pad.replaceChildren(
    outlineDrawing(outline()),
    ...points.map((point) => placed(element("span", { class: "point" }), ...point)),
    placed(element("span", { class: "cursor" }), ...cursor),
  );
  const [x, y] = cursor.map((fraction) => Math.round(fraction * 100));
  find("#tray-cursor").textContent = word("tray-cursor", { x, y, number: points.length });
  find("#tray-save").disabled = points.length < 2;
}

function open() {
  points = [];
  cursor = [0.5, 0.5];
  pad.hidden = find("#tray-tools").hidden = false;
  draw();
  pad.focus();
}

export function closeTrayEditor() {
  if (pad.hidden) return;
  pad.hidden = find("#tray-tools").hidden = true;
  find("#mark-tray").focus();
}

function onKey(event) {
  if (event.key in ARROWS) cursor = cursor.map((at, axis) => inPicture(at + STEP * ARROWS[event.key][axis]));
  else if (event.key === "Enter" || event.key === " ") points.push(cursor);
  else if (event.key === "Backspace") points.pop();
  else if (event.key === "Escape") closeTrayEditor();
  else return;
  event.preventDefault();
  draw();
  speakAside(find("#tray-cursor").textContent);
}

function onTap({ clientX, clientY }) {
  const { left, top, width, height } = pad.getBoundingClientRect();
  cursor = [(clientX - left) / width, (clientY - top) / height].map(inPicture);
  points.push(cursor);
  draw();
}

export function letTrayBeDragged(drawing, tray) {
  if (!drawing) return;
  drawing.onpointerdown = (start) => {
    const { width, height } = drawing.getBoundingClientRect();
    // It stops at the picture's edge, and keeps its shape.
    const within = (pixels, axis, size) => {
      const corners = tray.map((corner) => corner[axis] * size);
      return Math.min(size - Math.max(...corners), Math.max(-Math.min(...corners), pixels));
    };
    const way = ({ clientX, clientY }) => [
      within(clientX - start.clientX, 0, width),
      within(clientY - start.clientY, 1, height),
    ];
    drawing.setPointerCapture(start.pointerId);
    drawing.onpointermove = (event) => (drawing.style.translate = `${way(event).join("px ")}px`);
    drawing.onpointercancel = () => (drawing.onpointermove = drawing.style.translate = null);
    drawing.onpointerup = attempt(async (event) => {
      const [across, down] = way(event);
      drawing.onpointercancel();
      if (Math.hypot(across, down) < LEAST_DRAG) return;
      const moved = tray.map(([x, y]) => [x + across / width, y + down / height].map(inPicture));
      await ask("PUT", "tray", { outline: moved });
    });
  };
}

export function startTrayEditor() {
  pad.onkeydown = onKey;
  pad.onclick = onTap;
  find("#mark-tray").onclick = open;
  find("#tray-cancel").onclick = closeTrayEditor;
  find("#tray-save").onclick = attempt(async () => {
    await ask("PUT", "tray", { outline: outline() });
    closeTrayEditor();
    speak(word("tray-saved"));
  });
  find("#tray-find").onclick = attempt(async () => {
    await ask("DELETE", "tray");
    closeTrayEditor();
  });
}
