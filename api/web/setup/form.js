// Starts a game: which one, in which way, who plays, and by which rules. Every choice is remembered.

import { ask, reportFault } from "../api.js";
import { choiceOf, element, field, find, isShown, refill, whenChanged } from "../dom.js";
import { DRAWN_GAMES, kitOf } from "../games/list.js";
import { icon } from "../icons.js";
import { attempt } from "../notices.js";
import { openPhones } from "../phone/dialog.js";
import { recall, remember } from "../remembered.js";
import { word } from "../words.js";
import { openArchive } from "./archive.js";
import { listSources, orderWithCamera, REAL_TABLES, showCameras, usualSource } from "./cameras.js";
import { chosenRules, showRules, takeRules } from "./rules.js";
import { showSaved } from "./saved.js";
import { seating, showSeats, takeSeats } from "./seats.js";
import { tile } from "./tiles.js";

const CAMERA_FAULTS = ["camera-denied", "camera-missing", "unusable-source"];

const chosen = { game: null, source: null };
// Each game has its own way of playing. Earlier versions kept one, for the last game.
const chosenModes = recall("modes") ?? { [recall("game")]: recall("mode") };
let games = {};
let sources = [];
// The state that the form was last shown for.
let table = null;

const modes = () => games[chosen.game]?.modes ?? ["camera"];
const hasCamera = () => sources.some(({ kind }) => REAL_TABLES.includes(kind));
const modeWithoutCamera = () => modes().find((way) => way !== "camera");
const usualMode = () => (!hasCamera() && modeWithoutCamera()) || modes()[0];
const mode = () => modes().find((way) => way === chosenModes[chosen.game]) ?? usualMode();

function showTiles(container, name, pictures, current) {
  const onChoose = (value) => {
    if (name === "mode") chosenModes[chosen.game] = value;
    else chosen[name] = value;
    showRest();
  };
  const tileOf = ([value, picture]) => {
    const words = { title: word(`${name}-${value}`), about: word(`${name}-${value}-about`) };
    return tile({ name, value, checked: value === current, picture, onChoose, ...words });
  };
  refill(container, pictures.map(tileOf));
}

const showModes = whenChanged((ways) => {
  const pictures = ways.map((way) => [way, icon(way)]);
  showTiles(find("#modes .tiles"), "mode", pictures, mode());
});

function showRest() {
  const game = games[chosen.game];
  for (const part of ["#modes", "#players", "#rules"]) find(part).hidden = !game;
  find("#lesson").hidden = !game?.lessons;
  find("#child-lesson").hidden = !kitOf(chosen.game).childLesson;
  find("#deck-choice").hidden = kitOf(chosen.game).pieces !== "cards";
  find("#sources").hidden = mode() !== "camera";
  if (!game) return;
  showModes(modes(), chosen.game, mode());
  showSeats({ game: chosen.game, mode: mode(), fewest: game.fewest, most: game.most });
  showRules(chosen.game, mode(), game);
}

/** Only a family that has taught another deck is asked which one lies on the table. */
async function showDeckChoice() {
  const names = (await ask("GET", "decks")).filter((deck) => !deck.error).map(({ name }) => [name, name]);
  const onchange = ({ target }) => remember("deck", target.value);
  const choice = field(word("decks-choice"), choiceOf(names, recall("deck"), { onchange }));
  refill(find("#deck-choice"), names.length > 1 && choice);
}

function startWithoutCamera(lesson) {
  const onclick = attempt(() => {
    find(`[name=mode][value=${modeWithoutCamera()}]`).click();
    return start(lesson);
  });
  return element("button", { class: "primary", onclick }, word("start-without-camera"));
}

async function start(lesson = null) {
  const { game, source } = chosen;
  const camera = mode() === "camera";
  const order = {
    game,
    mode: mode(),
    source: camera ? source : null,
    check: camera && REAL_TABLES.includes(sources.find(({ id }) => id === source).kind),
    deck: isShown(find("#deck-choice")) ? find("#deck-choice select")?.value : null,
    detail: recall("detail"),
    ...(game in games && { ...seating(), rules: chosenRules() }),
    ...(lesson && { lesson: true, paper: [], robots: {}, rules: lesson }),
    // A lesson needs the moves.
    ...(lesson && mode() === "scores" && { mode: "screen" }),
  };
  await orderWithCamera("POST", "game", order).catch((error) => {
    if (CAMERA_FAULTS.includes(error.reason) && modeWithoutCamera())
      error.remedy = startWithoutCamera(lesson);
    throw error;
  });
  remember("game", game);
  remember("modes", chosenModes);
}

/** The camera for a saved game: the chosen one, unless that is the demo or a video. */
function realCamera() {
  const cameras = sources.filter(({ kind }) => REAL_TABLES.includes(kind)).map(({ id }) => id);
  return cameras.find((id) => id === chosen.source) ?? cameras[0] ?? null;
}

function resume({ id, mode: savedMode }) {
  if (id === table.record_id) return find("#back-to-game").click();
  return orderWithCamera("POST", "resume", { id, source: savedMode === "camera" ? realCamera() : null });
}

/** Fills in the form as a saved game was played. It shows at the next `showSetup`. */
function chooseAsIn(saved) {
  chosen.game = saved.game;
  chosenModes[saved.game] = saved.mode === "camera" && !realCamera() ? "entry" : saved.mode;
  takeSeats(saved);
  takeRules(saved);
  if (saved.deck) remember("deck", saved.deck);
}

/** For "Play again": the game that has just ended may not be the one that this browser set up last. */
export async function chooseAsInGame({ record_id, lesson }) {
  const saved =
    record_id && !lesson && (await ask("GET", "games?all=true")).find(({ id }) => id === record_id);
  if (!saved) return;
  sources = await listSources();
  chooseAsIn(saved);
}

async function playAgain(saved) {
  chooseAsIn(saved);
  await showSetup(table);
  chosen.source = realCamera() ?? chosen.source;
  await start();
}

/** Also after a change of language, which keeps what has been chosen so far. */
export async function showSetup(state) {
  table = state;
  [games, sources] = await Promise.all([ask("GET", "rules"), listSources()]);
  const offered = [...new Set([...DRAWN_GAMES, ...Object.keys(games)])];
  const named = (state.chosen || kitOf(state.game).refereed) && state.game;
  chosen.game ??= [named, recall("game"), ...offered].find((game) => offered.includes(game));
  // A camera that was there last time may be gone, and the demo is no stand-in for it.
  const gone = hasCamera() || chosen.source ? [] : offered.filter((game) => chosenModes[game] === "camera");
  for (const game of gone) delete chosenModes[game];
  if (named && state.source) chosenModes[named] ??= "camera";
  chosen.source = usualSource(sources, state);
  const pictures = offered.map((game) => [game, kitOf(game).picture()]);
  showTiles(find("#games"), "game", pictures, chosen.game);
  showCameras(find("#sources .tiles"), "source", sources, chosen.source, (id) => (chosen.source = id));
  find("#no-camera").hidden = hasCamera();
  find("#back-to-game").hidden = !state.chosen;
  showRest();
  await Promise.all([showSaved(state, resume), showDeckChoice()]);
}

export function startSetup() {
  find("#decks").addEventListener("close", () => showDeckChoice().catch(reportFault));
  find("#setup form").onsubmit = attempt(() => start());
  find("#open-archive").onclick = attempt(() => openArchive({ resume, playAgain }));
  find("#archive").addEventListener("close", () => showSaved(table, resume).catch(reportFault));
  find("#no-camera button").onclick = openPhones;
  find("#lesson").onclick = attempt(() => start({}));
  find("#child-lesson").onclick = attempt(() => start(kitOf(chosen.game).childLesson));
  find("#watch-demo").onclick = attempt(() => ask("POST", "game", { game: chosen.game, source: "demo" }));
}
