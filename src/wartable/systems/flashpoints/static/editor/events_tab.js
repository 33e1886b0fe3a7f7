// @ts-check
/** The Events tab: each event is a sentence to fill in, whose units and hexes are tapped on the map. */

import { h } from "../../../lib/dom.js";
import { icon, iconButton } from "../../../lib/icons.js";
import { byName, oneLine } from "../../../lib/words.js";
import { lit } from "../pieces.js";
import { addOpen, area, check, drawFaults, fold, nameField, section } from "./controls.js";
import { addEffect, drawEffects } from "./event_effects.js";
import { many, uiOf } from "./event_fields.js";
import { drawWhen, startingWhen } from "./event_when.js";
import { removeWith, withoutEvent } from "./removals.js";
import { sketch } from "./sketch.js";
import { unusedName } from "./stock.js";
import { selected } from "./units.js";

/** @import { EditorContext, EventInWords, ScenarioEvent, When } from "wartable/flashpoints" */
/** @import { Effect } from "./event_effects.js" */
/** @import { Geometry } from "../geometry.js" */

export const title = "Events";

/** @type {{name: string, words: string, when: When | keyof When, effect?: Effect}[]} */
const STARTERS = [
  { name: "Relief", words: "On turn 4, these arrive here", when: { turn: 4 }, effect: "arrive" },
  { name: "A sortie", words: "On turn 3, these advance", when: { turn: 3 }, effect: "orders" },
  { name: "A fall", words: "Once this is destroyed…", when: "destroyed" },
  { name: "Something else", words: "On turn 2…", when: { turn: 2 } },
];

/** The server's words for each event, which it has only for a sound draft. @param {EditorContext} context */
const inWords = ({ draft, faults, lookup }) =>
  (draft.events?.length && !faults.length && lookup("events").value) || [];

/** The first event that can never happen, or that brings nobody. @param {EditorContext} context */
export function firstWarning(context) {
  const empty = context.draft.events?.find(({ arrive }) => arrive && !many(arrive).length);
  const never = inWords(context).find(({ warning }) => warning)?.warning;
  return never ?? (empty && `Nobody arrives in “${empty.name}” yet. Tap where they do, under Events.`);
}

/** @param {EditorContext} context */
function openEvent(context) {
  const number = Number(uiOf(context).open?.match(/^events\/(\d+)$/)?.[1]);
  return { number, event: context.draft.events?.[number] };
}

/** @param {EditorContext} context */
export function panel(context) {
  const ui = uiOf(context);
  const { number, event } = openEvent(context);
  if (!event || (ui.picking?.event ?? number) !== number) ui.picking = null;
  if (ui.unit?.[1] !== number) ui.unit = null;
  const [events, words] = [context.draft.events ?? [], inWords(context)];
  /** @param {ScenarioEvent} each @param {number} index */
  function draw(each, index) {
    const said = byName(words, oneLine(each.name) ?? "");
    const heading = [
      h("span.side-facts", h("strong", each.name), said && h("small", said.words)),
      said?.warning && h("span.tag.warn", "Never"),
    ];
    const remove = () => removeWith(context, withoutEvent(context.draft, index));
    return fold(context, ["events", index], heading, () => drawEvent(context, index, said), remove);
  }
  return [
    events.length > 0 && section("Events", events.map(draw)),
    section(
      "Add an event",
      h(
        ".event-starters",
        STARTERS.map((starter) =>
          h(
            "button",
            { "aria-label": `Add an event: ${starter.name}`, onclick: () => start(context, starter) },
            h("span.side-facts", h("strong", starter.name), h("small", starter.words)),
          ),
        ),
      ),
      !events.length && h("small", "Events are judged as each turn begins. The forecast counts them."),
    ),
  ];
}

/** @param {EditorContext} context @param {(typeof STARTERS)[number]} starter */
function start(context, { name, when, effect }) {
  const events = context.draft.events ?? [];
  const number = events.length;
  addOpen(context, ["events"], {
    name: unusedName(effect ? name : "New event", events),
    when: typeof when === "string" ? { [when]: startingWhen(context, number, when) } : when,
    ...(effect && { [effect]: addEffect(context, number, effect) }),
  });
}

/** @param {EditorContext} context @param {number} number @param {EventInWords} [said] */
function drawEvent(context, number, said) {
  const { draft, bind, set } = context;
  const [events, path] = [draft.events ?? [], ["events", number]];
  /** @param {number} to */
  function move(to) {
    set(["events"], events.toSpliced(number, 1).toSpliced(to, 0, events[number]));
    Object.assign(context.ui, { open: `events/${to}`, unit: null });
  }
  return [
    h(
      ".row.bottom",
      nameField(context, path, "event", events, "Name of the event"),
      events.length > 1 && [
        iconButton("up", "Judge it earlier", () => move(number - 1), { disabled: number === 0 }),
        iconButton("down", "Judge it later", () => move(number + 1), {
          disabled: number === events.length - 1,
        }),
      ],
    ),
    drawWhen(context, number),
    drawEffects(context, number),
    said?.warning && h("p.banner", icon("warning"), said.warning),
    !uiOf(context).picking && drawFaults(context, path),
    area("To read aloud when it happens", bind(...path, "read_aloud")),
    check("The players see its name and a countdown", bind(...path, "known")),
    h(
      "details",
      h("summary", "Your notes"),
      area("Your notes on the event", bind(...path, "notes"), { bare: true }),
    ),
  ];
}

/** @param {EditorContext} context */
export function board(context) {
  const { draft, ui, set } = context;
  const [view, unit, { event }] = [sketch(draft), selected(context), openEvent(context)];
  const changes = [...many(event?.orders), ...many(event?.power), ...many(event?.turncoats)];
  const named = changes.flatMap(({ who }) => many(who));
  /** @param {Geometry} geometry @param {(string | number)[]} hexes @param {string} kind */
  const mark = (geometry, hexes, kind) =>
    lit(geometry, [...new Set(hexes.map(String))].filter(view.map.has), kind);
  /** @param {string} at @param {DOMStringMap} [piece] */
  function onTap(at, piece) {
    const tapped = piece?.unit && byName(view.arrivals, piece.unit);
    const path = tapped && tapped !== unit ? Reflect.get(tapped, "path") : null;
    if (tapped) Object.assign(ui, { unit: path }, path && { open: `events/${path[1]}` });
    else if (unit && event) set([...unit.path, "at"], at);
  }
  return {
    onTap,
    showsArrivals: true,
    chosen: { units: [unit?.name, event?.when?.destroyed, ...named, ...many(event?.withdraw)] },
    /** @param {Geometry} geometry */
    marks: (geometry) => [
      mark(geometry, many(event?.when?.reaches?.at), "reach"),
      mark(
        geometry,
        many(event?.terrain).flatMap(({ at }) => many(at)),
        "target",
      ),
    ],
    caption: unit && event && `Tap a hex to have ${unit.name} arrive there.`,
  };
}
