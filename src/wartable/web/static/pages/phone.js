/** A player's phone. */

import { attempt } from "../lib/api.js";
import { diceEntry } from "../lib/dice.js";
import { h } from "../lib/dom.js";
import { bindTo, field } from "../lib/forms.js";
import { Live } from "../lib/live.js";
import { battleKey, drawWithin } from "../lib/nesting.js";
import { openDialog, openMenu } from "../lib/overlays.js";
import { preferenceEntries } from "../lib/preferences.js";

const sit = (name) => attempt("POST", "/table/seat", { name });
const typed = {};

export async function start() {
  const live = new Live("phone", "/table/phone/socket", "/table/tap");
  await live.ready;

  return () => {
    const { view, seat, onlooker, table, progress } = live.shown;
    if (!view)
      return h(
        "main.curtain",
        h("img", { src: "/static/icon.svg", alt: "Wartable" }),
        h("p", live.error ?? "Waiting for the GM."),
        live.drawStatus(),
      );
    if (onlooker) return h(".nested", drawWithin(view), drawOnlooker(view, onlooker));
    if (!seat) return drawSeats(view, table.seats);
    const log = () => live.shown.view?.log.toReversed().map((line) => h("p", line.text));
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
      table.ask && drawAsk(live.context, table.ask),
      !table.control && h("p.banner", "The GM is running things for now."),
      h("main.phone-main", live.module.draw(live.context)),
      live.drawStatus(),
    );
    return h(".nested", drawWithin(view), frame);
  };
}

/** For a PC who is elsewhere while others play a scene out. */
function drawOnlooker(view, name) {
  return h(
    ".phone",
    h(
      "main.phone-main.pane",
      h("h2", view.title),
      h("p.banner", `${name} is elsewhere. The seat is kept for you.`),
      view.log.toReversed().map((line) => h("p", line.text)),
      h("button", { onclick: () => sit(null) }, "Play somebody else"),
    ),
  );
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
    h("a", { href: "/table/tv" }, "This screen is the TV"),
  );
}

function drawAsk(context, { text, sizes, labels }) {
  return h(
    "section.card.ask",
    { role: "alert" },
    h("p.eyebrow", "Your roll"),
    h("h2", text),
    diceEntry(context, { sizes, labels, command: { do: "answer" }, button: "Roll for me" }),
  );
}
