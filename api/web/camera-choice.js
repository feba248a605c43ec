// The way back to a camera, in a game that has gone on without one.

import { ask } from "./api.js";
import { element, find } from "./dom.js";
import { icon } from "./icons.js";
import { attempt } from "./notices.js";
import { openPhones } from "./phone/dialog.js";
import { openReading } from "./reading.js";
import { listSources, orderWithCamera, REAL_TABLES, sourceName } from "./setup/cameras.js";
import { word } from "./words.js";

function sourceButton(source) {
  const onclick = attempt(async () => {
    await orderWithCamera("PUT", "source", { source: source.id });
    await ask("POST", "check");
    find("#reading").close();
  });
  return element("button", { onclick }, icon("camera"), sourceName(source));
}

export async function chooseCamera() {
  const cameras = (await listSources()).filter(({ kind }) => REAL_TABLES.includes(kind));
  const onclick = (event) => {
    find("#reading").close();
    openPhones(event);
  };
  openReading(
    word("use-camera"),
    element("p", {}, word(cameras.length ? "use-camera-about" : "no-camera")),
    cameras.map(sourceButton),
    element("button", { onclick }, icon("phone"), word("use-phone")),
  );
}
