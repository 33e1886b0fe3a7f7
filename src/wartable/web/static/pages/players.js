/** The GM's say over the TV and the phones. */

import { attempt, call, lookups } from "../lib/api.js";
import { h } from "../lib/dom.js";
import { field } from "../lib/forms.js";
import { icon, iconButton } from "../lib/icons.js";
import { openDialog } from "../lib/overlays.js";

export const openTv = () => open("/table/tv", "wartable-tv", "popup,width=1280,height=720");

/** @param {() => object} context the battle screen's, as it is now */
export function openPlayers(context) {
  const lookup = lookups();
  let address = 0;

  function drawPhones({ devices, control }) {
    const links =
      lookup("links", devices.map((each) => each.id).join(), () => call("GET", "/app/invitation")).value ??
      [];
    const { link, code } = links[address % links.length] ?? {};
    const drawDevice = ({ id, seat, connected }) =>
      h(
        "li.row.spread",
        { key: id },
        h(
          "span",
          h("strong", seat ?? "No seat"),
          " ",
          h("span.tag", { class: { good: connected } }, connected ? "here" : "away"),
        ),
        iconButton("trash", `Remove ${seat ?? "this device"}`, () => attempt("DELETE", `/app/devices/${id}`)),
      );
    return [
      link && [
        h("img.qr-code", { src: code, alt: "The code for players to scan" }),
        h("small.invitation", link),
      ],
      links.length > 1 && h("button", { onclick: () => address++ }, "Not working? Try another address"),
      field("Players can act from their phones", stageSwitch("control", control), { kind: "check" }),
      devices.length ? h("ul.plain", devices.map(drawDevice)) : h("p.muted", "Nobody has joined yet."),
    ];
  }

  const draw = ({ table }) =>
    h(
      ".players",
      h(
        "section.stack",
        h("h3", "What the players see"),
        h("iframe.preview", { src: "/table/tv", title: "What the players see", inert: true }),
        h(
          ".row.spread",
          field("Blank the TV and the phones", stageSwitch("blank", table.blank), { kind: "check" }),
          h("button", { onclick: openTv }, icon("tv"), "Open the TV"),
        ),
        h("small", "Drag its window to the second display, and click it to fill the screen."),
      ),
      h(
        "section.stack",
        h("h3", "Phones"),
        table.lan
          ? drawPhones(table)
          : h(
              "p",
              "To let phones join over your Wi-Fi, stop Wartable and start it with ",
              h("code", "--lan"),
              " after the command. The battle will be waiting.",
            ),
      ),
    );
  openDialog("The players", () => draw(context()), { size: "large" });
}

const stageSwitch = (name, value) => ({
  value,
  set: (now) => attempt("POST", "/app/stage", { [name]: now }),
});

/** Draw the room's eyes to something, such as a hex; `null` stops. @param {?string} name */
export const pointAt = (name) => attempt("POST", "/app/pointer", { name });
