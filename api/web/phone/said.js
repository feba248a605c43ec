// What the referee has just said to this seat.

import { element, find } from "../dom.js";
import { followSecrets } from "../secrets.js";
import { speakCall } from "../speech.js";
import { shownText, word } from "../words.js";

const TONES = { foul: "bad", unsure: "doubt", prompt: "doubt" };
const MOST_LINES = 6;
const TURN_BUZZ_MS = [80, 60, 80];

let moment = [];

export function clearSaid() {
  moment = [];
  find("#said").replaceChildren(element("p", { class: "quiet" }, word("phone-nothing-said")));
}

/** Those with the same cause are shown together. A question has buttons of its own. */
export function showCall(call) {
  if (call.question) return;
  moment = [...moment.filter(({ t }) => t === call.t), call].slice(-MOST_LINES);
  const tone = ({ kind, refused }) => (refused ? "bad" : TONES[kind]);
  find("#said").replaceChildren(
    ...moment.map((each) => element("p", { "data-tone": tone(each) }, shownText(each))),
  );
}

export function sayCall(call, seat) {
  const ownTurn = call.sound === "turn" && call.player === seat;
  if (ownTurn && navigator.userActivation?.hasBeenActive) navigator.vibrate?.(TURN_BUZZ_MS);
  speakCall(call.sound === "turn" && !ownTurn ? { ...call, sound: null } : call);
  followSecrets(call);
}
