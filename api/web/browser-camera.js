// Sends this browser's camera to the referee, frame by frame.

import { pause, Refusal, send } from "./api.js";

const SIZE = { width: { ideal: 1280 }, height: { ideal: 720 } };
// The referee looks at about 15 frames a second; more would be dropped.
const FRAME_MS = 66;
// High, because gold pips on pink are the first thing that compression loses.
const QUALITY = 0.9;

let stream = null;

export async function cameraStream() {
  try {
    return await navigator.mediaDevices.getUserMedia({ video: { ...SIZE, facingMode: "environment" } });
  } catch (error) {
    throw new Refusal(error.name === "NotAllowedError" ? "camera-denied" : "camera-missing");
  }
}

export function stillOf(video, canvas = document.createElement("canvas")) {
  canvas.width = video.videoWidth;
  canvas.height = video.videoHeight;
  canvas.getContext("2d").drawImage(video, 0, 0);
  return new Promise((resolve) => canvas.toBlob(resolve, "image/jpeg", QUALITY));
}

export async function openBrowserCamera() {
  if (stream?.active) return;
  stream = await cameraStream();
  sendFrames(stream);
}

export function closeBrowserCamera() {
  for (const track of stream?.getTracks() ?? []) track.stop();
  stream = null;
}

async function sendFrames(from) {
  const video = Object.assign(document.createElement("video"), {
    srcObject: from,
    muted: true,
    playsInline: true,
  });
  const canvas = document.createElement("canvas");
  await video.play();
  while (from.active) {
    const due = pause(FRAME_MS);
    const frame = await stillOf(video, canvas);
    // A frame that is refused is not missed: the next is on its way.
    if (frame) await send("POST", "frames", frame).catch(() => {});
    await due;
  }
}
