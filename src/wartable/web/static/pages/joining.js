// @ts-check
/** Letting players join, from the room or from home, and the devices that have. */

import { attempt, call, lookups } from "../lib/api.js";
import { h, redraw } from "../lib/dom.js";
import { bindTo, field, segmented } from "../lib/forms.js";
import { icon, iconButton } from "../lib/icons.js";
import { copyText } from "./chat.js";
import { letPlayersJoin } from "./players.js";

/** @import { Device, GmTable, Invitation } from "wartable/shared" */

/** How often to look for a change of network. */
const TICK_MS = 4000;
const TICKS_BEFORE_ADVICE = 5;

const ROOM_CHECKS = [
  "The phone is on the same Wi-Fi as this computer, and neither has a VPN on.",
  "This computer's firewall lets Python accept connections. On Windows, mark the network as private.",
  "The Wi-Fi is not a guest, café or campus one, which keeps devices apart. Put everyone on a phone's hotspot instead.",
];
const HOME_CHECKS = [
  "Open the link yourself. If Wartable turns you away, it says why.",
  "The tunnel is running, and points at the address in step 1.",
  "Its address has not changed. A temporary tunnel gets a new one each time.",
  "With tailscale serve, only your own tailnet can come. Use tailscale funnel for anyone else.",
];

/** A part of the dialog "The players". Call `close` when that closes. */
export class Joining {
  #lookup = lookups();
  #ticks = 0;
  /** The tick at which the players' port was first seen open. @type {number | null} */
  #openedAt = null;
  #timer = setInterval(() => {
    this.#ticks++;
    redraw();
  }, TICK_MS);
  #address = 0;
  /** @type {{place?: string, pasted?: string}} */
  #ui = {};
  /** @type {string | undefined} */
  #fault;

  close() {
    clearInterval(this.#timer);
  }

  /** @param {GmTable} table @param {unknown} control the switch for the phones' control */
  draw(table, control) {
    this.#openedAt = table.players_can_join ? (this.#openedAt ?? this.#ticks) : null;
    const devices = table.devices.length > 0 && h("ul.plain", table.devices.map(drawDevice));
    if (!table.players_can_join) return [drawShut(table), devices];
    const key = JSON.stringify([table.devices.map(({ id }) => id), table.tunnel, this.#ticks]);
    /** @type {Invitation[]} */
    const all = this.#lookup("links", key, () => call("GET", "/app/invitation")).value ?? [];
    const home = all.find(({ link }) => table.tunnel && link.startsWith(`${table.tunnel}/`));
    this.#ui.place ??= table.tunnel ? "home" : "room";
    const isHome = this.#ui.place === "home";
    const room = all.filter(({ link }) => link.startsWith("http:"));
    const isOverdue =
      this.#ticks - (this.#openedAt ?? 0) >= TICKS_BEFORE_ADVICE &&
      !table.devices.some(({ connected }) => connected);
    return [
      segmented("Where they are", bindTo(this.#ui, "place"), { room: "In the room", home: "At home" }),
      all.length > 0 && (isHome ? this.#drawHome(table, all[0].port, home) : this.#drawRoom(room)),
      devices || h("p.muted", "Nobody has joined yet."),
      (!isHome || home) && drawChecks(isHome ? HOME_CHECKS : ROOM_CHECKS, isOverdue),
      control,
      h("button", { onclick: () => attempt("DELETE", "/app/joining") }, "Shut players out"),
    ];
  }

  /** @param {Invitation[]} links */
  #drawRoom(links) {
    const { link, code, network } = links[this.#address % links.length];
    if (!network)
      return h("p.banner", "This computer is on no network. Join a Wi-Fi, or turn its hotspot on.");
    return [
      h("img.qr-code", { src: code, alt: "The code for players to scan" }),
      h("small.invitation", link),
      links.length > 1 &&
        h("button.small", { onclick: () => this.#address++ }, `Not on ${network}? Try another address`),
    ];
  }

  /** @param {GmTable} table @param {number} port @param {Invitation | undefined} invitation */
  #drawHome({ tunnel }, port, invitation) {
    const save = async (/** @type {Event} */ event) => {
      event.preventDefault();
      try {
        await call("PUT", "/app/tunnel", { address: this.#ui.pasted ?? "" });
        [this.#ui.pasted, this.#fault] = [undefined, undefined];
      } catch (error) {
        this.#fault = /** @type {Error} */ (error).message;
      }
    };
    const form = h(
      "form.stack",
      { onsubmit: save },
      field(
        "Paste its address",
        { ...bindTo(this.#ui, "pasted"), fault: this.#fault },
        { fallback: "https://…" },
      ),
      h("button.primary", "Use this address"),
    );
    return h(
      "ol.steps",
      h(
        "li",
        "Point your own HTTPS tunnel, such as Tailscale or Cloudflare Tunnel, at ",
        h("code", `http://127.0.0.1:${port}`),
      ),
      h(
        "li",
        tunnel
          ? h(
              ".row.spread",
              h("code", tunnel),
              iconButton("trash", "Forget this address", () => attempt("DELETE", "/app/tunnel")),
            )
          : form,
      ),
      invitation &&
        h(
          "li",
          h(
            ".stack",
            h("button.primary", { onclick: () => copyText(invitation.link) }, icon("copy"), "Copy the link"),
            h("small.invitation", invitation.link),
          ),
        ),
    );
  }
}

/** @param {GmTable} table */
const drawShut = ({ devices }) => [
  h("p", "Players can follow and act on their own phones or laptops, in the room or from home."),
  h("button.primary.large", { onclick: letPlayersJoin }, "Let players join"),
  h(
    "small",
    devices.length
      ? "Those who joined before come back to their seats by themselves."
      : "If this computer asks whether Python may accept connections, allow it.",
  ),
];

/** @param {string[]} checks @param {boolean} open */
const drawChecks = (checks, open) =>
  h(
    "details.checks",
    { open },
    h("summary", "Nobody can get in? Check this"),
    h(
      "ul",
      checks.map((each) => h("li", each)),
    ),
  );

/** @param {Device} device */
const drawDevice = ({ id, seat, connected }) =>
  h(
    "li.row.spread",
    { key: id },
    h(
      "span",
      h("strong", seat ?? "Watching"),
      " ",
      h("span.tag", { class: { good: connected } }, connected ? "here" : "away"),
    ),
    iconButton("trash", `Remove ${seat ?? "this device"}`, () => attempt("DELETE", `/app/devices/${id}`)),
  );
