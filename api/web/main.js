// Wires the event stream to the parts of the page. The server holds the game; the page only shows it.

import { ask, follow } from "./api.js";
import { clearCalls, showCall, showCallsState, startCallsPanel } from "./calls-panel.js";
import { startColours } from "./colours.js";
import { startDecks } from "./decks.js";
import { find, findAll, whenChanged } from "./dom.js";
import { showLivePicture } from "./live-picture.js";
import { attempt, dismiss, explain, notify } from "./notices.js";
import { recall, remember } from "./remembered.js";
import { showSetupState, startSetup } from "./setup.js";
import { hush, showSpeechAdvice, speakCall, startSpeech } from "./speech.js";
import { showCondition, showTable, startTablePanel } from "./table-panel.js";
import { startTeaching } from "./teaching.js";
import { closeTrayEditor, startTrayEditor } from "./tray-editor.js";
import { startUploads } from "./uploads.js";
import { useLanguage, word } from "./words.js";

const languageChoice = find("#language");
let gameId = -1;

/** Unless someone has chosen a language, the page asks for the one of this browser. */
async function agreeOnLanguage() {
  const state = await ask("GET", "state");
  const offered = [...languageChoice.options].map((option) => option.value);
  const liked = [recall("language"), ...navigator.languages.map((tag) => tag.slice(0, 2))];
  const language = state.language_chosen ? null : liked.find((one) => offered.includes(one));
  if (language) await ask("PUT", "language", { language });
  await useLanguage(language ?? state.language);
}

const showProblem = whenChanged((problem) => {
  if (problem) notify("source", explain(problem.reason, problem.error));
  else dismiss("source");
});

async function showState(state) {
  await useLanguage(state.language);
  languageChoice.value = state.language;
  const playing = [word(`game-${state.game}`), state.players.join(", ")].filter(Boolean).join(" · ");
  find("#subtitle").textContent = state.source ? playing : word("tagline");
  showTable(state);
  showCallsState(state);
  showSetupState(state);
  showProblem(state.problem, state.game_id);
  showSpeechAdvice();
  find("#app").hidden = false;
}

async function onMessage(message) {
  if (message.game_id < gameId) return;
  if (message.game_id > gameId) {
    gameId = message.game_id;
    clearCalls();
    closeTrayEditor();
    hush();
  }
  if (message.type === "state") return showState(message);
  showCall(message);
  if (!message.past) speakCall(message);
}

function onOpen() {
  // The stream starts with all that the game has said, and the server may be a new one.
  gameId = -1;
  dismiss("offline");
  return agreeOnLanguage();
}

function onLost() {
  showCondition("offline");
  notify("offline", word("offline"));
}

languageChoice.onchange = attempt(() => {
  remember("language", languageChoice.value);
  return ask("PUT", "language", { language: languageChoice.value });
});
for (const button of findAll("[data-close]")) button.onclick = () => button.closest("dialog").close();

startSpeech();
startTablePanel();
startCallsPanel();
startTrayEditor();
startSetup();
startUploads();
startColours();
startDecks();
startTeaching();
follow({ onOpen, onMessage, onLost });
showLivePicture();
