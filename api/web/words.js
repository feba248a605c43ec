// The page's words. An element asks for one with data-word, data-label or data-alt.

import { ask } from "./api.js";
import { findAll } from "./dom.js";

let words = {};
let language = null;

export const currentLanguage = () => language;
export const hasWord = (key) => key in words;

export function word(key, values = {}) {
  return (words[key] ?? key).replace(/\{(\w+)\}/g, (_, name) => values[name]);
}

export async function useLanguage(wanted) {
  if (wanted === language) return;
  words = await ask("GET", `words/${wanted}`);
  language = document.documentElement.lang = wanted;
  for (const node of findAll("[data-word]")) node.textContent = word(node.dataset.word);
  for (const node of findAll("[data-label]")) node.setAttribute("aria-label", word(node.dataset.label));
  for (const node of findAll("[data-alt]")) node.alt = word(node.dataset.alt);
}
