// Safari lets a page start speech, sound and the wake lock only inside the handler of a tap or a key.

/** Calls `listener` inside each of those, before the page's own handlers. */
export function onEveryGesture(listener) {
  // A key such as Escape is no gesture to a browser.
  const onEvent = () => navigator.userActivation?.hasBeenActive === false || listener();
  for (const kind of ["click", "keydown"]) addEventListener(kind, onEvent, true);
}
