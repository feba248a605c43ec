// Notices a double tap or a held key, whose second half would land on whatever the first has brought up.

// As `DOUBLE_TAP_SECONDS` in the server, which judges the keys that are sent to it.
const DOUBLE_TAP_MS = 350;
// A finger does not come down twice on the very same spot.
const SAME_SPOT_PIXELS = 40;

const seconds = new WeakSet();
let lastClick = null;
let lastKey = null;

const follows = (event, earlier) => earlier !== null && event.timeStamp - earlier.timeStamp < DOUBLE_TAP_MS;

/** Whether this click or key press repeats the one a moment before it. */
export const isSecondTap = (event) => seconds.has(event);

function noteClick(event) {
  // Enter and Space click at no position, and so always at the same.
  const moved = lastClick && Math.hypot(event.clientX - lastClick.clientX, event.clientY - lastClick.clientY);
  if (follows(event, lastClick) && moved < SAME_SPOT_PIXELS) seconds.add(event);
  lastClick = event;
}

function noteKey(event) {
  // A held Enter would click the focused button over and over.
  if (event.repeat && event.key === "Enter") event.preventDefault();
  const isSameKey = event.code === lastKey?.code;
  if (isSameKey && follows(event, lastKey)) seconds.add(event);
  if (!isSameKey) lastClick = null;
  lastKey = event;
}

addEventListener("click", noteClick, { capture: true });
addEventListener("keydown", noteKey, { capture: true });
