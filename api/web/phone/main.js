// A phone that has joined: one seat's share of the game. The server holds the game; the page only shows it.

import { ask } from "../api.js";
import { checkbox, element, find, findAll, refill, whenChanged } from "../dom.js";
import { hasDrawnTable, showDrawnTable } from "../drawn-table.js";
import { kitOf } from "../games/list.js";
import { showInquiries } from "../inquiries.js";
import { loadKeys, startKeys } from "../keys.js";
import { showInPlay, startLargeView } from "../large-view.js";
import { startNarrator } from "../narrator.js";
import { nameOf, useNames } from "../names.js";
import { attempt, dismiss, notify } from "../notices.js";
import { ownDetailChoice } from "../own-detail.js";
import { openPaper, showPaperOffers, startPaper } from "../paper/dialog.js";
import { speechControls } from "../preferences.js";
import { showQuestions } from "../questions.js";
import { recall, remember } from "../remembered.js";
import { forgetSecrets, showSecrets, startSecrets } from "../secrets.js";
import { hush, setSpeaker, startSpeech } from "../speech.js";
import { stayAwake } from "../wake-lock.js";
import { currentLanguage, useLanguage, word } from "../words.js";
import { startEarphones } from "./earphones.js";
import { showFilming, startFilming } from "./filming.js";
import { showHearing, startHearing, stopHearing } from "./hearing.js";
import { showLineUp, startLineUp } from "./line-up.js";
import { followNews } from "./news.js";
import { clearSaid, sayCall, showCall } from "./said.js";
import { showSeats, startSeats } from "./seats.js";

let shown = {};

function progress({ game, standing }) {
  if (!standing) return word(`game-${game}`);
  return standing.finished
    ? word("finished")
    : word("round", { number: standing.round || 1, total: standing.rounds });
}

function showTurn(turn, seat) {
  const pill = find("#turn");
  pill.hidden = !turn;
  pill.classList.toggle("own", turn === seat);
  pill.textContent = turn === seat ? word("phone-your-turn") : word("phone-turn", { player: nameOf(turn) });
}

const showAid = whenChanged((seat, aided) => {
  const turn = (on) => attempt(() => ask("PUT", "aid", { on }))();
  refill(find("#aid"), checkbox(word("aid", { name: nameOf(seat) }), aided, turn, "aid"));
});

const showDetail = whenChanged((seat, level) =>
  refill(find("#own-detail"), ownDetailChoice(word("detail"), seat, level)),
);

const showScores = whenChanged((scores) => {
  const row = ([seat, { total }]) =>
    element("li", {}, nameOf(seat), " ", element("strong", {}, String(total)));
  const rows = Object.entries(scores).map(row);
  refill(find("#scores"), rows);
  find("#own-scores").hidden = !rows.length;
});

function showGame(state, seat) {
  const kit = kitOf(state.game);
  const hasSheet = kit.sheets(state).includes(seat);
  find("#options").hidden = !state.questions.length;
  find("#own-table").hidden = !hasDrawnTable(state);
  find("#own-sheet").hidden = !hasSheet;
  find("#aid").hidden = !kit.fromMemory;
  showQuestions(find("#questions"), state);
  showPaperOffers(find("#paper-offers"), state, false);
  showSecrets(state, false);
  showInPlay(state);
  showInquiries(find("#inquiries"), state);
  showDrawnTable(find("#drawn"), state, seat);
  if (hasSheet) kit.showSheet(find("#sheet"), state, seat);
  showAid(seat, state.memory_aid.includes(seat));
  showDetail(seat, state.details[seat] ?? state.detail);
  showScores(state.standing?.scores ?? {});
}

async function onNews({ phone, state, announcements, past }) {
  await useLanguage(phone.language);
  if (state) await loadKeys(state);
  if (state) useNames(state);
  dismiss("offline");
  if (past || phone.game_id !== shown.game_id || phone.seat !== shown.seat) {
    clearSaid();
    forgetSecrets();
    hush();
  }
  shown = phone;
  find("#game").textContent = state ? progress(state) : "tableref";
  showTurn(state?.turn, phone.seat);
  find("#recording").hidden = !state?.recording;
  showSeats(phone);
  showLineUp(phone.line_up);
  showFilming(phone);
  showHearing(state);
  if (state) showGame(state, phone.seat);
  for (const call of announcements.filter(({ game_id }) => game_id === phone.game_id)) {
    showCall(call);
    if (state && !past) sayCall(call, phone.seat);
  }
  stayAwake(phone.camera !== "off" || Boolean(state && !state.standing?.finished));
  find("#phone").hidden = false;
}

function onLost() {
  if (currentLanguage()) notify("offline", word("phone-offline"));
}

// The table speaks for everyone. A phone stays silent, but for its screen reader, until it is asked to speak.
if (!recall("speech")) {
  setSpeaker("reader");
  remember("sounds", false);
}
startPaper();
find("#open-paper").onclick = () => openPaper(null, false);
for (const button of findAll("[data-close]")) button.onclick = () => button.closest("dialog").close();
find("#speech-controls").append(speechControls());
startSpeech();
startSecrets();
startNarrator();
startKeys();
startLargeView();
startSeats();
startLineUp();
startFilming();
startHearing();
startEarphones(stopHearing);
followNews({ onNews, onLost });
