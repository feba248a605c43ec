// Tells the user what went wrong, or is under way: in the open dialog, else at the top of the page.

import { Refusal } from "./api.js";
import { element, find, focusSuccessor, refill } from "./dom.js";
import { speakAside } from "./speech.js";
import { currentLanguage, hasWord, word } from "./words.js";

const MANY_CAUSES = ["unusable-source", "unusable-video", "too-large", "not-stored", "stopped"];

const shown = new Map();

/** A notice replaces the last one of the same topic. */
export function notify(topic, text, tone = "bad", ...more) {
  if (shown.get(topic)?.firstChild.textContent === text) return;
  dismiss(topic);
  const close = element("button", { "data-word": "close" }, word("close"));
  close.onclick = () => dismiss(topic);
  const content = [element("p", {}, text), ...more, close];
  shown.set(topic, element("div", { class: "notice", "data-tone": tone }, content));
  find("#notices").append(shown.get(topic));
  speakAside(text);
}

export function dismiss(topic) {
  shown.get(topic)?.remove();
  shown.delete(topic);
}

export function explain(reason, cause) {
  if (reason === "offline") return word("offline");
  return word(hasWord(`error-${reason}`) ? `error-${reason}` : "error-other", { cause });
}

/** Where our own sentence can only be general, the server's cause is one press away. It is in English. */
export function causeOf(reason, cause) {
  const isGeneral = !hasWord(`error-${reason}`) || MANY_CAUSES.includes(reason);
  if (!cause || !isGeneral) return null;
  const summary = element("summary", {}, word("error-cause"));
  return element(
    "details",
    { open: currentLanguage() === "en" },
    summary,
    element("p", { lang: "en" }, cause),
  );
}

/** Makes an event handler of something that may be refused. `subject` names the file that it is about.
 * A refusal may have been given a `remedy`: a button that offers what does work. */
export function attempt(action, subject) {
  return async (event) => {
    event?.preventDefault();
    const dialog = find("dialog[open]");
    if (dialog?.ariaBusy === "true") return;
    const trouble = dialog && find(".trouble", dialog);
    trouble?.replaceChildren();
    dismiss("action");
    dialog?.setAttribute("aria-busy", "true");
    try {
      await action(event);
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      const text = (subject ? `${subject}: ` : "") + (error.text ?? explain(error.reason, error.message));
      const cause = !error.text && causeOf(error.reason, error.message);
      if (trouble && dialog.open) {
        refill(trouble, text, cause);
        speakAside(text);
      } else {
        notify("action", text, "bad", cause, error.remedy);
        find("#notices").scrollIntoView({ block: "nearest" });
      }
    } finally {
      dialog?.removeAttribute("aria-busy");
    }
  };
}

export function openDialog(dialog) {
  find(".trouble", dialog)?.replaceChildren();
  // The browser returns to the opener, but that may be drawn anew while the dialog is open.
  const opener = document.activeElement;
  const container = opener.closest("[id]");
  const restore = () => opener.isConnected || (container && focusSuccessor(opener, container));
  dialog.addEventListener("close", restore, { once: true });
  dialog.showModal();
}
