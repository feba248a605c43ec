// Looks at a paper sheet through a camera until it can be read, and says how to aim.

import { ask, pause, Refusal, send } from "../api.js";
import { stillOf } from "../browser-camera.js";
import { word } from "../words.js";

const LOOK_MS = 400;
const PREVIEW_MS = 150;
// The same advice is given again only after this long, and "I see no sheet" no sooner.
const ADVICE_MS = 5000;
// Unless one leaves no doubt. The first is often taken while the hand still moves.
const PICTURES_TO_COMPARE = 3;
const AIMING_FAULTS = ["no-sheet", "several", "too-small", "cut-off", "blurred", "other-sheet", "covered"];

export const isAimingFault = (error) => error instanceof Refusal && AIMING_FAULTS.includes(error.reason);

const doubts = (sheet) => sheet.cells.filter(({ doubtful }) => doubtful).length;

/** With no `video`, it is the table's camera. Gives null if the search is called off. */
export async function findSheet({ path, video, isWanted, advise }) {
  const read = [];
  let advised = { text: null, at: Date.now() };
  const say = (text, isUrgent) => {
    if (!(isUrgent && text !== advised.text) && Date.now() < advised.at + ADVICE_MS) return;
    advised = { text, at: Date.now() };
    advise(text);
  };
  while (isWanted() && read.length < PICTURES_TO_COMPARE && read.every(doubts)) {
    const due = pause(LOOK_MS);
    try {
      const photo = video ? await stillOf(video) : undefined;
      if (photo !== null) read.push(await ask("POST", path, photo));
      if (isWanted() && read.length > 0 && read.every(doubts)) say(word("paper-still"), true);
    } catch (error) {
      if (!isAimingFault(error)) throw error;
      if (isWanted()) say(error.message, error.reason !== "no-sheet");
    }
    await due;
  }
  return isWanted() ? read.sort((one, other) => doubts(one) - doubts(other))[0] : null;
}

export async function previewTable(image, isWanted) {
  while (isWanted()) {
    const response = await send("GET", "picture").catch(() => null);
    if (response?.status === 200) {
      URL.revokeObjectURL(image.src);
      image.src = URL.createObjectURL(await response.blob());
    }
    await pause(PREVIEW_MS);
  }
}
