// Chooses the table's camera from previews, and remembers it.

import { ask } from "../api.js";
import { closeBrowserCamera, openBrowserCamera } from "../browser-camera.js";
import { dieDrawing } from "../dice.js";
import { element, refill } from "../dom.js";
import { icon } from "../icons.js";
import { attempt } from "../notices.js";
import { recall, remember } from "../remembered.js";
import { word } from "../words.js";
import { tile } from "./tiles.js";

export const REAL_TABLES = ["camera", "browser", "phone"];

let current;

export const sourceName = ({ kind, label }) => label || word(`source-${kind}`);

/** This browser's camera is left out if it has none. A browser tells that much without asking anyone. */
export async function listSources() {
  const [sources, devices] = await Promise.all([
    ask("GET", "sources"),
    navigator.mediaDevices?.enumerateDevices(),
  ]);
  const hasCamera = devices?.some(({ kind }) => kind === "videoinput");
  return sources.filter(({ kind }) => kind !== "browser" || hasCamera);
}

function preview({ id, kind }) {
  if (kind === "demo") return dieDrawing({ colour: "turquoise", value: 5 });
  if (kind !== "camera") return icon(kind === "video" ? "screen" : "camera");
  const onerror = ({ target }) => target.replaceWith(icon("camera"));
  // The time keeps a browser from showing the preview that it had before.
  return element("img", {
    src: `/api/previews?source=${encodeURIComponent(id)}&at=${Date.now()}`,
    alt: "",
    onerror,
  });
}

/** The one that someone has chosen for this table, else the one used last, else the first real camera. */
export function usualSource(sources, state) {
  const liked = [
    (state.chosen || state.source?.kind === "phone") && state.source?.id,
    recall("camera"),
    state.source?.id,
  ];
  return liked.find((id) => sources.some((source) => source.id === id)) ?? sources[0].id;
}

export function showCameras(container, name, sources, chosen, onChoose) {
  const tileOf = (source) =>
    tile({
      name,
      value: source.id,
      checked: source.id === chosen,
      picture: preview(source),
      title: sourceName(source),
      onChoose,
    });
  refill(container, sources.map(tileOf));
}

/** Sends an order that names a `source`, with this browser's camera open if it is the one. */
export async function orderWithCamera(method, path, order) {
  const isOwn = order.source === "browser";
  if (isOwn) await openBrowserCamera();
  const state = await ask(method, path, order).catch((error) => {
    if (current?.kind !== "browser") closeBrowserCamera();
    throw error;
  });
  if (REAL_TABLES.includes(state.source?.kind)) remember("camera", state.source.id);
  remember("camera-of-game", isOwn);
  return state;
}

export function followSource({ source }) {
  const isBrowser = source?.kind === "browser";
  // After a reload, the browser that was the camera takes that up again.
  if (current === undefined && isBrowser && recall("camera-of-game")) attempt(openBrowserCamera)();
  if (current?.kind === "browser" && !isBrowser) closeBrowserCamera();
  current = source;
}
