// This phone as the table camera.

import { ask } from "../api.js";
import { cameraStream, sendFrames } from "../browser-camera.js";
import { find, whenChanged } from "../dom.js";
import { attempt } from "../notices.js";
import { recall, remember } from "../remembered.js";
import { speak } from "../speech.js";
import { word } from "../words.js";

const preview = find("#preview");
let standing = "off";
let opening = false;

const isOpen = () => Boolean(preview.srcObject?.active);

async function start() {
  opening = true;
  try {
    if (!isOpen()) {
      preview.srcObject = await cameraStream();
      sendFrames(preview.srcObject, "phone/frames", () => standing === "in-use");
    }
    remember("filming", true);
    showFilming(await ask("PUT", "phone/camera", { on: true }));
  } catch (error) {
    // Or every piece of news would ask for a camera that was denied.
    if (!isOpen()) remember("filming", false);
    throw error;
  } finally {
    opening = false;
  }
}

async function stop() {
  remember("filming", false);
  for (const track of preview.srcObject?.getTracks() ?? []) track.stop();
  preview.srcObject = null;
  showFilming(await ask("PUT", "phone/camera", { on: false }));
  find("#film").focus();
}

const explainState = whenChanged((camera, number) => {
  if (camera !== "off")
    speak((find("#filming-state").textContent = word(`phone-camera-${camera}`, { number })));
});

export function showFilming({ camera, number, has_secrets }) {
  // This picture has not passed the server's masks.
  preview.classList.toggle("veiled", has_secrets);
  standing = isOpen() ? camera : "off";
  find("#filming").hidden = standing === "off";
  find("#film").hidden = standing !== "off";
  explainState(standing, number);
  // A reload, a phone call or a restart of the server has interrupted it.
  if (standing === "off" && recall("filming") && !opening && !document.hidden) attempt(start)();
}

export function startFilming() {
  find("#film").onclick = attempt(async () => {
    await start();
    find("#stop-filming").focus();
  });
  find("#stop-filming").onclick = attempt(stop);
}
