// Teaches a deck by showing each card to a camera: the table's if it has one, else this browser's.

import { ask, pause, Refusal, reportFault, send } from "./api.js";
import { faceName } from "./cards.js";
import { cameraStream, stillOf } from "./browser-camera.js";
import { showNewDeck } from "./decks.js";
import { element, find } from "./dom.js";
import { attempt, explain, openDialog } from "./notices.js";
import { REAL_TABLES } from "./setup/cameras.js";
import { hush, speak } from "./speech.js";
import { word } from "./words.js";

const PREVIEW_MS = 150;

const dialog = find("#teaching");
const video = find("video", dialog);
const tablePicture = find("#teaching-table");
let lesson = null;

const hasUnsavedCards = () => lesson && !lesson.stored && lesson.learned.size > 0;

async function previewTable(during) {
  while (lesson === during) {
    const response = await send("GET", "picture").catch(() => null);
    if (response?.status === 200) {
      URL.revokeObjectURL(tablePicture.src);
      tablePicture.src = URL.createObjectURL(await response.blob());
    }
    await pause(PREVIEW_MS);
  }
}

/** Gives what stands in the way of using a camera. Photos can still be chosen then. */
async function openCamera(during) {
  const { source, state, checking } = await ask("GET", "state");
  during.atTable = REAL_TABLES.includes(source?.kind) && state !== "ended";
  tablePicture.hidden = !during.atTable;
  video.hidden = during.atTable;
  // Or the game that is going on would take the cards that are shown for moves.
  during.pausesGame = during.atTable && !checking;
  if (during.pausesGame) await ask("POST", "check");
  if (during.atTable) return void previewTable(during);
  try {
    video.srcObject = await cameraStream();
    if (lesson !== during) return closeCamera();
    await video.play();
  } catch (error) {
    video.hidden = true;
    return explain(error.reason ?? "camera-missing");
  }
}

function closeCamera() {
  for (const track of video.srcObject?.getTracks() ?? []) track.stop();
  video.srcObject = null;
}

function prompt(news = "") {
  const { faces, at } = lesson;
  const text = word("teach-show", { face: faceName(faces[at]), number: at + 1, total: faces.length });
  find("#teaching-prompt").textContent = text;
  find("#teach-previous").disabled = at === 0;
  find("#teach-instead").hidden = true;
  find("#teach-skip").hidden = faces[at] !== "back";
  find(find("#teach-card").hidden ? "#teach-photo" : "#teach-card").focus();
  hush();
  speak(`${news} ${text}`.trim());
}

async function finish() {
  const during = lesson;
  const deck = await ask("POST", `courses/deck?course=${during.course}`);
  during.stored = true;
  dialog.close();
  await showNewDeck(deck);
}

function showLearned({ faces, learned }) {
  const entry = (face) =>
    element("li", {}, element("img", { src: learned.get(face), alt: "" }), faceName(face));
  find("#teaching-cards").replaceChildren(...faces.filter((face) => learned.has(face)).map(entry));
}

/** Either of two cards that look the same may be the mistake, so the newer one can take the other's place. */
function offerInstead(face, photo) {
  const button = find("#teach-instead");
  button.textContent = word("teach-instead", { face: faceName(face) });
  button.onclick = attempt(() => learn(photo, true));
  button.hidden = false;
}

async function learn(photo, instead = false) {
  const during = lesson;
  const { course, faces, learned } = during;
  const face = faces[during.at];
  const shown = await ask("PUT", `courses/card?course=${course}&face=${face}&instead=${instead}`, photo);
  if (lesson !== during) return;
  if (shown.same_as && !instead) {
    offerInstead(face, photo);
    throw new Refusal("same-card", faceName(shown.same_as));
  }
  learned.delete(shown.same_as);
  learned.set(face, shown.picture);
  showLearned(during);
  const missing = faces.findIndex((each) => !learned.has(each));
  if (missing < 0) return finish();
  during.at = missing;
  prompt(word("teach-learned"));
}

async function begin() {
  const name = find("#deck-name").value.trim();
  const course = await ask("POST", "courses", { name });
  if (course.replaces && !confirm(word("deck-replace-question"))) return;
  const during = (lesson = { ...course, at: 0, learned: new Map() });
  const trouble = await openCamera(during);
  find("#teach-card").hidden = find(".screen", dialog).hidden = Boolean(trouble);
  find("#teaching-cards").replaceChildren();
  find("#deck-name").value = "";
  find("#decks").close();
  openDialog(dialog);
  find(".trouble", dialog).textContent = trouble ?? "";
  prompt(trouble);
}

export function startTeaching() {
  const input = find("#card-file");
  find("#decks form").onsubmit = attempt(begin);
  find("#teach-card").onclick = attempt(async () => learn(lesson.atTable ? undefined : await stillOf(video)));
  find("#teach-photo").onclick = () => input.click();
  input.onchange = async () => {
    const [file] = input.files;
    if (file) await attempt(() => learn(file), file.name)();
    input.value = "";
  };
  find("#teach-previous").onclick = attempt(() => {
    lesson.at -= 1;
    prompt();
  });
  find("#teach-skip").onclick = attempt(finish);
  addEventListener("beforeunload", (event) => hasUnsavedCards() && event.preventDefault());
  // Every way out ends here. A browser skips `cancel` at a second Escape, so that is no place to ask.
  dialog.addEventListener("close", () => {
    if (hasUnsavedCards() && !confirm(word("teach-discard-question"))) {
      openDialog(dialog);
      return prompt();
    }
    if (lesson?.pausesGame) ask("POST", "play").catch(reportFault);
    lesson = null;
    closeCamera();
  });
}
