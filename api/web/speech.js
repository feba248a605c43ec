// Says things aloud: by the browser's voice or through a screen reader, never both.

import { element, find, findAll } from "./dom.js";
import { recall, remember } from "./remembered.js";
import { currentLanguage } from "./words.js";

// After one of these the table has moved on, and what was still waiting to be said is stale.
const SUPERSEDING = ["roll", "pick", "foul", "resolved"];
// A screen reader may still be reading the older lines when a new one comes.
const LINES_KEPT = 8;

const synthesis = window.speechSynthesis;
const choice = find("#speech");
let lastMoment = null;
let allowed = navigator.userActivation?.hasBeenActive ?? false;

function voice() {
  const fitting = synthesis?.getVoices().filter(({ lang }) => lang.startsWith(currentLanguage())) ?? [];
  // A local voice needs no internet, and sends the players' names nowhere.
  const rank = (one) => 4 * one.localService + 2 * one.default + navigator.languages.includes(one.lang);
  return fitting.sort((first, second) => rank(second) - rank(first))[0];
}

/** For what a screen reader gets in another way, such as an alert. Tells whether it was spoken. */
export function speakAside(text) {
  const chosen = choice.value === "voice" && allowed && voice();
  if (!chosen) return false;
  const utterance = new SpeechSynthesisUtterance(text);
  utterance.lang = chosen.lang;
  utterance.voice = chosen;
  synthesis.speak(utterance);
  return true;
}

export function speak(text) {
  if (choice.value === "off" || speakAside(text)) return;
  const region = find("dialog[open] [aria-live]") ?? find("#spoken");
  region.append(element("p", {}, text));
  while (region.children.length > LINES_KEPT) region.firstChild.remove();
}

export function speakCall({ kind, t, text }) {
  if (SUPERSEDING.includes(kind) && t !== lastMoment) hush();
  lastMoment = t;
  speak(text);
}

export function hush() {
  synthesis?.cancel();
}

export function showSpeechAdvice() {
  const wanted = choice.value === "voice";
  find("#sound-on").hidden = !wanted || allowed || !voice();
  find("#no-voice").hidden = !wanted || Boolean(voice());
}

export function startSpeech() {
  // An open dialog silences everything outside it, so each has a live region of its own.
  for (const dialog of findAll("dialog")) {
    const region = element("div", { class: "unseen", "aria-live": "polite" });
    dialog.append(region);
    dialog.addEventListener("close", () => region.replaceChildren());
  }
  choice.value = recall("speech") ?? "voice";
  choice.onchange = () => {
    remember("speech", choice.value);
    hush();
    showSpeechAdvice();
  };
  // Voices load late, and a browser stays silent until the page has been touched.
  synthesis?.addEventListener("voiceschanged", showSpeechAdvice);
  for (const gesture of ["click", "keyup"]) {
    addEventListener(gesture, () => {
      allowed = navigator.userActivation?.hasBeenActive ?? true;
      showSpeechAdvice();
    });
  }
  addEventListener("pagehide", hush);
}
