// Players' names as they were typed. The API calls each seat by one word, such as Jan-Willem.

let names = new Map();

/** Takes the names of the game in this state. */
export function useNames({ seats, players }) {
  names = new Map(seats.map((seat, at) => [seat, players[at]]));
}

export const nameOf = (seat) => names.get(seat) ?? seat;
