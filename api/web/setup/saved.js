// The games that were left unfinished, to go on with.

import { ask } from "../api.js";
import { element, find, refill } from "../dom.js";
import { attempt } from "../notices.js";
import { currentLanguage, word } from "../words.js";

const MOST_SHOWN = 3;

function savedRow(saved, resume) {
  const when = new Date(saved.changed).toLocaleString(currentLanguage(), {
    dateStyle: "medium",
    timeStyle: "short",
  });
  const round = word("round", { number: saved.standing.round, total: saved.standing.rounds });
  const about = element(
    "p",
    { id: `saved-${saved.id}` },
    element("strong", {}, `${word(`game-${saved.game}`)} · ${saved.names.join(", ")} `),
    element("span", { class: "quiet" }, `${round} · ${when}`),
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
