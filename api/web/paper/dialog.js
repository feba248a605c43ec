// Reads a paper sheet, on the table's screen or on a phone: first a picture of it, then the check.

import { ask, Refusal } from "../api.js";
import { cameraStream } from "../browser-camera.js";
import { element, find, refill, whenChanged } from "../dom.js";
import { nameOf } from "../names.js";
import { explain, openDialog } from "../notices.js";
import { hush, speak, speakAside } from "../speech.js";
import { word } from "../words.js";
import { findSheet, isAimingFault, previewTable } from "./aiming.js";
import { checkingPart, endCheck, startCheck, takeKey } from "./checking.js";

// As much as the camera has, up to this: a pencil's line is a third of a millimetre wide.
const SHARP = { width: { ideal: 1920 }, height: { ideal: 1080 } };

const button = (key, attributes) => element("button", { "data-word": key, ...attributes });

const title = element("h2", { id: "paper-title" });
const video = Object.assign(element("video", { "aria-hidden": "true" }), { muted: true, playsInline: true });
const tablePicture = element("img", { "data-alt": "picture" });
const advice = element("p", { id: "paper-advice" });
const file = element("input", { type: "file", accept: "image/*,.heic,.heif", hidden: true });
const useTable = button("paper-table", { id: "paper-table" });
const useCamera = button("paper-camera", { id: "paper-camera" });
const choose = button("paper-choose", { onclick: () => file.click() });
const takingPart = element(
  "div",
  { class: "stack" },
  advice,
  element("div", { class: "row" }, useTable, useCamera, choose),
  video,
  tablePicture,
  file,
);
const trouble = element("p", { class: "trouble", role: "alert" });
const dialog = element(
  "dialog",
  { id: "paper", class: "wide", "aria-labelledby": title.id },
  element("div", { class: "heading" }, title, button("close", { "data-close": true })),
  trouble,
  takingPart,
  checkingPart,
);

let player = null;
let hasTableCamera = false;
// Stands for the search or the upload that is under way.
let search = null;

const path = () => (player ? `paper?player=${encodeURIComponent(player)}` : "paper");

function advise(text) {
  advice.textContent = text;
  speak(text, { topic: "sheet-aim", outdates: ["sheet-aim"] });
}

function stopLooking() {
  search = null;
  for (const track of video.srcObject?.getTracks() ?? []) track.stop();
  video.srcObject = null;
  video.hidden = tablePicture.hidden = true;
}

function showTaking() {
  stopLooking();
  endCheck();
  [takingPart.hidden, checkingPart.hidden, useTable.hidden] = [false, true, !hasTableCamera];
  advice.textContent = word("paper-about");
}

const focusFirstWay = () => (hasTableCamera ? useTable : useCamera).focus();

/** Runs one way of getting a reading. Unlike `attempt`, it leaves the other ways open meanwhile. */
async function take(read, again) {
  showTaking();
  trouble.replaceChildren();
  const own = Symbol();
  search = own;
  const isWanted = () => search === own;
  try {
    const sheet = await read(isWanted);
    if (!isWanted()) return;
    stopLooking();
    navigator.vibrate?.(60);
    [takingPart.hidden, checkingPart.hidden] = [true, false];
    startCheck(sheet, (ending) => (ending === "again" ? again() : dialog.close()));
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    if (!isWanted()) return;
    showTaking();
    trouble.textContent = isAimingFault(error) ? error.message : explain(error.reason, error.message);
    speakAside(trouble.textContent);
  }
}

function throughTable() {
  take((isWanted) => {
    useTable.focus();
    tablePicture.hidden = false;
    previewTable(tablePicture, isWanted);
    advise(word("paper-aim-table"));
    return findSheet({ path: path(), isWanted, advise });
  }, throughTable);
}

function throughCamera() {
  take(async (isWanted) => {
    useCamera.focus();
    const stream = await cameraStream(SHARP);
    if (!isWanted()) {
      for (const track of stream.getTracks()) track.stop();
      return null;
    }
    [video.srcObject, video.hidden] = [stream, false];
    // Closing the dialog interrupts this, and the search then ends by itself.
    await video.play().catch(() => {});
    if (isWanted()) advise(word("paper-aim-camera"));
    return findSheet({ path: path(), video, isWanted, advise });
  }, throughCamera);
}

function fromFile() {
  const [photo] = file.files;
  if (!photo) return;
  const again = () => {
    showTaking();
    choose.focus();
  };
  take(() => {
    advise(word("paper-reading"));
    return ask("POST", path(), photo).finally(() => (file.value = ""));
  }, again);
}

/** With no `seat`, the check asks whose score it is, if any is due. */
export function openPaper(seat, withTableCamera) {
  [player, hasTableCamera] = [seat, withTableCamera];
  title.textContent = seat ? word("paper-of", { name: nameOf(seat) }) : word("paper");
  showTaking();
  openDialog(dialog);
  focusFirstWay();
}

const drawOffers = whenChanged((container, due, withTableCamera) => {
  const offer = (seat) =>
    element(
      "button",
      { class: "primary", "data-key": seat, onclick: () => openPaper(seat, withTableCamera) },
      word("paper-of", { name: nameOf(seat) }),
    );
  container.hidden = !due.length;
  refill(container, due.map(offer));
});

/** A button for each sheet whose score is due. */
export function showPaperOffers(container, { questions }, withTableCamera) {
  const due = questions.filter(({ topic }) => topic === "paper-score").map((question) => question.player);
  drawOffers(container, due, withTableCamera);
}

/** Before the page's words, speech and close buttons are set up, which the dialog needs too. */
export function startPaper() {
  find("main").after(dialog);
  useTable.onclick = throughTable;
  useCamera.onclick = throughCamera;
  file.onchange = fromFile;
  dialog.addEventListener("keydown", (event) => {
    if (!(event.ctrlKey || event.metaKey || event.altKey) && takeKey(event)) event.preventDefault();
  });
  dialog.addEventListener("close", () => {
    if (search) hush();
    showTaking();
  });
}
