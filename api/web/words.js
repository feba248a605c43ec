// The page's words. An element asks for one with data-word, data-label or data-alt.

import { ask } from "./api.js";
import { findAll } from "./dom.js";

const listeners = [];
let words = {};
let language = null;

export const currentLanguage = () => language;
export const hasWord = (key) => key in words;
export const capital = (text) => text.charAt(0).toUpperCase() + text.slice(1);

/** A word about a `number` may have a singular, under its key with `-one`. A missing word is a fault. */
export function word(key, values = {}) {
  if (language && !hasWord(key)) reportError(new Error(`The page has no word for "${key}"`));
  const isSingular = hasWord(`${key}-one`) && new Intl.PluralRules(language).select(values.number) === "one";
  return (words[isSingular ? `${key}-one` : key] ?? "").replace(/\{(\w+)\}/g, (_, name) => values[name]);
}

/** Calls `listener` once there are words, and whenever they change. */
export function onLanguage(listener) {
  listeners.push(listener);
  if (language) listener();
}

export async function useLanguage(wanted) {
  if (wanted === language) return;
  words = await ask("GET", `words/${wanted}`);
  language = document.documentElement.lang = wanted;
  for (const node of findAll("[data-word]")) node.textContent = word(node.dataset.word);
  for (const node of findAll("[data-label]")) node.setAttribute("aria-label", word(node.dataset.label));
  for (const node of findAll("[data-alt]")) node.alt = word(node.dataset.alt);
  for (const listener of listeners) listener();
}

/** A call's `text` is for the ear, and may leave out what the screen has room for. */
export const shownText = (call) => call.shown ?? call.text;
