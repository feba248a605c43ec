// A card is shown to the camera, and only said: the screen is dark, and the same for every card.

import { ask, pause, Refusal } from "../api.js";
import { faceName } from "../cards.js";
import { cameraStream, stillOf } from "../browser-camera.js";
import { element, find, refill, whenChanged } from "../dom.js";
import { kitOf } from "../games/list.js";
import { attempt, explain, openDialog } from "../notices.js";
import { forgetSecrets, holdsSecret, listen, offerSecret } from "../secrets.js";
import { tone } from "../sounds.js";
import { hush, speak, speakAside } from "../speech.js";
import { word } from "../words.js";
import { checkEarphones, isPrivate } from "./earphones.js";

const LOOK_MS = 200;
// Advice is given when it has held for two pictures, and again only after this long.
const ADVICE_MS = 3500;
const OPENING_MS = 6000;
// The server looks at less than this.
const LONG_SIDE = 640;
const LOWEST_HERTZ = 300;
const OCTAVES = 2;

const dialog = find("#blank");
const video = Object.assign(element("video"), { muted: true, playsInline: true });
let face = null;
let search = null;
let explained = false;

const say = (text) => speak(text, { topic: "card", outdates: ["card"] });

function setFace(found) {
  face = found;
  forgetSecrets();
  find("#note").disabled = !face;
}

function sayFace() {
  if (holdsSecret()) return listen();
  hush();
  if (face) offerSecret(faceName(face), { moment: "card", warningText: word("phone-card-read") });
  else say(word("phone-aim-start"));
}

async function look(canvas) {
  const picture = await stillOf(video, canvas, LONG_SIDE);
  return picture ? ask("POST", "phone/look", picture) : { face: null, aim: "no-card", nearness: 0 };
}

/** Two pictures in a row must agree. Gives null if the search is called off. */
async function findFace(isWanted, quietUntil) {
  const canvas = element("canvas");
  let before = {};
  while (isWanted()) {
    const due = pause(LOOK_MS);
    const now = await look(canvas);
    if (!isWanted()) break;
    const steady = now.face === before.face && now.aim === before.aim;
    if (steady && now.face && now.face !== "back") return now.face;
    if (steady && Date.now() > quietUntil) {
      say(word(`phone-aim-${now.face ?? now.aim}`));
      quietUntil = Date.now() + ADVICE_MS;
    }
    tone(LOWEST_HERTZ * 2 ** (OCTAVES * now.nearness), 0.04);
    before = now;
    await due;
  }
  return null;
}

async function nextCard() {
  const own = (search = Symbol());
  setFace(null);
  find(".trouble", dialog).replaceChildren();
  if (!explained) sayFace();
  const quietUntil = Date.now() + (explained ? ADVICE_MS / 2 : OPENING_MS);
  explained = true;
  try {
    const found = await findFace(() => search === own, quietUntil);
    if (!found) return;
    setFace(found);
    // The same for every card: others can feel a buzz through the table.
    navigator.vibrate?.(60);
    sayFace();
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    speakAside((find(".trouble", dialog).textContent = explain(error.reason, error.message)));
  }
}

function closeCamera() {
  for (const track of video.srcObject?.getTracks() ?? []) track.stop();
  video.srcObject = null;
}

async function open() {
  if (!find("#filming").hidden) throw new Refusal("is-camera");
  // The camera comes first: asking for it changes the list of devices, which would undo the earphone check.
  closeCamera();
  video.srcObject = await cameraStream();
  await video.play();
  if (!isPrivate() && !(await checkEarphones())) return closeCamera();
  openDialog(dialog);
  nextCard();
}

function noting(slot) {
  return attempt(async () => {
    await ask("PUT", "phone/seen", { slot, face });
    say(word("phone-noted"));
  });
}

const drawSlots = whenChanged((count) => {
  const slots = Array.from({ length: count }, (_, index) => index + 1);
  refill(
    find("#slots"),
    slots.map((slot) => element("button", { onclick: noting(slot) }, word("phone-slot", { slot }))),
    element("button", { onclick: noting("drawn") }, word("phone-drawn")),
  );
});

export const stopHearing = () => dialog.close();

export function showHearing(state) {
  const realCards = kitOf(state?.game).pieces === "cards" && ["camera", "entry"].includes(state.mode);
  find("#hearing").hidden = find("#check-earphones").hidden = !realCards;
  if (realCards) drawSlots(Number(state.rules.cards ?? 4));
  else stopHearing();
}

export function startHearing() {
  find("#hear").onclick = attempt(open);
  find("#again").onclick = sayFace;
  find("#next-card").onclick = nextCard;
  dialog.addEventListener("close", () => {
    search = null;
    setFace(null);
    closeCamera();
    hush();
  });
  document.addEventListener("visibilitychange", () => document.hidden && stopHearing());
}
