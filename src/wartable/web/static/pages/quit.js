// @ts-check
/** Stopping the app. */

import { attempt } from "../lib/api.js";
import { h, mount } from "../lib/dom.js";
import { openDialog } from "../lib/overlays.js";

export async function quit() {
  const isSure = await openDialog(
    "Quit Wartable?",
    (close) => [
      h("p", "Every battle is saved. The TV and the players' screens stop too."),
      h(
        ".row.end",
        h("button", { onclick: () => close(false) }, "Cancel"),
        h("button.primary", { onclick: () => close(true) }, "Quit"),
      ),
    ],
    { size: "small" },
  );
  if (isSure && (await attempt("POST", "/app/quit"))) {
    // A tab that is left open must not follow or drive the app when that starts again.
    dispatchEvent(new Event("quit"));
    addEventListener("keydown", (event) => event.stopImmediatePropagation(), { capture: true });
    const stopped = h(
      "main.notice",
      h("h1", "Wartable has stopped"),
      h("p", "Your battles will be waiting. You can close this tab."),
    );
    const page = document.createElement("div");
    document.body.replaceChildren(page);
    mount(page, () => stopped);
  }
}
