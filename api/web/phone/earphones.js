// No browser can tell where its sound goes, so the player chooses and tests it before showing a card.

import { find, findAll } from "../dom.js";
import { dismiss, notify, openDialog } from "../notices.js";
import { hush, setSpeaker, speak, speaker, speechTrouble } from "../speech.js";
import { word } from "../words.js";

const dialog = find("#earphones");
const confirmation = find("#earphones-passed");
// The speaker that the test was passed with. A reload forgets it, on purpose.
let passedWith = null;

export const isPrivate = () => passedWith === speaker();

/** Resolves to whether the test was passed. */
export function checkEarphones() {
  passedWith = null;
  confirmation.disabled = true;
  dismiss("earphones");
  openDialog(dialog);
  return new Promise((resolve) =>
    dialog.addEventListener("close", () => resolve(isPrivate()), { once: true }),
  );
}

function playTest(choice) {
  setSpeaker(choice);
  const mute = speechTrouble() === "no-voice";
  find(".trouble", dialog).textContent = mute ? word("no-voice") : "";
  confirmation.disabled = mute;
  if (!mute) speak(word("phone-earphones-test"));
}

/** `onDoubt` is called when earphones may have been pulled out, or have lost their connection. */
export function startEarphones(onDoubt) {
  for (const button of findAll("[data-speaker]", dialog))
    button.onclick = () => playTest(button.dataset.speaker);
  confirmation.onclick = () => {
    passedWith = speaker();
    dialog.close();
  };
  find("#check-earphones").onclick = checkEarphones;
  navigator.mediaDevices?.addEventListener("devicechange", () => {
    if (!passedWith) return;
    passedWith = null;
    hush();
    onDoubt();
    notify("earphones", word("phone-earphones-changed"), "doubt");
  });
}
