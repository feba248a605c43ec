// Who plays: a name for each seat, and whether it has a paper sheet or is the coach's.

import { choiceOf, element, find, refill } from "../dom.js";
import { kitOf } from "../games/list.js";
import { icon } from "../icons.js";
import { recall, remember } from "../remembered.js";
import { word } from "../words.js";

const LONGEST_NAME = 64;
const STRENGTHS = ["easy", "medium", "strong"];

const container = find("#players .stack");
const names = recall("players") ?? ["", ""];
const seats = names.map((name, at) => ({ name, role: recall("roles")?.[at] ?? "person" }));
let table = null;

function roles({ game, mode }) {
  const kit = kitOf(game);
  return [...kit.personRoles(mode), ...(kit.coachPlays(mode) ? STRENGTHS : [])];
}

const roleOf = (seat) => (roles(table).includes(seat.role) ? seat.role : roles(table)[0]);
const seated = () => seats.slice(0, table.most);

/** One word, since a game file would put a dash in it. */
function usualName(seat, at) {
  return word(STRENGTHS.includes(roleOf(seat)) ? "coach" : "player", { number: at + 1 }).replace(" ", "");
}

function seatRow(seat, at) {
  const label = word("player", { number: at + 1 });
  const name = element("input", {
    type: "text",
    value: seat.name,
    maxlength: LONGEST_NAME,
    autocomplete: "off",
    placeholder: usualName(seat, at),
    "aria-label": label,
    oninput: ({ target }) => (seat.name = target.value),
  });
  const onchange = ({ target }) => {
    seat.role = target.value;
    name.placeholder = usualName(seat, at);
  };
  const choices = roles(table).map((role) => [role, word(`role-${role}`)]);
  const role = choiceOf(choices, roleOf(seat), { "aria-label": word("role", { name: label }), onchange });
  const onclick = () => change(() => seats.splice(at, 1), Math.max(0, at - 1));
  const remove = element(
    "button",
    { type: "button", "aria-label": word("remove", { name: label }), onclick },
    icon("close"),
  );
  return element(
    "div",
    { class: "seat-row" },
    name,
    choices.length > 1 && role,
    seated().length > table.fewest && remove,
  );
}

function change(edit, focusAt) {
  edit();
  showSeats(table);
  find("input", container.children[focusAt]).focus();
}

const emptySeat = () => ({ name: "", role: "person" });

export function showSeats({ game, mode, fewest, most }) {
  table = { game, mode, fewest, most };
  while (seats.length < fewest) seats.push(emptySeat());
  const onclick = () => change(() => seats.push(emptySeat()), seats.length);
  const add = element("button", { type: "button", class: "small", onclick }, word("add-player"));
  refill(container, seated().map(seatRow), seats.length < most && add);
}

/** Seats the players of a saved game. */
export function takeSeats({ players, names, robots, paper }) {
  const roleIn = (player) =>
    new Map(Object.entries(robots)).get(player) ?? (paper.includes(player) ? "paper" : "person");
  seats.splice(0, seats.length, ...players.map((player, at) => ({ name: names[at], role: roleIn(player) })));
}

/** The part of a new game's order that says who plays. */
export function seating() {
  remember(
    "players",
    seats.map((seat) => seat.name.trim()),
  );
  remember(
    "roles",
    seats.map((seat) => seat.role),
  );
  const named = seated().map((seat, at) => [seat.name.trim() || usualName(seat, at), roleOf(seat)]);
  return {
    players: named.map(([name]) => name),
    paper: named.filter(([, role]) => role === "paper").map(([name]) => name),
    robots: Object.fromEntries(named.filter(([, role]) => STRENGTHS.includes(role))),
  };
}
