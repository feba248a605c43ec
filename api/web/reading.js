// Things to read, in one dialog: the keys, the game's terms, and its moves.

import { ask } from "./api.js";
import { element, find, refill } from "./dom.js";
import { kitOf } from "./games/list.js";
import { keyEntries } from "./keys.js";
import { openDialog } from "./notices.js";
import { capital, hasWord, word } from "./words.js";

export function openReading(title, ...content) {
  find("#reading-title").textContent = title;
  refill(find("#reading-body"), ...content);
  openDialog(find("#reading"));
}

/** The page's voice reads only what the keyboard reaches, so each entry is a stop. */
export const entry = (...content) => element("li", { tabindex: 0 }, ...content);

const list = (kind, entries) => element("ul", { class: `lines ${kind}` }, entries);

export function openKeys() {
  const keyName = (key) =>
    element("kbd", {}, hasWord(`key-${key.toLowerCase()}`) ? word(`key-${key.toLowerCase()}`) : key);
  const rows = keyEntries().map(({ keys, text }) =>
    entry(element("span", { class: "row" }, keys.map(keyName)), element("span", {}, capital(text))),
  );
  openReading(word("keys"), list("keys", rows));
}

export async function openTerms(game) {
  const rows = (await ask("GET", "terms")).map(({ key, name, meaning }) =>
    entry(
      element("strong", { class: "row" }, kitOf(game).termSymbol(key), `${capital(name)}:`),
      element("span", {}, meaning),
    ),
  );
  openReading(word("terms"), list("terms", rows));
}

export async function openMoves() {
  const moves = await ask("GET", "history");
  openReading(
    word("moves"),
    element("a", { href: "/api/export", download: "" }, word("export")),
    moves.length
      ? list("moves", moves.map(({ text }) => entry(text)).reverse())
      : element("p", {}, word("no-moves")),
  );
}
