// With the page's own voice there is no screen reader, so the page reads out where the keyboard is.

import { find, findAll, isShown } from "./dom.js";
import { offerSecret, warningFor } from "./secrets.js";
import { hush, speakAside, speaker } from "./speech.js";
import { word } from "./words.js";

const GROUPS = "dialog, fieldset, [role=group], [role=toolbar], [data-walk]";
const MOVING_KEYS = /^(Tab|Arrow)/;

let byKeyboard = false;
let last = { groups: [], text: "" };

const say = (text) => speakAside(text, { topic: "focus", outdates: ["focus"] });
const sentences = (parts) => parts.filter(Boolean).map((part) => part.replace(/([^.?!:])$/, "$1."));

function textOf(node) {
  if (node.nodeType === Node.TEXT_NODE) return node.data;
  if (node.hidden || node.ariaHidden === "true" || node.matches("select, input")) return "";
  return node.ariaLabel ?? [...node.childNodes].map(textOf).join(" ").replace(/\s+/g, " ").trim();
}

function referred(node, attribute) {
  const ids = node.getAttribute(attribute)?.split(" ") ?? [];
  return ids.map((id) => textOf(document.getElementById(id))).join(" ");
}

function nameOf(node) {
  const label = node.labels?.[0] ?? find(":scope > legend", node);
  if (node.ariaLabel) return node.ariaLabel;
  return (
    referred(node, "aria-labelledby") || (label ? textOf(label) : node.matches(GROUPS) ? "" : textOf(node))
  );
}

function valueOf(node) {
  const oneOf = (all, one) => word("one-of", { number: all.indexOf(one) + 1, total: all.length });
  if (node.type === "radio") return oneOf(findAll(`[name="${node.name}"]`).filter(isShown), node);
  if (node.type === "checkbox") return word(node.checked ? "on" : "off");
  if (node.matches("summary")) return word(node.parentElement.open ? "opened" : "closed");
  if (node.matches("select"))
    return `${node.selectedOptions[0].text}, ${oneOf([...node], node.selectedOptions[0])}`;
  if (node.matches("input")) return node.ariaValueText ?? (node.value || node.placeholder || word("empty"));
  return "";
}

function narrate(node) {
  const groups = findAll(GROUPS).filter((group) => group.contains(node) && group !== node);
  const entered = groups.filter((group) => !last.groups.includes(group));
  const described = (part) => [nameOf(part), valueOf(part), referred(part, "aria-describedby")];
  const text = sentences(described(node)).join(" ");
  // A control that was only drawn anew is not read again.
  if (text === last.text) return;
  last = { groups, text };
  const whole = [...sentences(entered.flatMap(described)), text].join(" ");
  const owner = node.closest("[data-secret-of]")?.dataset.secretOf;
  if (!owner) say(whole);
  else if (speaker() === "voice") offerSecret(whole, { moment: whole, warningText: warningFor(owner) });
}

/** Reads the focused control again, with the groups that it is in. */
export function narrateAgain() {
  last = { groups: [], text: "" };
  if (document.activeElement !== document.body) narrate(document.activeElement);
}

export function startNarrator() {
  const onKey = ({ key }) => {
    byKeyboard = true;
    if (MOVING_KEYS.test(key)) hush();
    // A browser allows no speech before the first key, so that key is answered with where one is.
    else if (!last.text && document.activeElement.closest("[data-walk]")) narrateAgain();
  };
  addEventListener("keydown", onKey, true);
  addEventListener("pointerdown", () => (byKeyboard = false), true);
  addEventListener("focusin", ({ target }) => {
    if (byKeyboard && target.matches("a, button, input, select, summary, [tabindex='0']")) narrate(target);
  });
  const onValue = ({ target, data }) => {
    if (!byKeyboard || !target.contains(document.activeElement)) return;
    if (target.type !== "radio") say(data ?? valueOf(document.activeElement));
  };
  addEventListener("input", onValue, true);
  addEventListener("toggle", onValue, true);
}
