/** A player's phone; or on a laptop, the same beside the TV's picture. */

import { attempt, call, lookups } from "../lib/api.js";
import { diceEntry } from "../lib/dice.js";
import { h, redraw } from "../lib/dom.js";
import { bindTo, field } from "../lib/forms.js";
import { iconButton } from "../lib/icons.js";
import { Live } from "../lib/live.js";
import { battleKey, drawWithin } from "../lib/within.js";
import { openDialog, openMenu } from "../lib/overlays.js";
import { preferenceEntries } from "../lib/preferences.js";
import { listing } from "../lib/words.js";

const sit = (name) => attempt("POST", "/table/seat", { name });
const typed = {};
const MOST_LINES = 2000;
const lookup = lookups();
const wide = matchMedia("(min-width: 1200px)");
let wantedLines = 0;
/** What came of the last roll that this phone made. */
let rolled = null;

export async function start() {
  const live = new Live("phone", "/table/phone/socket", "/table/tap");
  await live.ready;

  wide.addEventListener("change", redraw);

  return () => {
    const { view, seat, onlooker } = live.shown;
    const hasTv = wide.matches && Boolean(view && (seat || onlooker));
    return h(
      ".player",
      { class: { "with-tv": hasTv } },
      hasTv && h("iframe", { src: "/table/tv", title: "The table" }),
      drawPhone(),
    );
  };

  function drawPhone() {
    const { view, seat, onlooker, table, progress } = live.shown;
    if (!view)
      return h(
        "main.curtain",
        h("img", { src: "/static/icon.svg", alt: "Wartable" }),
        h("p", live.error ?? "Waiting for the GM."),
        live.drawStatus(),
      );
    if (onlooker) return h(".nested", drawWithin(view), drawOnlooker(live, onlooker));
    if (!seat) return [drawSeats(view, table.seats), live.drawStatus()];
    const log = () => live.shown.view && drawLog(live.shown);
    const menu = [
      { label: "What has happened", run: () => openDialog("What has happened", log) },
      { label: "Play somebody else", run: () => sit(null) },
      ...preferenceEntries(),
    ];
    const frame = h(
      ".phone",
      { key: battleKey(view) },
      h(
        "header.top-bar",
        h(".titles", h("h1", view.title), h("span.progress", progress)),
        h("button.seat", { onclick: () => openMenu(seat, menu) }, seat),
      ),
      view.log.some(({ text }) => text === rolled?.[0]) && drawRolled(),
      table.asks.length > 0 && drawAsk(live, table.asks),
      !table.control && h("p.banner", "The GM is running things for now."),
      h("main.phone-main", live.module.draw(live.context)),
      live.drawStatus(),
    );
    return h(".nested", drawWithin(view), frame);
  }
}

/** For a PC who is elsewhere while others play a scene out. */
function drawOnlooker(live, name) {
  const { view } = live.shown;
  return h(
    ".phone",
    h(
      "main.phone-main.pane",
      h("h2", view.title),
      h("p.banner", `${name} is elsewhere. The seat is kept for you.`),
      h("button", { onclick: () => sit(null) }, "Play somebody else"),
      drawLog(live.shown),
    ),
    live.drawStatus(),
  );
}

function drawLog({ view, stamp }) {
  const fetchMore = () => call("GET", `/table/log?lines=${wantedLines}`);
  const lines = (wantedLines && lookup("log", `${stamp}/${wantedLines}`, fetchMore).value) || view.log;
  const earlier = view.log_length - lines.length;
  const more = () => (wantedLines = Math.min(lines.length * 5, MOST_LINES));
  return [
    lines.toReversed().map(({ when, text }, at, all) => [when !== all[at - 1]?.when && h("h3", when), h("p", text)]),
    earlier > 0 &&
      (lines.length < MOST_LINES
        ? h("button", { onclick: more }, "Show earlier lines")
        : h("p.muted", `The GM has the ${earlier} earlier lines.`)),
  ];
}

function drawSeats(view, seats) {
  const button = ({ name, taken }) =>
    h("button.large", { disabled: taken, onclick: () => sit(name) }, name, taken && " (taken)");
  const ownName = h(
    "form.stack",
    { onsubmit: (event) => (event.preventDefault(), sit(typed.name)) },
    field("Your name", bindTo(typed, "name"), { required: true, maxlength: 40 }),
    h("button.primary.large", "Join"),
  );
  return h(
    "main.notice",
    h("p.eyebrow", view.title),
    h("h1", "Who are you?"),
    seats.length ? h(".stack", seats.map(button)) : ownName,
    seats.some(({ taken }) => taken) && h("small", "Is yours taken by a phone that you no longer use? Ask the GM to remove it."),
    h("a", { href: "/table/tv" }, "This screen is the TV"),
  );
}

function drawAsk(live, [{ id, text, sizes, labels }, ...others]) {
  const send = async (command) => {
    if (await live.send(command)) rolled = live.told;
  };
  const dice = labels.map((label, index) => `a d${sizes[index]} for ${label}`);
  return h(
    "section.card.ask",
    { role: "alert" },
    h("p.eyebrow", others.length ? `Your roll, and ${others.length} more after it` : "Your roll"),
    h("h2", text),
    h("p.muted", dice.length > 1 ? `Roll ${listing(dice)}, and type what came up.` : "Type what your die shows."),
    diceEntry(
      { send },
      { sizes, labels, command: { do: "answer", ask: id }, button: "Roll for me", buttonWhenTyped: "Send my roll" },
    ),
  );
}

function drawRolled() {
  return h(
    "section.card.ask",
    { role: "status" },
    h(".row.spread", h("p.eyebrow", "What you rolled"), iconButton("close", "Close", () => (rolled = null))),
    rolled.map((line) => h("p", line)),
  );
}
