// A secret is spoken once, and only on a press that follows a harmless warning through the same output.
// No browser can tell where its sound goes, and many report nothing when earphones are pulled out.

import { commanding } from "./actions.js";
import { element, find, refill, whenChanged } from "./dom.js";
import { shortcutsWanted } from "./keys.js";
import { forgetSpokenSecrets, hush, isSaying, onSpeechChange, speak, speaker, speechTrouble } from "./speech.js";
import { word } from "./words.js";

// After longer, the earphones may be out or someone else may be listening, so the warning comes again.
const WARNING_HOLDS_MS = 10_000;
// The keys of "repeat".
const LISTEN_KEYS = [".", ",", "r"];

let held = [];
let warning = null;
let warnedAt = null;
let canHide = false;

const drawButtons = whenChanged((listens, hides) =>
  refill(
    find("#secret-buttons"),
    listens && element("button", { "data-key": "listen", onclick: listen }, word("listen")),
    hides && element("button", { "data-key": "hide", onclick: commanding("hide") }, word("hide")),
  ),
);

function showButtons() {
  drawButtons(held.length > 0 && speaker() !== "off" && speechTrouble() !== "no-voice", canHide);
}

function warn() {
  const given = warning;
  warnedAt = null;
  const onHeard = () => {
    if (warning === given) warnedAt = Date.now();
  };
  speak(given.text, { topic: "warning", outdates: ["warning"], onHeard });
}

/** Holds `text` for `listen`. Secrets of the same `moment` share a warning, and a later one replaces them. */
export function offerSecret(text, { moment, warningText, topic = null }) {
  held = held.filter((secret) => secret.moment === moment);
  if (held.length === 0) {
    warning = { text: warningText };
    warn();
  }
  held.push({ text, moment, topic });
  showButtons();
}

/** Says the held secrets if their warning has just been heard, and else the warning. */
export function listen() {
  if (held.length === 0 || isSaying("warning")) return;
  hush();
  if (warnedAt === null || Date.now() - warnedAt > WARNING_HOLDS_MS) {
    warn();
    return;
  }
  for (const { text, topic } of held.splice(0)) speak(text, { topic, secret: true });
  showButtons();
}

export const holdsSecret = () => held.length > 0;

export function forgetSecrets() {
  held = [];
  warning = null;
  forgetSpokenSecrets();
  showButtons();
}

export const warningFor = (name) => word("secret-warning", { name });

/** Takes every announcement that this device is to speak. */
export function followSecrets(call) {
  const movedOn = call.kind === "move" && call.player === warning?.player;
  if (call.reason === "hidden" || movedOn) forgetSecrets();
  held = held.filter(({ topic }) => !call.outdates?.includes(topic));
  if (call.secret_of) {
    offerSecret(call.text, { moment: call.t, warningText: warningFor(call.secret_of), topic: call.topic });
    warning.player = call.player;
  }
  showButtons();
}

/** Marks a private question for the narrator. `shared` is true for the table's screen. */
export function showSecrets({ showing, questions, players, seats }, shared) {
  const asksInSecret = Boolean(showing && questions[0]?.private && questions[0].topic !== "hide");
  find("#questions").dataset.secretOf = asksInSecret ? players[seats.indexOf(showing)] : "";
  canHide = shared && asksInSecret;
  showButtons();
}

function onKey(event) {
  const isListenKey = LISTEN_KEYS.includes(event.key.toLowerCase()) || event.code === "NumpadDecimal";
  const isTyping = event.target.matches("input, select, textarea") || event.ctrlKey || event.metaKey;
  if (!isListenKey || isTyping || !holdsSecret() || !shortcutsWanted() || speaker() === "off") return;
  event.preventDefault();
  if (!event.repeat) listen();
}

export function startSecrets() {
  // Before the game's own keys, which leave a key alone once it has been used.
  addEventListener("keydown", onKey, true);
  const doubtTheOutput = () => {
    warnedAt = null;
    forgetSpokenSecrets();
  };
  navigator.mediaDevices?.addEventListener("devicechange", doubtTheOutput);
  document.addEventListener("visibilitychange", doubtTheOutput);
  let output = speaker();
  onSpeechChange(() => {
    if (output !== speaker()) doubtTheOutput();
    output = speaker();
  });
}
