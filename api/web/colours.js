// "Show me your dice": the referee learns the six colours as this camera sees them under this lamp.

import { ask } from "./api.js";
import { find } from "./dom.js";
import { attempt, notify, openDialog } from "./notices.js";

export function startColours() {
  const dialog = find("#colours");
  const change = (method) =>
    attempt(async () => {
      const { text } = await ask(method, "colours");
      dialog.close();
      notify("action", text, "good");
    });
  find("#show-dice").onclick = () => openDialog(dialog);
  find("#learn-colours").onclick = change("POST");
  find("#forget-colours").onclick = change("DELETE");
}
