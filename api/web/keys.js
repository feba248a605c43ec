// In a game, keys go to the referee, who has one key map for page, terminal and number pad.
// In a form or dialog, a number pad alone can reach and set every control.

import { ask, reportFault } from "./api.js";
import { find, findAll, isShown } from "./dom.js";
import { isSecondTap } from "./double-taps.js";
import { narrateAgain } from "./narrator.js";
import { attempt } from "./notices.js";
import { recall } from "./remembered.js";
import { hush, speechRate } from "./speech.js";

const CONTROLS = "a[href], button, input, select, summary, [tabindex='0']";
const TYPED_IN = "input:is([type=text], [type=number]), textarea";

let keyMap = { loadedFor: null, entries: [] };
let sent = Promise.resolve();

export const shortcutsWanted = () => recall("shortcuts") ?? true;

/** Awaited before a game is shown, or its first key is lost. After a failure, the next state asks again. */
export async function loadKeys({ game_id, game, language }) {
  const loadedFor = JSON.stringify([game_id, game, language]);
  if (loadedFor === keyMap.loadedFor) return;
  const entries = await ask("GET", "keys").catch(() => null);
  if (entries) keyMap = { loadedFor, entries };
}

/** The keys of the game that is played now, with what each does. */
export const keyEntries = () => keyMap.entries;

const isBound = (key) =>
  keyEntries().some(({ keys }) => keys.includes(key) || keys.includes(key.toLowerCase()));

/** With Num Lock off, a pad's digits arrive as arrows. */
const keyOf = ({ code, key }) => /^Numpad(\d)$/.exec(code)?.[1] ?? (code === "NumpadDecimal" ? "." : key);

function step(within, by) {
  const isStop = (node) => isShown(node) && !node.disabled && (node.type !== "radio" || node.checked);
  const stops = findAll(CONTROLS, within).filter(isStop);
  const at = stops.indexOf(document.activeElement);
  hush();
  stops.at(at < 0 ? Math.min(by, 0) : (at + by) % stops.length)?.focus();
}

function choose(control, number) {
  if (control.type === "radio") {
    const radio = findAll(`[name="${control.name}"]`).filter(isShown)[number - 1];
    // In this order, since the choice may draw the group anew.
    radio?.focus();
    radio?.click();
  } else if (control.type === "checkbox") {
    if (control.checked !== number > 0) control.click();
  } else if (control.options?.[number - 1]) {
    control.selectedIndex = number - 1;
    for (const kind of ["input", "change"]) control.dispatchEvent(new Event(kind, { bubbles: true }));
  }
}

/** Tells whether the key was used. */
function walk(within, event) {
  const key = keyOf(event);
  if (event.code === "NumpadAdd") step(within, 1);
  else if (event.code === "NumpadSubtract") step(within, -1);
  else if (event.code === "NumpadDecimal") narrateAgain();
  else if (event.code === "NumpadMultiply") find("[data-close]:not([hidden])", within)?.click();
  else if (/^\d$/.test(key) && !event.target.matches(TYPED_IN)) choose(event.target, Number(key));
  else return false;
  return true;
}

function play(event) {
  const key = keyOf(event);
  const activates = key === "Enter" && event.target.matches("a, button, input, summary");
  if (!shortcutsWanted() || activates || event.target.matches(`${TYPED_IN}, select`)) return false;
  if (!/^\d$/.test(key) && !isBound(key)) return false;
  if (event.repeat) return true;
  // The referee ignores the second of a double tap, which must not cut off the next question either.
  if (!isSecondTap(event)) hush();
  const at = event.timeStamp / 1000;
  // One after another, since the order of keys matters.
  sent = sent
    .then(() => attempt(() => ask("POST", "keys", { key, at, rate: speechRate() }))())
    .catch(reportFault);
  return true;
}

export function startKeys() {
  addEventListener("keydown", (event) => {
    if (event.defaultPrevented || event.ctrlKey || event.metaKey || event.altKey) return;
    const dialog = find("dialog[open]");
    const walked = dialog ?? (findAll("[data-walk]").some(isShown) && document.body);
    if (walked ? walk(walked, event) : play(event)) event.preventDefault();
  });
}
