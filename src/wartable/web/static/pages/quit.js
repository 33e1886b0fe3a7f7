// @ts-check
/** Stopping the app. */

import { attempt } from "../lib/api.js";
import { h, mount } from "../lib/dom.js";
import { openDialog } from "../lib/overlays.js";

export async function quit() {
  let hasIcon = false;
  const putIcon = async () => {
    hasIcon = Boolean(await attempt("PUT", "/app/desktop-icon"));
  };
  const isSure = await openDialog(
    "Quit Wartable?",
    (close) => [
      h("p", "Every battle is saved. The TV and the players' screens stop too."),
      hasIcon
        ? h("p", { role: "status" }, "Next time, start Wartable from its icon on the desktop.")
        : h(".row", h("button", { onclick: putIcon }, "Put an icon on the desktop")),
      h(
        ".row.end",
        h("button", { onclick: () => close(false), autofocus: true }, "Cancel"),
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
