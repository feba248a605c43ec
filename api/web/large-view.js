// For low vision: the throw, the question and its answers come first on a small or zoomed screen,
// and in the large view they are all that is shown. `styles/large.css` has the looks.

import { dieDrawing, dieName } from "./dice.js";
import { element, find, refill, whenChanged } from "./dom.js";
import { kitOf } from "./games/list.js";
import { recall, remember } from "./remembered.js";

const looks = document.documentElement.classList;
// A laptop at 400% zoom has 320 pixels by 200 or so.
const cramped = matchMedia("(max-width: 21.5rem), (max-width: 46rem) and (max-height: 30rem)");

function arrange() {
  looks.toggle("large", Boolean(recall("large-view")));
  looks.toggle("cramped", cramped.matches);
  looks.toggle("answers-first", looks.contains("large") || cramped.matches);
  find("#large-view").ariaPressed = String(looks.contains("large"));
}

const drawDice = whenChanged((dice) =>
  refill(
    find("#in-play"),
    dice.map((die) => element("span", { class: "piece" }, dieDrawing(die), dieName(die))),
  ),
);

/** Whoever is answering need not look for the next question. Whoever has gone elsewhere is left there. */
const followQuestion = whenChanged(() => {
  const questions = find("#questions");
  const panel = questions.closest("section");
  const isAnswering = panel.contains(document.activeElement) && !document.activeElement.closest("#inquiries");
  if (!looks.contains("answers-first") || !isAnswering) return;
  scrollTo(0, 0);
  (questions.firstElementChild ?? questions).scrollIntoView({ block: "nearest" });
});

/** After the questions have been drawn. */
export function showInPlay(state) {
  drawDice(state.questions.length ? kitOf(state.game).diceToChoose(state) : []);
  followQuestion(state.questions[0]?.id);
}

export function startLargeView() {
  find("#large-view").onclick = () => {
    remember("large-view", !looks.contains("large"));
    arrange();
  };
  cramped.onchange = arrange;
  arrange();
}
