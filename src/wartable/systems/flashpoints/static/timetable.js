// @ts-check
/** A battle's events: the GM's timetable, the players' countdowns, and the TV's announcement. */

import { h } from "../../lib/dom.js";
import { icon } from "../../lib/icons.js";
import { secretNote } from "../../lib/secrets.js";
import { stage } from "../../lib/stage.js";
import { byName, count } from "../../lib/words.js";
import { counter, lit } from "./pieces.js";

/** @import { EventView, GmContext, GmEventView, GmView, PlayersView, UnitView } from "wartable/flashpoints" */
/** @import { Geometry } from "./geometry.js" */

const MOST_COUNTDOWNS = 4;
const MOST_PORTRAITS = 6;
const LETTERS_READ_IN_A_SECOND = 14;

/** @param {EventView} event */
const soonness = ({ countdown }) => countdown ?? Number.MAX_SAFE_INTEGER;

/** @param {number} turns */
const inTurns = (turns) => (turns > 1 ? `in ${turns} turns` : turns === 1 ? "next turn" : "now");

/** What has happened in this turn, what is due in the next, and the rest in a fold. @param {GmContext} context */
export function drawTimetable(context) {
  const { view } = context;
  if (!view.events.length) return null;
  const isOver = view.phase === "over";
  const fresh = view.events.filter(({ happened }) => happened === view.turn && !isOver);
  const warned = view.events.filter(({ warning }) => warning && !isOver);
  const rest = view.events.filter((event) => !fresh.includes(event) && !warned.includes(event));
  const waiting = rest
    .filter(({ happened, cancelled }) => !happened && !cancelled)
    .sort((one, other) => soonness(one) - soonness(other));
  const [next] = isOver ? [] : waiting;
  return [
    fresh.map((event) => drawHappening(view, event)),
    warned.map((event) =>
      h("section.card.event.due", { key: event.name, "aria-label": event.name }, drawEvent(context, event)),
    ),
    rest.length > 0 &&
      h(
        "details.timetable",
        h(
          "summary",
          "Events",
          next &&
            h("small", next.due ? ` ${next.name}: from turn ${next.due}` : ` ${waiting.length} to come`),
        ),
        [...waiting, ...rest.filter((event) => !waiting.includes(event))].map((event) =>
          h("section.event", { key: event.name, "aria-label": event.name }, drawEvent(context, event)),
        ),
      ),
  ];
}

/** It is told in full while the armies move, and then folds away. @param {GmView} view @param {GmEventView} event */
const drawHappening = (view, { name, read_aloud: words, changes, notes, untold }) =>
  h(
    "details.card.event.happening",
    { key: name, open: view.phase === "unit_movement" && !untold },
    h(
      "summary",
      icon(untold ? "secret" : "flag"),
      h("strong", name),
      untold && h("small", " came to nothing"),
    ),
    untold && h("small", "Its units are out of the fight, so the players have not been told."),
    words && h("p.read-aloud", words),
    h("small", changes.join(" ")),
    secretNote("Notes", notes),
  );

/** @param {GmContext} context @param {GmEventView} event */
function drawEvent({ view, send }, event) {
  const { name, happened, cancelled, warning, due, known } = event;
  const status = happened
    ? `${event.untold ? "Came to nothing" : "Happened"} in turn ${happened}`
    : cancelled
      ? "Cancelled"
      : due && `From turn ${due}`;
  /** @param {string} label @param {"bring_on" | "put_off" | "cancel_event"} verb */
  const button = (label, verb) =>
    h("button.small", { onclick: () => send({ do: verb, event: name }) }, label);
  return [
    h(
      ".row.spread",
      h("strong", !known && !happened && icon("secret"), warning ?? name),
      !warning && status && h("span.tag", status),
    ),
    h("small", `${event.when}. ${event.changes.join(" ")}`),
    !happened &&
      view.phase !== "over" &&
      h(
        ".row",
        button("Bring it on now", "bring_on"),
        button(cancelled ? "Restore it, a turn later" : "Put it off a turn", "put_off"),
        !cancelled && button("Cancel it", "cancel_event"),
      ),
  ];
}

/** The hexes on which units are about to arrive. @param {Geometry} geometry @param {GmView} view */
export function markArrivals(geometry, view) {
  const hexes = view.events.flatMap(({ warning, arrivals }) => (warning ? arrivals.map(({ at }) => at) : []));
  return lit(
    geometry,
    [...new Set(hexes)].filter((at) => /\d/.test(at)),
    "arriving",
  );
}

/** For the players: this turn's news, and what they know to be coming. @param {PlayersView} view */
export function drawCountdowns({ events, turn, phase }) {
  if (phase === "over") return null;
  const coming = events
    .filter(({ happened }) => !happened)
    .sort((one, other) => soonness(one) - soonness(other));
  const shown = [...events.filter(({ happened }) => happened === turn), ...coming].slice(0, MOST_COUNTDOWNS);
  /** @param {EventView} event */
  const row = ({ name, happened, countdown, read_aloud: words }) =>
    h(
      "li",
      { key: name, class: { happened } },
      h("b", { "aria-hidden": true }, happened ? icon("flag") : (countdown ?? "?")),
      h(
        "span",
        h("strong", name),
        h(
          "small",
          happened
            ? phase === "unit_movement" && words
            : countdown === null
              ? "at any time"
              : inTurns(countdown),
        ),
      ),
    );
  return shown.length > 0 && h("ul.plain.countdowns", { "aria-label": "Events" }, shown.map(row));
}

/**
 * Hold up each event that has just happened. The last one shows the units that have come into sight.
 * @param {PlayersView} view
 * @param {Pick<PlayersView, "events">} before
 * @param {UnitView[]} newcomers
 * @returns {boolean} whether there was any
 */
export function announceEvents(view, before, newcomers) {
  const events = view.events.filter(
    ({ name, happened }) => happened && !byName(before.events, name)?.happened,
  );
  const more = newcomers.length - MOST_PORTRAITS;
  /** @param {UnitView} unit */
  const portrait = (unit) => h("div", counter(view, { ...unit, status: "fighting" }), h("strong", unit.name));
  for (const event of events) {
    const { name, happened, read_aloud: words } = event;
    const shown = event === events.at(-1) && newcomers.length > 0;
    stage(
      [
        h("p.eyebrow", `Turn ${happened}`),
        h("h2", name),
        words && h("p.read-aloud.announced", words),
        shown && h(".portraits", newcomers.slice(0, MOST_PORTRAITS).map(portrait)),
        shown && more > 0 && h("p.muted", `and ${count(more, "more unit")}`),
      ],
      Math.min(4 + words.length / LETTERS_READ_IN_A_SECOND, 20),
    );
  }
  return events.length > 0;
}
