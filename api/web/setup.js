// Starts a game: which one, through which camera, and who plays.

import { ask } from "./api.js";
import { closeBrowserCamera, openBrowserCamera } from "./browser-camera.js";
import { element, find, findAll } from "./dom.js";
import { attempt, openDialog } from "./notices.js";
import { recall, remember } from "./remembered.js";
import { word } from "./words.js";

const SEATS = 4;
const LONGEST_NAME = 40;

const dialog = find("#setup");
const form = find("form", dialog);
let current = null;

export function sourceName({ kind, label }) {
  return label || word(`source-${kind}`);
}

function seat(number, name) {
  const input = element("input", {
    type: "text",
    name: "player",
    maxlength: LONGEST_NAME,
    autocomplete: "off",
  });
  input.value = name;
  return element("label", { class: "field" }, element("span", {}, word("player", { number })), input);
}

function showSeats() {
  find("#players").hidden = form.elements.game.value !== "clever" || form.elements.source.value === "demo";
}

async function open() {
  const sources = await ask("GET", "sources");
  form.elements.source.replaceChildren(...sources.map((source) => new Option(sourceName(source), source.id)));
  if (current.source) form.elements.source.value = current.source.id;
  form.elements.game.value = current.game;
  const playing = current.source?.kind !== "demo" && current.players.length;
  const names = playing ? current.players : (recall("players") ?? []);
  find(".seats").replaceChildren(...Array.from({ length: SEATS }, (_, at) => seat(at + 1, names[at] ?? "")));
  showSeats();
  openDialog(dialog);
  find("[name=game]:checked", form).focus();
}

async function start() {
  const { game, source } = Object.fromEntries(new FormData(form));
  const names = findAll("[name=player]", form).map((input) => input.value.trim());
  const players = find("#players").hidden ? [] : names.filter(Boolean);
  if (source === "browser") await openBrowserCamera();
  await ask("POST", "game", { game, source, players });
  if (players.length) remember("players", players);
  remember("camera-of-game", source === "browser");
  dialog.close();
}

export function showSetupState(state) {
  const wasBrowser = current?.source?.kind === "browser";
  const isBrowser = state.source?.kind === "browser";
  // After a reload, the browser that was the camera takes that up again.
  if (!current && isBrowser && recall("camera-of-game")) attempt(openBrowserCamera)();
  if (wasBrowser && !isBrowser) closeBrowserCamera();
  current = state;
}

export function startSetup() {
  form.onchange = showSeats;
  form.onsubmit = attempt(start);
  dialog.addEventListener("close", async () => {
    const { source } = await ask("GET", "state").catch(() => current);
    if (source?.kind !== "browser") closeBrowserCamera();
  });
  for (const button of findAll("[data-action=new-game]")) button.onclick = attempt(open);
  find("[data-action=demo]").onclick = attempt(async () => {
    await ask("POST", "game", { game: "clever", source: "demo" });
    find("#table").focus({ preventScroll: true });
  });
}
