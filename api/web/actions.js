// What a button does at the table. The answer comes through the event stream, like everything else.

import { ask } from "./api.js";
import { find } from "./dom.js";
import { isSecondTap } from "./double-taps.js";
import { attempt } from "./notices.js";
import { hush } from "./speech.js";

/** An event handler. Whoever acts has heard enough of what was being said. */
export const acting = (path, body) =>
  attempt(async (event) => {
    if (isSecondTap(event)) return;
    hush();
    const said = await ask("POST", path, body);
    // On a small screen, the question that a tap leads to may be out of view.
    if (said.some((call) => call.question?.can_go_back))
      find(".question")?.scrollIntoView({ block: "nearest" });
  });

export const commanding = (line) => acting("commands", { line });
