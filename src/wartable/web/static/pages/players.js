/** The GM's say over the TV and the phones. */

import { attempt } from "../lib/api.js";
import { h } from "../lib/dom.js";
import { field } from "../lib/forms.js";
import { icon } from "../lib/icons.js";
import { openDialog } from "../lib/overlays.js";

export const letPlayersJoin = () => attempt("PUT", "/app/joining");
export const openTv = () => open("/table/tv", "wartable-tv", "popup,width=1280,height=720");

/** @param {() => object} context the battle screen's, as it is now */
export async function openPlayers(context) {
  const joining = new (await import("./joining.js")).Joining();
  const draw = ({ table }) =>
    h(
      ".players",
      h(
        "section.stack",
        h("h3", "What the players see"),
        h(".preview-box", h("iframe.preview", { src: "/table/tv", title: "What the players see", inert: true })),
        h(
          ".row.spread",
          field("Blank the TV and the phones", stageSwitch("blank", table.blank), { kind: "check" }),
          h("button", { onclick: openTv }, icon("tv"), "Open the TV"),
        ),
        h("small", "Drag its window to the second display, and click it to fill the screen."),
      ),
      h(
        "section.stack",
        h("h3", "Phones and laptops"),
        joining.draw(
          table,
          field("Players can act from their phones", stageSwitch("control", table.control), { kind: "check" }),
        ),
      ),
    );
  openDialog("The players", () => draw(context()), { size: "large" }).then(() => joining.close());
}

const stageSwitch = (name, value) => ({
  value,
  set: (now) => attempt("POST", "/app/stage", { [name]: now }),
});

/** Draw the room's eyes to something, such as a hex; `null` stops. @param {?string} name */
export const pointAt = (name) => attempt("POST", "/app/pointer", { name });
