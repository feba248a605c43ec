// The table screen's dialog for phones: the switch, how to join, and who has.

import { ask, pause } from "../api.js";
import { choiceOf, element, field, refill, whenChanged } from "../dom.js";
import { nameOf } from "../names.js";
import { attempt, openDialog } from "../notices.js";
import { hush, speak } from "../speech.js";
import { word } from "../words.js";

const REFRESH_MS = 1000;

const worded = (tag, key, attributes = {}) => element(tag, { "data-word": key, ...attributes });
const toggle = element("input", { type: "checkbox" });
const invitation = element("div", { class: "invitation" });
const joined = element("div", { class: "joined" });
const dialog = element(
  "dialog",
  { id: "phones", class: "wide", "aria-labelledby": "phones-title", "aria-describedby": "phones-about" },
  worded("h2", "phones", { id: "phones-title" }),
  worded("p", "phones-about", { id: "phones-about" }),
  element("label", { class: "check" }, toggle, worded("strong", "phones-on")),
  element("p", { class: "trouble", role: "alert" }),
  invitation,
  joined,
  element("div", { class: "row end" }, worded("button", "close", { "data-close": true, onclick: close })),
);
let chosenAddress = null;
// Rises with each change, so that an answer from before it is not shown.
let changes = 0;

function close() {
  dialog.close();
}

function readAloud(text) {
  hush();
  speak(text);
}

function steps({ address, text }, code) {
  const item = (...parts) => element("li", {}, ...parts);
  return element(
    "div",
    { class: "steps" },
    element(
      "ol",
      {},
      item(word("phones-scan"), " ", element("strong", {}, address)),
      item(
        word("phones-warning"),
        element("span", {}, " ", word("phones-iphone")),
        element("span", {}, " ", word("phones-android")),
      ),
      item(word("phones-code"), " ", element("strong", {}, `${code.slice(0, 3)} ${code.slice(3)}`)),
    ),
    element("button", { "data-key": "read", onclick: () => readAloud(text) }, word("phones-read")),
  );
}

function networkChoice(invitations, address) {
  const onchange = attempt(({ target }) => {
    chosenAddress = target.value;
    return refresh();
  });
  const addresses = invitations.map((each) => [each.address, each.address]);
  return field(word("phones-network"), choiceOf(addresses, address, { onchange, "data-key": "network" }));
}

const drawInvitation = whenChanged((invitations, code, wanted) => {
  const chosen = invitations.find(({ address }) => address === wanted) ?? invitations[0];
  if (!chosen) return refill(invitation, element("p", { class: "help" }, word("phones-no-network")));
  refill(
    invitation,
    element("img", { src: chosen.qr, alt: word("phones-qr") }),
    steps(chosen, code),
    element(
      "div",
      { class: "help" },
      element("p", { class: "quiet" }, word("phones-trouble")),
      invitations.length > 1 && networkChoice(invitations, chosen.address),
    ),
  );
});

function changing(method, path, body) {
  return attempt(async () => {
    changes++;
    try {
      await ask(method, path, body?.());
    } finally {
      await refresh();
    }
  });
}

function phoneRow({ number, seat, present, source, is_camera }) {
  const name = word("phones-phone", { number });
  const facts = [seat ? name : word("phones-no-seat"), is_camera && word("phones-is-camera")];
  const about = [...facts, !present && word("phones-away")].filter(Boolean).join(" · ");
  const action = (key, onclick) =>
    element(
      "button",
      { onclick, "data-key": key + number, "aria-describedby": `phone-${number}` },
      word(key),
    );
  return element(
    "li",
    {},
    element(
      "p",
      { id: `phone-${number}` },
      element("strong", {}, seat ? nameOf(seat) : name),
      " ",
      element("small", {}, about),
    ),
    source &&
      !is_camera &&
      action(
        "phones-use-camera",
        changing("PUT", "source", () => ({ source })),
      ),
    seat && action("phones-release", changing("DELETE", `phones/${number}/seat`)),
    action("phones-remove", changing("DELETE", `phones/${number}`)),
  );
}

const drawJoined = whenChanged((phones) =>
  refill(
    joined,
    element("h3", {}, word("phones-joined")),
    phones.length
      ? element("ul", {}, phones.map(phoneRow))
      : element("p", { class: "quiet" }, word("phones-nobody")),
  ),
);

async function refresh() {
  const asked = changes;
  const { on, code, invitations, phones } = await ask("GET", "phones");
  if (asked !== changes) return;
  toggle.checked = on;
  invitation.hidden = joined.hidden = !on;
  drawInvitation(invitations, code, chosenAddress);
  drawJoined(phones);
}

async function keepFresh() {
  while (dialog.open) {
    await pause(REFRESH_MS);
    // The page says so itself when the referee does not answer.
    if (dialog.ariaBusy !== "true") await refresh().catch(() => {});
  }
}

export const openPhones = attempt(async () => {
  await refresh();
  openDialog(dialog);
  keepFresh();
});

export function startPhones() {
  document.head.append(element("link", { rel: "stylesheet", href: "/web/phone/dialog.css" }));
  document.body.append(dialog);
  toggle.onchange = changing("PUT", "phones", () => ({ on: toggle.checked }));
}
