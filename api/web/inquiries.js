// A labelled button for everything that can be asked of the referee by key.

import { commanding } from "./actions.js";
import { element, find, refill, whenChanged } from "./dom.js";
import { kitOf } from "./games/list.js";
import { icon } from "./icons.js";
import { word } from "./words.js";

const always = () => true;
const isRefereed = ({ game }) => kitOf(game).refereed;
const hasCamera = ({ mode }) => mode === "camera";

const isKept = ({ standing }) => standing !== null;
const isOn = ({ standing }) => standing?.finished === false;
const isFollowed = (state) => isOn(state) && state.mode !== "scores";

// Each command, and when it makes sense.
const AT_HAND = { repeat: always, undo: isRefereed, hint: isFollowed };
const ON_REQUEST = {
  options: isRefereed,
  scores: isKept,
  score: isKept,
  why: isFollowed,
  what: isFollowed,
  table: hasCamera,
  aim: hasCamera,
  option: isOn,
  menu: always,
  accept: (state) => isRefereed(state) && hasCamera(state),
};

const fitting = (commands, state) => Object.keys(commands).filter((command) => commands[command](state));

function commandButton(command) {
  const attributes = { "data-key": command, onclick: commanding(command) };
  return element("button", attributes, command in AT_HAND && icon(command), word(`command-${command}`));
}

function typedLine() {
  const input = element("input", {
    type: "text",
    maxlength: 200,
    autocomplete: "off",
    required: true,
    "aria-label": word("typed"),
    placeholder: word("typed"),
    "data-key": "typed",
  });
  const onsubmit = async (event) => {
    await commanding(input.value)(event);
    input.value = "";
  };
  return element("form", { class: "row typed", onsubmit }, input, element("button", {}, word("send")));
}

const draw = whenChanged((container, atHand, onRequest, more) =>
  refill(
    container,
    element(
      "div",
      { class: "commands", role: "group", "aria-label": word("commands") },
      atHand.map(commandButton),
    ),
    element(
      "details",
      { class: "ask", open: find("details", container)?.open },
      element("summary", { "data-key": "ask" }, word("ask")),
      element(
        "div",
        { class: "commands" },
        onRequest.map(commandButton),
        Object.entries(more).map(([key, onclick]) =>
          element("button", { "data-key": key, onclick }, word(key)),
        ),
      ),
      typedLine(),
    ),
  ),
);

/** `more` gives further buttons: a handler by the key of its word. */
export function showInquiries(container, state, more = {}) {
  const onRequest = [...kitOf(state.game).inquiries(state), ...fitting(ON_REQUEST, state)];
  draw(container, fitting(AT_HAND, state), onRequest, more);
}
