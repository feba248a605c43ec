// How much is said to one player, so that a newcomer and an old hand can share a table.

import { commanding } from "./actions.js";
import { choiceOf, field } from "./dom.js";
import { word } from "./words.js";

export const detailLevels = () => ["brief", "normal", "full"].map((level) => [level, word(`detail-${level}`)]);

export function ownDetailChoice(label, seat, level) {
  const onchange = (event) => commanding(`detail ${seat} ${event.target.value}`)(event);
  return field(label, choiceOf(detailLevels(), level, { onchange, "data-key": `detail ${seat}` }));
}
