// The camera check: what the referee sees and what would help, written and spoken, until the players go on.

import { ask, pause } from "../api.js";
import { browserCameras, cameraInUse, closeBrowserCamera, openBrowserCamera } from "../browser-camera.js";
import { choiceOf, element, field, find, isShown, refill, whenChanged } from "../dom.js";
import { kitOf } from "../games/list.js";
import { attempt } from "../notices.js";
import { remember } from "../remembered.js";
import { speak } from "../speech.js";
import { word } from "../words.js";
import { listSources, orderWithCamera, REAL_TABLES, showCameras } from "./cameras.js";

const ADVICE_MS = 1000;

const panel = find("#check");

const showAdvice = whenChanged((advice) => {
  if (!advice) return refill(find("#advice"));
  const { sight, warnings } = advice;
  const line = (tone, text) => element("p", { class: "advice", "data-tone": tone }, text);
  const texts = warnings.map(({ text }) => text);
  refill(
    find("#advice"),
    line(texts.length ? "plain" : "good", sight),
    texts.map((text) => line("doubt", text)),
  );
  speak([sight, ...texts].join(" "), { topic: "aim", outdates: ["aim"] });
});

export async function startCheck() {
  find("#by-hand").onclick = attempt(() => ask("PUT", "source", { source: null }));
  find("#mirror").onclick = attempt(() => ask("POST", "commands", { line: "mirror" }));
  for (;;) {
    const advice = isShown(panel) ? await ask("GET", "advice").catch(() => null) : null;
    showAdvice(isShown(panel) ? advice : null);
    await pause(ADVICE_MS);
  }
}

async function showBrowserCameras(source) {
  const cameras = source?.kind === "browser" && cameraInUse() ? await browserCameras() : [];
  const onchange = attempt(({ target }) => {
    remember("browser-camera", target.value);
    closeBrowserCamera();
    return openBrowserCamera();
  });
  const choice = choiceOf(
    cameras.map(({ deviceId, label }) => [deviceId, label]),
    cameraInUse(),
    { onchange },
  );
  refill(find("#browser-cameras"), cameras.length > 1 && field(word("source-browser"), choice));
}

async function showSources(source) {
  const sources = (await listSources()).filter(({ id, kind }) => kind !== "demo" || id === source?.id);
  const move = (id) => attempt(() => orderWithCamera("PUT", "source", { source: id }))();
  showCameras(find(".tiles", panel), "table-source", sources, source?.id, move);
  await showBrowserCameras(source);
}

/** Previews cost a moment of each camera, so they are fetched only when the check opens or the camera changes. */
const showChoice = whenChanged((open, source) => open && attempt(() => showSources(source))());

export function showCheck({ game, source, seats }, open) {
  const kit = kitOf(game);
  find("#end-check").textContent = word("play");
  find("#placement").textContent = open ? word(`placement-${game}`) : "";
  find("#mark-tray").hidden = !kit.hasTray;
  find("#show-dice").hidden = !kit.dieColours || !REAL_TABLES.includes(source?.kind);
  find("#own-deck").hidden = kit.pieces !== "cards" || source?.kind === "demo";
  find("#mirror").hidden = source?.kind === "demo";
  find("#by-hand").hidden = !seats.length || !kit.refereed || source?.kind === "demo";
  showChoice(open, source);
}
