// Wires the event stream to the page's three screens. The server holds the game; the page only shows it.

import { ask, follow, reportFault } from "./api.js";
import { clearCalls, showCalls, takeCall } from "./calls-panel.js";
import { startColours } from "./colours.js";
import { showDecks, startDecks } from "./decks.js";
import { find, findAll, whenChanged } from "./dom.js";
import { showGame, startGame } from "./game.js";
import { kitOf } from "./games/list.js";
import { icon } from "./icons.js";
import { loadKeys, startKeys } from "./keys.js";
import { startLargeView } from "./large-view.js";
import { showLivePicture } from "./live-picture.js";
import { narrateAgain, startNarrator } from "./narrator.js";
import { attempt, causeOf, dismiss, explain, notify } from "./notices.js";
import { openPaper, showPaperOffers, startPaper } from "./paper/dialog.js";
import { openPhones, startPhones } from "./phone/dialog.js";
import { showRecording, startRecording } from "./recording.js";
import { followSecrets, forgetSecrets, startSecrets } from "./secrets.js";
import { agreeOnLanguage, showSettings, startSettings } from "./settings.js";
import { followSource, REAL_TABLES } from "./setup/cameras.js";
import { showCheck, startCheck } from "./setup/check.js";
import { chooseAsInGame, showSetup, startSetup } from "./setup/form.js";
import { hush, speakCall, startSpeech } from "./speech.js";
import { showCondition } from "./table-panel.js";
import { startTeaching } from "./teaching.js";
import { closeTrayEditor, startTrayEditor } from "./tray-editor.js";
import { startUploads } from "./uploads.js";
import { stayAwake } from "./wake-lock.js";
import { useLanguage, word } from "./words.js";

const FIRST_FOCUS = { setup: "[name=game]:checked", check: "#end-check", game: "#play" };
// Before the game, throws are not called, but news of cameras and phones is.
const ABOUT_DEVICES = /camera|too-dark|too-blurred|mirrored|^seat-|^recording-|^marked/;

let gameId = -1;
let state = null;
// The screen that the user has asked for during this game, and what the one that is shown was drawn from.
let opened = null;
let shown = {};
let drawing = Promise.resolve();
// A new game speaks before its state has come, and only the state tells whether it is to be heard.
let unheard = [];

const screenNow = () => opened ?? (!state.chosen ? "setup" : state.checking ? "check" : "game");

// A card could lie on the sheet, and the straightened picture has no masks.
const mayFilmSheets = () =>
  REAL_TABLES.includes(state.source?.kind) && state.state !== "ended" && !kitOf(state.game).fromMemory;

const showProblem = whenChanged((problem) => {
  if (problem)
    notify("source", explain(problem.reason, problem.error), "bad", causeOf(problem.reason, problem.error));
  else dismiss("source");
});

async function draw() {
  const [before, screen] = [shown, screenNow()];
  shown = { screen, language: state.language, source: state.source?.id, game: state.game_id };
  if (screen === "setup" && JSON.stringify(before) !== JSON.stringify(shown)) {
    await showSetup(state).catch(reportFault);
  }
  await showGame(state);
  showCheck(state, screen === "check");
  showPaperOffers(find("#paper-offers"), state, mayFilmSheets());
  showSettings(state);
  showRecording(state);
  showProblem(state.problem, state.game_id);
  stayAwake(screen !== "setup" && !state.standing?.finished && state.state !== "ended");
  find("#subtitle").textContent = word(screen === "setup" ? "tagline" : `game-${state.game}`);
  document.title = `${screen === "setup" ? word("new-game") : word(`game-${state.game}`)} · tableref`;
  find("#game").dataset.screen = screen;
  for (const part of findAll("[data-screens]")) part.hidden = !part.dataset.screens.includes(screen);
  find("#app").hidden = false;
  if (before.screen === screen) return;
  closeTrayEditor();
  scrollTo(0, 0);
  find(FIRST_FOCUS[screen])?.focus({ preventScroll: true });
}

/** One drawing at a time, since each may have to wait for the server. */
const show = () => (drawing = drawing.then(draw).catch(reportFault));

function open(screen) {
  opened = screen;
  return show();
}

function hear(call) {
  if (call.reason === "new-game") open("setup");
  else if ((state.chosen && !state.checking) || ABOUT_DEVICES.test(call.reason)) {
    speakCall(call);
    followSecrets(call);
  }
}

async function onState(newest) {
  await useLanguage(newest.language);
  await loadKeys(newest);
  if (newest.game_id !== state?.game_id) opened = null;
  state = newest;
  followSource(state);
  await show();
  unheard.splice(0).forEach(hear);
}

function onMessage(message) {
  if (message.game_id < gameId) return;
  if (message.game_id > gameId) {
    gameId = message.game_id;
    unheard = [];
    clearCalls();
    forgetSecrets();
    hush();
  }
  if (message.type === "state") return onState(message);
  if (message.type !== "announcement") return;
  takeCall(message);
  if (message.past) return;
  if (state?.game_id !== gameId) return void unheard.push(message);
  showCalls();
  hear(message);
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

startPaper();
for (const button of findAll("dialog [data-close]")) button.onclick = () => button.closest("dialog").close();
for (const button of findAll("[data-icon]")) button.prepend(icon(button.dataset.icon));
find("#new-game").onclick = () => open("setup");
find("#back-to-game").onclick = () => open(null);
// A deck is chosen with a game, so the form waits behind the dialog.
find("#own-deck").onclick = attempt(() => open("setup").then(() => showDecks()));
find("#open-check").onclick = attempt(() => ask("POST", "check"));
find("#end-check").onclick = attempt(() => ask("POST", "play"));
find("#open-paper").onclick = () => openPaper(null, mayFilmSheets());
find("#open-phones").onclick = openPhones;
find("#sound-on").onclick = narrateAgain;

startPhones();
startSpeech();
startSecrets();
startNarrator();
startKeys();
startSettings();
startRecording();
startLargeView();
startSetup();
startCheck();
startGame(attempt(() => chooseAsInGame(state).finally(() => open("setup"))));
startTrayEditor();
startUploads();
startColours();
startDecks();
startTeaching();
follow({ onOpen, onMessage, onLost });
showLivePicture();
