// The rule options in plain words, with presets. The last choice and the family's own presets are remembered.

import { choiceOf, element, field, find, refill } from "../dom.js";
import { recall, remember } from "../remembered.js";
import { speak } from "../speech.js";
import { word } from "../words.js";

const LONGEST_NAME = 40;

const panel = find("#rules");
let shown = null;

const stored = (what) => recall(`${what}-${shown.game}`) ?? {};
const store = (what, value) => remember(`${what}-${shown.game}`, value);

/** Only those options that are offered now and are not at their usual value. */
function offered(rules) {
  const isChanged = ({ name, values }) => values.slice(1).some(({ value }) => value === rules[name]);
  return Object.fromEntries(shown.options.filter(isChanged).map(({ name }) => [name, rules[name]]));
}

export const chosenRules = () => offered(stored("rules"));

/** Takes the rules of a saved game. */
export const takeRules = ({ game, rules }) => remember(`rules-${game}`, rules);

function choose(rules) {
  store("rules", rules);
  draw();
}

function presetChoice() {
  const own = Object.entries(stored("presets")).map(([name, rules]) => ({ name, rules }));
  const presets = [...own, ...shown.presets];
  const at = presets.findIndex(
    ({ rules }) => JSON.stringify(offered(rules)) === JSON.stringify(chosenRules()),
  );
  const choices = [
    ...presets.map(({ name }, index) => [index, name]),
    ...(at < 0 ? [[at, word("rules-own")]] : []),
  ];
  find("summary", panel).textContent = word("rules-named", { name: presets[at]?.name ?? word("rules-own") });
  const onchange = ({ target }) => choose(presets[target.value]?.rules ?? chosenRules());
  return field(word("preset"), choiceOf(choices, at, { onchange, "data-key": "preset" }));
}

function optionChoice({ name, title, values }) {
  const onchange = ({ target }) => choose({ ...chosenRules(), [name]: target.value });
  const choices = values.map(({ value, text }) => [value, text]);
  return field(title, choiceOf(choices, chosenRules()[name], { onchange, "data-key": name }));
}

function presetSaver() {
  const input = element("input", {
    type: "text",
    maxlength: LONGEST_NAME,
    autocomplete: "off",
    "data-key": "name",
  });
  const save = (event) => {
    event.preventDefault();
    const name = input.value.trim();
    if (!name) return input.focus();
    store("presets", { ...stored("presets"), [name]: chosenRules() });
    draw();
    speak(word("preset-saved", { name }));
  };
  input.onkeydown = (event) => void (event.key === "Enter" && save(event));
  const button = element("button", { type: "button", "data-key": "save", onclick: save }, word("save"));
  return element("div", { class: "saver" }, field(word("preset-name"), input), button);
}

function draw() {
  refill(find(".stack", panel), presetChoice(), shown.options.map(optionChoice), presetSaver());
}

export function showRules(game, mode, { options, presets }) {
  shown = { game, presets, options: options.filter((option) => option.modes.includes(mode)) };
  draw();
}
