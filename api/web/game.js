// The screen of a game: hands the state to each of its parts.

import { ask } from "./api.js";
import { showCalls } from "./calls-panel.js";
import { checkbox, element, find, refill, whenChanged } from "./dom.js";
import { kitOf } from "./games/list.js";
import { showInquiries } from "./inquiries.js";
import { showInPlay } from "./large-view.js";
import { nameOf, useNames } from "./names.js";
import { attempt } from "./notices.js";
import { showQuestions } from "./questions.js";
import { openKeys, openMoves, openTerms } from "./reading.js";
import { showSecrets } from "./secrets.js";
import { showStanding } from "./standing.js";
import { showTable } from "./table-panel.js";
import { word } from "./words.js";

let state = null;
let onAgain = null;
// A sheet that someone has asked for stays until the play moves on to another player.
let asked = { sheet: null, during: null };

const actor = () => state.questions.find((question) => question.pressing)?.player ?? state.turn;

/** While one player's secrets are shown or waiting, nobody else is invited to the screen. */
function withoutTheNextPlayers(questions) {
  const curtain = questions.find(({ topic }) => topic === "show" || topic === "hide");
  return curtain ? questions.slice(0, questions.indexOf(curtain) + 1) : questions;
}

function sheetToShow() {
  const kept = kitOf(state.game).sheets(state);
  if (asked.during !== actor()) asked = { sheet: null, during: actor() };
  const people = kept.filter((seat) => !(seat in state.robots));
  return [asked.sheet, actor(), ...people, ...kept].find((seat) => kept.includes(seat));
}

function onSeat(seat) {
  asked.sheet = seat;
  showGame(state);
}

const showAid = whenChanged((seats, aided) => {
  const turn = (player) => (on) => attempt(() => ask("PUT", "aid", { player, on }))();
  const boxes = seats.map((seat) =>
    checkbox(word("aid", { name: nameOf(seat) }), aided.includes(seat), turn(seat), seat),
  );
  const about = element("p", { class: "quiet" }, word("aid-about"));
  refill(find("#aid"), seats.length > 0 && [about, element("div", { class: "row wide" }, boxes)]);
});

export function showGame(newest) {
  state = newest;
  useNames(state);
  const { game, standing, seats, robots, memory_aid } = state;
  const kit = kitOf(game);
  const sheetOf = sheetToShow();
  const fromMemory = kit.fromMemory && state.mode !== "scores" && !standing?.finished;
  showStanding(state, { sheetOf, onSeat, onAgain });
  showTable(state, actor() ?? sheetOf ?? seats[0]);
  showCalls(state);
  showQuestions(find("#questions"), { ...state, questions: withoutTheNextPlayers(state.questions) });
  showSecrets(state, true);
  showInPlay(state);
  const terms = kit.refereed ? { terms: attempt(() => openTerms(state.game)) } : {};
  showInquiries(find("#inquiries"), state, { ...terms, keys: openKeys });
  find("#game").classList.toggle("with-sheet", Boolean(sheetOf));
  find("#sheet-title").textContent = word("sheet", { name: nameOf(sheetOf) ?? "" });
  showAid(fromMemory ? seats.filter((seat) => !(seat in robots)) : [], memory_aid);
  find("#history").hidden = fromMemory && !state.recalls;
  find("#open-moves").hidden = !standing;
  find("#sheet").hidden = !sheetOf;
  return sheetOf && kit.showSheet(find("#sheet"), state, sheetOf);
}

export function startGame(openSetup) {
  onAgain = openSetup;
  find("#open-moves").onclick = attempt(openMoves);
}
