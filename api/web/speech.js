// Says things aloud: by the browser's voice or through a screen reader, never both.

import { element, find, findAll } from "./dom.js";
import { onEveryGesture } from "./gestures.js";
import { recall, remember } from "./remembered.js";
import { playSound } from "./sounds.js";
import { voiceFor } from "./voices.js";
import { currentLanguage } from "./words.js";

// A screen reader may still be reading the older lines when a new one comes.
const LINES_KEPT = 12;
// A screen reader does not tell when it has finished; this is an ordinary pace.
const READER_MS_A_LETTER = 60;
// A browser may drop a sentence without a word. After this much more than its length, that is looked into.
const OVERDUE_MS = 5000;

const synthesis = window.speechSynthesis;
// The first sentence is being spoken. The browser's own queue can only be emptied whole.
let queue = [];
let reading = [];
let allowed = navigator.userActivation?.hasBeenActive ?? false;

export const speaker = () => recall("speech") ?? "voice";
export const speechRate = () => recall("rate") ?? 1;
export const onSpeechChange = (listener) => addEventListener("speechchange", listener);
const changed = () => dispatchEvent(new Event("speechchange"));

export function setSpeaker(choice) {
  remember("speech", choice);
  hush();
  changed();
}

export function setSpeechRate(rate) {
  remember("rate", rate);
  changed();
}

const voice = () => voiceFor(currentLanguage(), synthesis?.getVoices() ?? []);

/** What keeps the page's voice silent: "no-voice", "untouched", or null. */
export function speechTrouble() {
  if (speaker() !== "voice") return null;
  return voice() ? (allowed ? null : "untouched") : "no-voice";
}

function sayFirst() {
  // Without a voice named, the browser would pick one of its own.
  const chosen = voice();
  if (!chosen) queue = [];
  const [sentence] = queue;
  if (!sentence) return;
  sentence.utterance = Object.assign(new SpeechSynthesisUtterance(sentence.text), {
    voice: chosen,
    lang: chosen.lang,
    rate: speechRate(),
  });
  const ending = (heard) => () => {
    if (queue[0] !== sentence) return;
    queue.shift();
    if (heard) sentence.onHeard?.();
    sayFirst();
  };
  sentence.utterance.onend = ending(true);
  sentence.utterance.onerror = ending(false);
  synthesis.speak(sentence.utterance);
  const giveUpIfDropped = () => {
    if (queue[0] !== sentence) return;
    if (synthesis.speaking) setTimeout(giveUpIfDropped, OVERDUE_MS);
    else ending(false)();
  };
  setTimeout(giveUpIfDropped, OVERDUE_MS + sentence.text.length * READER_MS_A_LETTER);
}

/** iOS drops every sentence, with no event, until one has been handed over inside a gesture. */
function unlock() {
  if (!synthesis || synthesis.speaking) return;
  if (queue.length) return sayFirst();
  synthesis.speak(new SpeechSynthesisUtterance(""));
  synthesis.cancel();
}

function drop(isStale) {
  const [running] = queue;
  queue = queue.filter((sentence) => !isStale(sentence));
  if (queue[0] === running) return;
  synthesis.cancel();
  sayFirst();
}

export const hush = () => drop(() => true);
export const isSaying = (topic) => queue[0]?.topic === topic;

/** Cuts off a secret and its warning, and leaves neither where a screen reader could find it. */
export function forgetSpokenSecrets() {
  drop(({ secret, topic }) => secret || topic === "warning");
  for (const line of findAll(".spoken [data-secret]")) line.remove();
}

/** For what a screen reader gets in another way, such as an alert. Tells whether it was spoken. */
export function speakAside(text, { topic = null, outdates = [], secret = false, onHeard } = {}) {
  if (speaker() !== "voice" || speechTrouble()) return false;
  drop((sentence) => outdates.includes(sentence.topic));
  if (queue.push({ text, topic, secret, onHeard }) === 1) sayFirst();
  return true;
}

/** A screen reader's queue cannot be edited, so it is interrupted, but only if all that is in it is stale. */
function handToReader(text, { topic = null, outdates = [], secret = false, onHeard }) {
  reading = reading.filter(({ until }) => until > Date.now());
  const interrupts = reading.length > 0 && reading.every((sentence) => outdates.includes(sentence.topic));
  if (interrupts) reading = [];
  reading.push({ topic, until: (reading.at(-1)?.until ?? Date.now()) + text.length * READER_MS_A_LETTER });
  const regions = find("dialog[open] > .spoken") ?? find("#spoken");
  const region = find(`[aria-live=${interrupts ? "assertive" : "polite"}]`, regions);
  region.append(element("p", { "data-secret": secret }, text));
  if (onHeard) setTimeout(onHeard, reading.at(-1).until - Date.now());
  while (region.children.length > LINES_KEPT) region.firstChild.remove();
}

export function speak(text, about = {}) {
  if (speaker() !== "off" && !speakAside(text, about)) handToReader(text, about);
}

export function speakCall(call) {
  if (call.rate) setSpeechRate(call.rate);
  playSound(call.sound);
  if (call.silent) drop((sentence) => call.outdates?.includes(sentence.topic));
  else speak(call.text, call);
}

function liveRegions(attributes) {
  const regions = ["assertive", "polite"].map((urgency) => element("div", { "aria-live": urgency }));
  return element("div", { class: "spoken unseen", ...attributes }, regions);
}

export function startSpeech() {
  find("main").append(liveRegions({ id: "spoken" }));
  // An open dialog silences everything outside it, so each has live regions of its own.
  for (const dialog of findAll("dialog")) {
    const regions = dialog.appendChild(liveRegions());
    dialog.addEventListener("close", () => findAll("p", regions).forEach((line) => line.remove()));
  }
  // Voices load late, and a browser stays silent until the page has been touched.
  synthesis?.addEventListener("voiceschanged", changed);
  let unlocked = false;
  onEveryGesture(() => {
    if (unlocked) return;
    unlocked = allowed = true;
    unlock();
    changed();
  });
  addEventListener("pagehide", hush);
}
