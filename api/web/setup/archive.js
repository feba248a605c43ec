// All saved games, with what can be done with each, under the players' wins and best scores.

import { ask } from "../api.js";
import { element, find, refill } from "../dom.js";
import { kitOf } from "../games/list.js";
import { icon } from "../icons.js";
import { attempt, openDialog } from "../notices.js";
import { entry, openReading } from "../reading.js";
import { reviewParts } from "../review.js";
import { speak } from "../speech.js";
import { word } from "../words.js";
import { showRecords } from "./records.js";
import { roundOf, whenPlayed } from "./saved.js";

const SHOWN_AT_ONCE = 20;

const dialog = find("#archive");
const list = find("#archive-games");
let games = [];
let shownCount = SHOWN_AT_ONCE;
let actions = null;

const nameIn = (saved) => (seat) => saved.names[saved.players.indexOf(seat)];

async function lookBack(saved) {
  const review = await ask("GET", `games/${saved.id}/review`);
  const moves = element(
    "details",
    {},
    element("summary", {}, word("archive-moves")),
    element(
      "ol",
      { class: "lines" },
      review.moves.map(({ text }) => entry(text)),
    ),
  );
  openReading(word("review"), ...reviewParts(review, saved.mode, nameIn(saved)), moves);
}

function playerScore(saved, seat) {
  const { winners, scores } = saved.standing;
  const won = winners.includes(seat);
  const total = Object.hasOwn(scores, seat) ? scores[seat].total : null;
  return element(
    "span",
    { class: won ? "won" : null },
    won && icon("winner"),
    `${nameIn(saved)(seat)} `,
    total !== null && element("b", {}, `${total} `),
    won && element("span", { class: "unseen" }, word("seat-winner")),
  );
}

function about(saved) {
  const notes = [
    saved.lesson && word("kind-lesson"),
    !saved.standing.finished && roundOf(saved),
    whenPlayed(saved),
  ];
  return element(
    "div",
    { id: `archived-${saved.id}` },
    element("h4", {}, word(`game-${saved.game}`)),
    element("p", { class: "quiet" }, notes.filter(Boolean).join(" · ")),
    element(
      "p",
      { class: "scores" },
      saved.players.map((seat) => playerScore(saved, seat)),
    ),
  );
}

const button = (key, onclick, looks = "") =>
  element("button", { class: `small ${looks}`, "data-key": key, onclick }, word(key));

/** For what leads away from the list. If it is refused, the form has the remedy. */
function leaving(action, saved) {
  return () => {
    dialog.close();
    return attempt(() => action(saved))();
  };
}

function showActions(saved, row) {
  const link = { href: `/api/games/${saved.id}/export`, download: "" };
  refill(
    row,
    saved.resumable && button("resume", leaving(actions.resume, saved), "primary"),
    saved.standing.finished &&
      button(
        "archive-review",
        attempt(() => lookBack(saved)),
      ),
    button("play-again", leaving(actions.playAgain, saved)),
    element("a", link, word("archive-export")),
    button("archive-delete", () => askToDelete(saved, row), "plain"),
  );
}

/** Asked on the page itself, where its voice and a number pad work. The keyboard waits on the safe answer. */
function askToDelete(saved, row) {
  const remove = attempt(async () => {
    await ask("DELETE", `games/${saved.id}`);
    await load();
    speak(word("archive-deleted"));
  });
  const keep = button("archive-keep", () => {
    showActions(saved, row);
    row.lastChild.focus();
  });
  const question = element("strong", { id: `deleting-${saved.id}` }, word("archive-delete-question"));
  keep.setAttribute("aria-describedby", question.id);
  refill(row, question, button("archive-delete", remove, "grave"), keep);
  keep.focus();
}

function gameCard(saved) {
  const row = element("div", { class: "row" });
  showActions(saved, row);
  const picture = element(
    "span",
    { class: "picture", "aria-hidden": "true" },
    kitOf(saved.game).picture().at(-2),
  );
  const group = { role: "group", "aria-labelledby": `archived-${saved.id}` };
  return element("li", {}, element("div", group, picture, about(saved), row));
}

function showGames() {
  const showMore = () => {
    const first = shownCount;
    shownCount += SHOWN_AT_ONCE;
    showGames();
    find("button", find("ul", list).children[first]).focus();
  };
  if (!games.length) return refill(list, element("p", {}, word("archive-empty")));
  refill(
    list,
    element("h3", {}, word("archive-all")),
    element("ul", {}, games.slice(0, shownCount).map(gameCard)),
    games.length > shownCount && button("archive-more", showMore),
  );
}

async function load() {
  const [all, records] = await Promise.all([ask("GET", "games?all=true"), ask("GET", "records")]);
  games = all;
  // The keyboard must not fall on the next game's Delete.
  if (list.contains(document.activeElement)) find("[data-close]", dialog).focus({ preventScroll: true });
  showRecords(find("#records"), records);
  showGames();
}

/** `resume` and `playAgain` each start a game from a saved one. */
export async function openArchive({ resume, playAgain }) {
  actions = { resume, playAgain };
  shownCount = SHOWN_AT_ONCE;
  await load();
  openDialog(dialog);
}
