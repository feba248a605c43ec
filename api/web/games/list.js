// The games that the page can draw, in the order in which it offers them. Only this file names a game.

import { PLAIN_KIT } from "../kit.js";
import beverbende from "./beverbende/kit.js";
import clever from "./clever/kit.js";
import dice from "./dice/kit.js";

const KITS = { clever, beverbende, dice };

export const DRAWN_GAMES = Object.keys(KITS);

export const kitOf = (game) => ({ ...PLAIN_KIT, ...KITS[game] });
