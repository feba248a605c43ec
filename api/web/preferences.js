// How this device speaks and sounds. Each browser keeps its own.

import { checkbox, choiceOf, element, field, refill, whenChanged } from "./dom.js";
import { shortcutsWanted } from "./keys.js";
import { remember } from "./remembered.js";
import { playSound, soundsWanted } from "./sounds.js";
import { onSpeechChange, setSpeaker, setSpeechRate, speaker, speechRate, speechTrouble } from "./speech.js";
import { currentLanguage, onLanguage, word } from "./words.js";

const RATES = [0.6, 0.8, 1, 1.25, 1.5, 2, 2.5, 3];

export function speakerChoice() {
  const choices = ["voice", "reader", "off"].map((choice) => [choice, word(`speech-${choice}`)]);
  const onchange = ({ target }) => setSpeaker(target.value);
  return field(word("speech"), choiceOf(choices, speaker(), { onchange, "data-key": "speaker" }));
}

function rateChoice() {
  const rates = [...new Set([...RATES, speechRate()])].sort((first, second) => first - second);
  const choices = rates.map((rate) => [rate, `${Math.round(rate * 100)}%`]);
  const oninput = ({ target }) => setSpeechRate(Number(target.value));
  return field(word("speech-rate"), choiceOf(choices, speechRate(), { oninput, "data-key": "rate" }));
}

function setSounds(on) {
  remember("sounds", on);
  playSound("turn");
}

/** An element that keeps itself up to date. */
export function speechControls() {
  const controls = element("div", { class: "stack" });
  const draw = whenChanged((chosen, _rate, trouble) =>
    refill(
      controls,
      speakerChoice(),
      trouble === "no-voice" && element("p", { class: "advice", "data-tone": "doubt" }, word("no-voice")),
      chosen === "voice" && rateChoice(),
      checkbox(word("sounds"), soundsWanted(), setSounds),
      checkbox(word("shortcuts"), shortcutsWanted(), (on) => remember("shortcuts", on)),
    ),
  );
  const update = () => currentLanguage() && draw(speaker(), speechRate(), speechTrouble());
  onSpeechChange(update);
  onLanguage(update);
  return controls;
}
