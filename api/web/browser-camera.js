// Sends this browser's camera to the referee, frame by frame.

import { Refusal, send } from "./api.js";
import { recall } from "./remembered.js";

const SIZE = { width: { ideal: 1280 }, height: { ideal: 720 } };
// The referee looks at about 15 frames a second; more would be dropped.
const FRAME_MS = 66;
// High, because gold pips on pink are the first thing that compression loses.
const QUALITY = 0.9;

let stream = null;

export async function cameraStream(size = SIZE) {
  try {
    const chosen = (await browserCameras()).find(({ deviceId }) => deviceId === recall("browser-camera"));
    const which = chosen ? { deviceId: { exact: chosen.deviceId } } : { facingMode: "environment" };
    return await navigator.mediaDevices.getUserMedia({ video: { ...size, ...which } });
  } catch (error) {
    throw new Refusal(error.name === "NotAllowedError" ? "camera-denied" : "camera-missing");
  }
}

/** A browser names its cameras only once it has been allowed to use one. */
export async function browserCameras() {
  const devices = (await navigator.mediaDevices?.enumerateDevices()) ?? [];
  return devices.filter(({ kind, label }) => kind === "videoinput" && label);
}

export const cameraInUse = () => stream?.getVideoTracks()[0]?.getSettings().deviceId;

export function stillOf(video, canvas = document.createElement("canvas"), longSide = Infinity) {
  const scale = Math.min(1, longSide / Math.max(video.videoWidth, video.videoHeight));
  canvas.width = Math.round(video.videoWidth * scale);
  canvas.height = Math.round(video.videoHeight * scale);
  canvas.getContext("2d").drawImage(video, 0, 0, canvas.width, canvas.height);
  if (!document.hidden) return new Promise((resolve) => canvas.toBlob(resolve, "image/jpeg", QUALITY));
  // In a background tab, Chrome puts `toBlob` off for a second.
  const bytes = atob(canvas.toDataURL("image/jpeg", QUALITY).split(",")[1]);
  return Promise.resolve(bytes ? new Blob([Uint8Array.from(bytes, (byte) => byte.charCodeAt(0))]) : null);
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

export async function sendFrames(from, path = "frames", wanted = () => true) {
  const video = Object.assign(document.createElement("video"), {
    srcObject: from,
    muted: true,
    playsInline: true,
  });
  const canvas = document.createElement("canvas");
  await video.play();
  const timer = new Worker("/web/timer-worker.js");
  while (from.active) {
    const due = new Promise((resolve) => (timer.onmessage = resolve));
    timer.postMessage(FRAME_MS);
    // A phone mutes the camera of a page that is put away. With no frames, the referee says that it cannot see.
    const frame = wanted() && !from.getVideoTracks()[0].muted && (await stillOf(video, canvas));
    // A frame that is refused is not missed: the next is on its way.
    if (frame) await send("POST", path, frame).catch(() => {});
    await due;
  }
  timer.terminate();
}
