// The round, the players with their scores, whose turn it is, and the result.

import { element, find, refill, whenChanged } from "./dom.js";
import { kitOf } from "./games/list.js";
import { icon } from "./icons.js";
import { nameOf } from "./names.js";
import { attempt } from "./notices.js";
import { openReview } from "./review.js";
import { word } from "./words.js";

function seatChip({ seat, name, score, note, mark, hasSheet, shown }, onSeat) {
  const attributes = { class: `seat ${mark ?? ""}` };
  const choosable = { "data-key": seat, "aria-pressed": String(shown), onclick: () => onSeat(seat) };
  const chip = element(
    hasSheet ? "button" : "div",
    hasSheet ? { ...attributes, ...choosable } : attributes,
    mark && icon(mark),
    element("span", {}, element("strong", {}, name), " ", note && element("small", {}, note)),
    score !== undefined && element("b", {}, ` ${score}`),
  );
  return element("li", {}, chip);
}

const drawSeats = whenChanged((round, seats, onSeat) =>
  refill(
    find("#standing"),
    round && element("p", { class: "round" }, round),
    element(
      "ul",
      { class: "seats" },
      seats.map((seat) => seatChip(seat, onSeat)),
    ),
  ),
);

const drawResult = whenChanged((winners, mode, onAgain) => {
  const names = new Intl.ListFormat(document.documentElement.lang).format(winners ?? []);
  const title = word(["finished", "winner"][winners?.length] ?? "winners", { names });
  refill(
    find("#result"),
    winners &&
      element(
        "div",
        { class: "call result", "data-tone": "good" },
        element("h3", {}, icon("winner"), title),
        element(
          "div",
          { class: "row" },
          element("button", { class: "primary", onclick: attempt(() => openReview(mode)) }, word("review")),
          element("button", { onclick: onAgain }, word("play-again")),
        ),
      ),
  );
});

function noteOn(seat, state) {
  const { game, turn, standing, robots } = state;
  const notes = {
    "seat-turn": seat === turn && !standing?.finished,
    "seat-winner": standing?.winners.includes(seat),
    "seat-coach": seat in robots,
  };
  const fitting = Object.keys(notes).filter((key) => notes[key]);
  return [...fitting, ...kitOf(game).seatNotes(state, seat)].map((key) => word(key)).join(" · ") || null;
}

export function showStanding(state, { sheetOf, onSeat, onAgain }) {
  const { standing, turn } = state;
  const seats = state.seats.map((seat) => ({
    seat,
    name: nameOf(seat),
    score: standing?.scores[seat]?.total,
    note: noteOn(seat, state),
    mark: standing?.winners.includes(seat) ? "winner" : seat === turn && !standing?.finished ? "turn" : null,
    hasSheet: kitOf(state.game).sheets(state).includes(seat),
    shown: seat === sheetOf,
  }));
  find("#standing").classList.toggle("empty", !seats.length);
  drawSeats(standing && word("round", { number: standing.round, total: standing.rounds }), seats, onSeat);
  drawResult(standing?.finished ? standing.winners.map(nameOf) : null, state.mode, onAgain);
}
