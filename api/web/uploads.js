// A photo is read beside the game. A video becomes the table of a new game.

import { ask } from "./api.js";
import { chosenDeck } from "./decks.js";
import { find, findAll } from "./dom.js";
import { attempt, dismiss, notify, openDialog } from "./notices.js";
import { speakAside } from "./speech.js";
import { drawMarks, showPicture } from "./viewer.js";
import { word } from "./words.js";

async function showReading(reading) {
  const viewer = find("#photo .viewer");
  await showPicture(viewer, reading.picture);
  drawMarks(viewer, { table: reading });
  find("#photo-text").textContent = reading.text;
  openDialog(find("#photo"));
  speakAside(reading.text);
}

async function readPhoto(file) {
  await showReading(await ask("POST", `photo?deck=${encodeURIComponent(await chosenDeck())}`, file));
}

// The game that is ticked may be only the default, and then the video's pieces decide.
let gameChosen = false;

async function playVideo(file) {
  const order = { game: find("[name=game]:checked").value, deck: await chosenDeck(), guess: !gameChosen };
  await ask("POST", `video?${new URLSearchParams(order)}`, file).catch((error) => {
    if (error.reason === "unusable-source") error.reason = "unusable-video";
    throw error;
  });
}

function offer(kind, use) {
  const input = find(`#${kind}-file`);
  for (const button of findAll(`[data-action=${kind}]`)) button.onclick = () => input.click();
  input.onchange = async () => {
    const [file] = input.files;
    if (!file) return;
    notify("upload", word("reading", { name: file.name }), "plain");
    await attempt(() => use(file), file.name)();
    dismiss("upload");
    input.value = "";
  };
}

export function startUploads() {
  find("#games").addEventListener("click", () => (gameChosen = true));
  offer("photo", readPhoto);
  offer("video", playVideo);
  let dealt = 0;
  find("#cards-demo").onclick = attempt(async () => {
    const reading = await ask("GET", `demo/cards?seed=${dealt++}`);
    find("#decks").close();
    await showReading(reading);
  });
}
