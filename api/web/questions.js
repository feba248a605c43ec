// The open questions as numbered buttons. Digit keys answer the first, so only that one shows its numbers.

import { acting } from "./actions.js";
import { cardDrawing, faceName, FACES } from "./cards.js";
import { COLOURS, dieDrawing } from "./dice.js";
import { element, refill, whenChanged } from "./dom.js";
import { icon } from "./icons.js";
import { capital, word } from "./words.js";

// So many still fit a phone, where one tap is quicker than its keyboard.
const MOST_NUMBER_BUTTONS = 40;

const answering = (question, number) => acting("answers", { question: question.id, number });
const colourNamed = (name) => COLOURS.find((colour) => word(`colour-${colour}`) === name?.toLowerCase());

/** When a die or a card is entered, each answer is a picture of it. */
function facePicture(question, { number }) {
  const isFace = (answer) => answer.text === faceName(FACES[answer.number]);
  if (!question.answers.every(isFace)) return null;
  if (question.answers.length > 6) return cardDrawing(FACES[number]);
  const colour = colourNamed(/(\p{L}+)\P{L}*$/u.exec(question.text)?.[1]);
  return colour ? dieDrawing({ colour, value: number }) : null;
}

function diePicture({ text }) {
  const [, name, value] = /^(\S+) ([1-6])(?:,|$)/.exec(text) ?? [];
  return colourNamed(name) ? dieDrawing({ colour: colourNamed(name), value: Number(value) }) : null;
}

function answerButton(question, answer, numbered) {
  const [, gist, detail] = /^(.*?)(?:, (.*))?$/s.exec(capital(answer.text));
  const isNumber = answer.text === String(answer.number);
  const picture = facePicture(question, answer);
  return element(
    "button",
    {
      class: picture || isNumber ? "answer face" : "answer",
      "data-key": `${question.id} ${answer.number}`,
      onclick: answering(question, answer.number),
    },
    (numbered || isNumber) && element("kbd", { class: picture && isNumber && "unseen" }, `${answer.number} `),
    picture ?? diePicture(answer),
    !isNumber &&
      element("span", {}, element("strong", {}, gist), detail ? element("small", {}, ` ${detail}`) : null),
  );
}

function numberGrid(question) {
  const { low, high } = question.entry;
  const numbers = Array.from({ length: high - low + 1 }, (_, at) => low + at);
  const buttonFor = (number) =>
    element(
      "button",
      { "data-key": `number ${number}`, onclick: answering(question, number) },
      String(number),
    );
  return element("div", { class: "numbers" }, numbers.map(buttonFor));
}

function entryForm(question) {
  const { low, high } = question.entry;
  if (high - low < MOST_NUMBER_BUTTONS) return numberGrid(question);
  const input = element("input", {
    type: "number",
    min: low,
    max: high,
    required: true,
    "aria-label": question.text,
    "data-key": "entry",
  });
  const onsubmit = (event) => answering(question, input.valueAsNumber)(event);
  return element(
    "form",
    { class: "row", onsubmit },
    input,
    element("button", { class: "primary" }, word("save")),
  );
}

function questionGroup(question, at) {
  const back = element(
    "button",
    { class: "small", onclick: answering(question, null) },
    icon("back"),
    word("back"),
  );
  const title = element("h3", { id: `question-${at}` }, capital(question.text));
  const answers = question.answers.map((answer) => answerButton(question, answer, at === 0));
  return element(
    "div",
    { class: at ? "question later" : "question", role: "group", "aria-labelledby": title.id },
    element("div", { class: "heading" }, title, question.can_go_back && back),
    question.entry ? entryForm(question) : element("div", { class: "answers" }, answers),
  );
}

/** What is only on offer, such as an extra die, stays folded so that the screen stays calm. */
function shownAs(question, at) {
  if (at === 0 || question.pressing || question.answers.length === 1) return questionGroup(question, at);
  const group = questionGroup(question, at);
  return element("details", { class: "offer" }, element("summary", {}, capital(question.text)), group);
}

const draw = whenChanged((container, questions, asking) => {
  const key = !asking && questions.length > 0 && element("p", { class: "quiet by-key" }, word("offer-key"));
  const [first, ...later] = questions.map(shownAs);
  refill(container, first, key, later);
});

export const showQuestions = (container, state) => draw(container, state.questions, state.asking);
