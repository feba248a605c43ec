// The language, and how the table is spoken and shown.

import { ask } from "./api.js";
import { checkbox, choiceOf, field, find, findAll, refill, whenChanged } from "./dom.js";
import { attempt, dismiss, notify, openDialog } from "./notices.js";
import { detailLevels, ownDetailChoice } from "./own-detail.js";
import { speakerChoice, speechControls } from "./preferences.js";
import { recall, remember } from "./remembered.js";
import { onSpeechChange, speaker, speechTrouble } from "./speech.js";
import { currentLanguage, useLanguage, word } from "./words.js";

const LANGUAGES = { nl: "Nederlands", fr: "Français", en: "English", de: "Deutsch" };
// Voices load late. By now a browser that has one has said so.
const VOICES_MS = 2000;

/** Unless someone has chosen a language, the page asks for the one of this browser. */
export async function agreeOnLanguage() {
  const state = await ask("GET", "state");
  const liked = [recall("language"), ...navigator.languages.map((tag) => tag.slice(0, 2))];
  const language = state.language_chosen ? null : liked.find((one) => one in LANGUAGES);
  if (language) await ask("PUT", "language", { language });
  await useLanguage(language ?? state.language);
}

const showVoiceTrouble = whenChanged((trouble) => {
  find("#sound-on").hidden = trouble !== "untouched";
  dismiss("voice");
  setTimeout(() => speechTrouble() === "no-voice" && notify("voice", word("no-voice"), "doubt"), VOICES_MS);
});

const showSpeaker = whenChanged(() => refill(find("#speaker"), speakerChoice()));

function showVoice() {
  if (!currentLanguage()) return;
  showVoiceTrouble(speechTrouble());
  showSpeaker(speaker());
}

const draw = whenChanged((detail, people) => {
  const setDetail = attempt(({ target }) => {
    remember("detail", target.value);
    return ask("PUT", "detail", { detail: target.value });
  });
  refill(
    find("#table-settings"),
    field(word("detail"), choiceOf(detailLevels(), detail, { onchange: setDetail, "data-key": "detail" })),
    people.map(({ name, seat, level }) => ownDetailChoice(word("own-detail", { name }), seat, level)),
    checkbox(word("pause-picture"), recall("pause-picture"), (on) => remember("pause-picture", on)),
  );
});

export function showSettings({ language, detail, details, seats, players, robots }) {
  for (const choice of findAll(".language")) choice.value = language;
  showVoice();
  const people = seats
    .map((seat, at) => ({ name: players[at], seat, level: details[seat] ?? detail }))
    .filter(({ seat }) => !(seat in robots));
  draw(detail, people.length > 1 ? people : []);
}

export function startSettings() {
  for (const choice of findAll(".language")) {
    for (const [lang, name] of Object.entries(LANGUAGES))
      choice.add(Object.assign(new Option(name, lang), { lang }));
    choice.onchange = attempt(() => {
      remember("language", choice.value);
      return ask("PUT", "language", { language: choice.value });
    });
  }
  find("#table-settings").before(speechControls());
  find("#open-settings").onclick = () => openDialog(find("#settings"));
  onSpeechChange(showVoice);
}
