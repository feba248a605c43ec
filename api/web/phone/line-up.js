// At a table without a screen, a phone types the names for the next game, and says who has a paper sheet.

import { ask } from "../api.js";
import { checkbox, element, find, refill, whenChanged } from "../dom.js";
import { attempt } from "../notices.js";
import { word } from "../words.js";

const MOST_PLAYERS = 6;

const panel = find("#line-up");
const rows = find("#line-up-seats");
let seats = [];

function seatRow(seat, at) {
  const name = element("input", {
    type: "text",
    value: seat.name,
    autocomplete: "off",
    "aria-label": word("player", { number: at + 1 }),
    "data-key": `name ${at}`,
    oninput: ({ target }) => {
      seat.name = target.value;
    },
  });
  const setPaper = (on) => {
    seat.paper = on;
  };
  const group = { class: "row", role: "group", "aria-label": word("player", { number: at + 1 }) };
  return element("div", group, name, checkbox(word("role-paper"), seat.paper, setPaper, `paper ${at}`));
}

function drawSeats() {
  refill(rows, seats.map(seatRow));
  find("#line-up-add").hidden = seats.length >= MOST_PLAYERS;
}

export const showLineUp = whenChanged((lineUp) => {
  panel.hidden = !lineUp;
  seats = structuredClone(lineUp ?? []);
  drawSeats();
});

export function startLineUp() {
  find("#line-up-add").onclick = () => {
    seats.push({ name: "", paper: false });
    drawSeats();
    find("input", rows.lastChild).focus();
  };
  find("form", panel).onsubmit = attempt(async () => {
    await ask("PUT", "phone/players", { players: seats.filter(({ name }) => name.trim()) });
    panel.open = false;
    find("summary", panel).focus();
  });
}
