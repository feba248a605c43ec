// Fetches the next picture only when the last is shown, so a slow page drops frames and never lags.

import { pause, send } from "./api.js";
import { find, isShown } from "./dom.js";
import { recall } from "./remembered.js";

const IDLE_MS = 300;
// Between two pictures. A Raspberry Pi has better things to do than to send a still table at full rate.
const MOVING_MS = 80;
const STILL_MS = 300;

// Not an <img>: the browser would keep hundreds of megabytes of the pictures that it has shown.
async function draw(viewer, jpeg) {
  const [canvas, picture] = [find("canvas", viewer), await createImageBitmap(jpeg)];
  const { width, height } = picture;
  if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
  canvas.getContext("2d").drawImage(picture, 0, 0);
  picture.close();
  viewer.style.setProperty("--aspect", width / height);
}

export async function showLivePicture() {
  const viewer = find("#live");
  const wanted = () => !document.hidden && isShown(viewer) && !recall("pause-picture");
  let shown = "";

  async function showNext() {
    const due = pause(viewer.classList.contains("stale") ? MOVING_MS : STILL_MS);
    const response = await send("GET", `picture?unlike=${encodeURIComponent(shown)}`);
    if (response.status === 204) return;
    await draw(viewer, await response.blob());
    shown = response.headers.get("Picture-Id");
    await due;
  }

  for (;;) {
    // A refusal means that there is no picture yet, or no server; the state tells the user which.
    await (wanted() ? showNext().catch(() => pause(IDLE_MS)) : pause(IDLE_MS));
  }
}
