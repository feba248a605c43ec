// What ordinary dice bring to the page. `../../kit.js` explains each entry.

import { dieDrawing } from "../../dice.js";

export default {
  picture: () => Object.entries({ white: 4, red: 1 }).map(([colour, value]) => dieDrawing({ colour, value })),
  refereed: false,
  pieces: "dice",
  inquiries: () => ["throw", "where"],
};
