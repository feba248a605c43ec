// The switch that records the table, the sign that it is on, and "that was wrong".

import { ask } from "./api.js";
import { checkbox, element, find, refill, whenChanged } from "./dom.js";
import { attempt } from "./notices.js";
import { word } from "./words.js";

const drawSwitch = whenChanged((on, folder) => {
  const turn = async (wanted) => {
    await attempt(() => ask("PUT", "recording", { on: wanted }))();
    // If it was refused, no new state comes to put the box right.
    find("#record-switch input").checked = (await ask("GET", "state")).recording;
  };
  refill(
    find("#record-switch"),
    checkbox(word("record"), on, turn, "record"),
    element("p", { id: "record-advice", class: "quiet" }, word("record-advice")),
    folder ? element("p", { class: "quiet" }, word("record-folder", { folder })) : [],
  );
  find("#record-switch input").setAttribute("aria-describedby", "record-advice");
});

export function showRecording(state) {
  find("#recording").hidden = !state.recording;
  find("#wrong").hidden = state.mode !== "camera";
  drawSwitch(state.recording, state.recording_folder);
}

export function startRecording() {
  find("#wrong").onclick = attempt(() => ask("POST", "commands", { line: "wrong" }));
}
