// What the referee says: the newest call, the open fouls, the dice to pick from, and all that came before.

import { ask } from "./api.js";
import { dieDrawing, dieName } from "./dice.js";
import { element, find, findAll, whenChanged } from "./dom.js";
import { attempt } from "./notices.js";
import { hush } from "./speech.js";
import { word } from "./words.js";

const TONES = { roll: "good", pick: "good", resolved: "good", prompt: "doubt", unsure: "doubt", foul: "bad" };
const HISTORY_KEPT = 500;

let newest = null;
let choices = [];
let fouls = [];

const toneOf = (call) => TONES[call.kind] ?? "plain";
const kindOf = ({ kind }) =>
  element("span", { class: "kind", "data-word": `kind-${kind}` }, word(`kind-${kind}`));

function callParts(call) {
  const dice = element("div", { class: "row" }, ...call.dice.map(dieDrawing));
  return [kindOf(call), ...(call.dice.length ? [dice] : []), element("p", { class: "text" }, call.text)];
}

function choiceRow(choice) {
  const lost = choices.filter(({ colour }) => choice.to_tray.includes(colour));
  const outcome = lost.length
    ? [
        ...lost.map(dieDrawing),
        element("span", { class: "unseen" }, lost.map(dieName).join(", ")),
        `\u00a0${word("to-tray")}`,
      ]
    : [word("nothing-to-tray")];
  const name = element("strong", {}, dieName(choice));
  return element("li", {}, dieDrawing(choice), name, element("span", { class: "row quiet" }, ...outcome));
}

const draw = whenChanged(() => {
  const card = find("#call");
  card.dataset.tone = newest ? toneOf(newest) : "plain";
  card.replaceChildren(...(newest ? callParts(newest) : [element("p", {}, word("no-calls"))]));

  const earlier = fouls.filter((foul) => newest?.kind !== "foul" || foul.reason !== newest.reason);
  const foulCard = (foul) => element("div", { class: "call", "data-tone": "bad" }, ...callParts(foul));
  find("#fouls").replaceChildren(...earlier.map(foulCard));
  find("[data-command=overrule]").classList.toggle("primary", fouls.length > 0);

  find("#choices").hidden = !choices.length;
  find("#choices ul").replaceChildren(...choices.map(choiceRow));
});

const redraw = () => draw(newest, choices, fouls);

export function clearCalls() {
  newest = null;
  choices = [];
  find("#history").replaceChildren();
}

export function showCall(call) {
  if (["roll", "pick", "options"].includes(call.kind)) choices = call.choices ?? [];
  // The choices have a list of their own, under the throw that they belong to.
  if (!call.choices?.length) newest = call;

  const history = find("#history");
  history.prepend(element("li", { "data-tone": toneOf(call) }, kindOf(call), element("span", {}, call.text)));
  history.children[HISTORY_KEPT]?.remove();
  redraw();
}

export function showCallsState(state) {
  fouls = state.fouls;
  for (const button of findAll("[data-clever]")) button.hidden = state.game !== "clever";
  redraw();
}

export function startCallsPanel() {
  for (const button of findAll("[data-command]")) {
    button.onclick = attempt(() => {
      hush();
      return ask("POST", "commands", { line: button.dataset.command });
    });
  }
}
