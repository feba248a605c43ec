// The last few games that were left unfinished, to go on with. `archive.js` has all games.

import { ask } from "../api.js";
import { element, find, refill } from "../dom.js";
import { attempt } from "../notices.js";
import { currentLanguage, word } from "../words.js";

const MOST_SHOWN = 3;

export const whenPlayed = ({ changed }) =>
  new Date(changed).toLocaleString(currentLanguage(), { dateStyle: "medium", timeStyle: "short" });

export const roundOf = ({ standing }) => word("round", { number: standing.round, total: standing.rounds });

function savedRow(saved, resume) {
  const about = element(
    "p",
    { id: `saved-${saved.id}` },
    element("strong", {}, `${word(`game-${saved.game}`)} · ${saved.names.join(", ")} `),
    element("span", { class: "quiet" }, `${roundOf(saved)} · ${whenPlayed(saved)}`),
  );
  const onclick = attempt(() => resume(saved));
  return element(
    "li",
    {},
    about,
    element("button", { "aria-describedby": about.id, onclick }, word("resume")),
  );
}

/** A damaged store does not stand in the way of a new game, whose first move will say what is wrong. */
export async function showSaved(state, resume) {
  const games = await ask("GET", "games").catch(() => []);
  const others = games.filter(({ id }) => id !== state.record_id).slice(0, MOST_SHOWN);
  find("#saved").hidden = !others.length;
  refill(
    find("#saved ul"),
    others.map((saved) => savedRow(saved, resume)),
  );
}
