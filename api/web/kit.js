// What a game can bring to the page, in its `games/NAME/kit.js`. These are the values for what it leaves out:
// with them alone, a game is played through its questions.

export const PLAIN_KIT = {
  /** The drawings on its tile, when a game is chosen. */
  picture: () => [],
  /** False where no game is kept, and throws are only called out. */
  refereed: true,
  /** What a camera looks for: "dice" or "cards". */
  pieces: null,
  /** The colours by which it tells its dice apart. With none, a die may have any colour. */
  dieColours: null,
  hasTray: false,
  /** A game of memory shows no past moves, and offers a memory aid. */
  fromMemory: false,
  /** The rule options of a lesson for young children. */
  childLesson: null,
  /** What a person's seat can be in this way of playing. Each is worded as `role-NAME`. */
  personRoles: (_mode) => ["person"],
  coachPlays: (mode) => mode === "screen",
  /** Its own commands that make sense in this state. Each is worded as `command-NAME`. */
  inquiries: (_state) => [],
  /** The keys of the words that stand under a player's name. */
  seatNotes: (_state, _seat) => [],
  /** Gives the table's elements, from `{ view, seats, turn, secret, player, mode, standing }`. `player` taps. */
  drawTable: null,
  /** The dice that an open question is about, for a screen that has no room for the table. */
  diceToChoose: (_state) => [],
  /** Those that the players have entered themselves, and can put right with `correct`. */
  enteredDice: (_state) => [],
  /** Whether the drawn table adds something to the camera's picture. */
  drawnBesideCamera: (_state) => false,
  /** The seats whose sheet the referee keeps. */
  sheets: (_state) => [],
  showSheet: (_container, _state, _seat) => {},
  /** The symbol that is printed for one of its terms. */
  termSymbol: (_key) => null,
};
