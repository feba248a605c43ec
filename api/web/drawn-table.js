// The table as the game's own kit draws it, from the game's part of the state.

import { refill, whenChanged } from "./dom.js";
import { kitOf } from "./games/list.js";

export const hasDrawnTable = (state) => Boolean(state[state.game] && kitOf(state.game).drawTable);

const draw = whenChanged((container, game, table) =>
  refill(container, table && kitOf(game).drawTable(table)),
);

/** `player` is the one who taps. */
export function showDrawnTable(container, state, player) {
  const { game, seats, turn, showing, mode, standing } = state;
  const table = { view: state[game], seats, turn, secret: Boolean(showing), player, mode, standing };
  draw(container, game, hasDrawnTable(state) && table);
}
