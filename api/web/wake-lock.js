// Keeps the screen on. A browser lets go of the lock whenever the page is hidden, so it is asked for again.

import { onEveryGesture } from "./gestures.js";

let wanted = false;
let lock = null;
let granted = null;

async function apply(asks = wanted) {
  const before = lock;
  // A low battery or an old browser refuses, and the game goes on without.
  lock = asks && !document.hidden ? navigator.wakeLock?.request("screen").catch(() => null) : null;
  const asked = lock;
  (await before)?.release();
  granted = (await asked) ?? granted;
  if (!wanted) (await asked)?.release();
}

export function stayAwake(awake) {
  if (awake === wanted) return;
  wanted = awake;
  apply();
}

document.addEventListener("visibilitychange", () => apply());
// Safari grants it only at a tap. Once it has, it does so without one, so the first tap asks in any case.
onEveryGesture(() => (!granted || (wanted && granted.released)) && apply(true));
