// @ts-check
/** The first half of an event's sentence: what it waits for. */

import { h } from "../../../lib/dom.js";
import { field, numberField } from "../../../lib/forms.js";
import { asPercent } from "./controls.js";
import {
  clause,
  counterOf,
  hexesBlank,
  many,
  moreField,
  nameBlank,
  pickButton,
  pickHexes,
  pickUnit,
  quietly,
  rosterOf,
  sideBlank,
  usualSide,
} from "./event_fields.js";

/** @import { EditorContext, When } from "wartable/flashpoints" */

/** @type {[keyof When, string][]} */
const PARTS = [
  ["turn", "from a turn on"],
  ["destroyed", "once a unit is destroyed"],
  ["after", "some turns after another event"],
  ["reaches", "when a side reaches a place"],
  ["losses", "once a side has lost a share"],
  ["chance", "by chance"],
];
const TAP_UNIT = "Tap the unit whose fall it waits for.";
const TAP_HEXES = "Tap the hexes to be reached.";

/** @param {EditorContext} context @param {number} number */
const otherEvents = ({ draft }, number) =>
  many(draft.events).flatMap(({ name }, index) => (index === number ? [] : [name]));

/**
 * A new part's value. The map is asked for what it lacks.
 * @param {EditorContext} context
 * @param {number} number
 * @param {keyof When} part
 */
export function startingWhen(context, number, part) {
  const [path, side, units] = [
    ["events", number, "when", part],
    usualSide(context, false),
    rosterOf(context),
  ];
  if (part === "destroyed") pickUnit(context, path, TAP_UNIT);
  if (part === "reaches") pickHexes(context, [...path, "at"], TAP_HEXES);
  const others = otherEvents(context, number);
  return {
    turn: 2,
    destroyed: (units.find((unit) => Reflect.get(unit, "structure")) ?? units[0])?.name,
    after: { event: others[number - 1] ?? others[0], turns: 1 },
    reaches: { side, at: [] },
    losses: { side, share: "30%" },
    chance: "1 in 3",
  }[part];
}

/** @param {EditorContext} context @param {number} number */
export function drawWhen(context, number) {
  const path = ["events", number, "when"];
  /** @type {When} */
  const when = context.bind(...path).value ?? {};
  /** @param {string[]} keys */
  const bind = (...keys) => quietly(context, [...path, ...keys]);
  const given = PARTS.filter(([part]) => when[part] != null);
  const figure = { bare: true, required: true };
  const share = bind("losses", "share");
  /** @type {Record<keyof When, () => unknown[]>} */
  const words = {
    turn: () => [given.length > 1 ? "from turn" : "on turn", numberField("Turn", bind("turn"), figure)],
    destroyed: () => [
      "once",
      pickButton(
        context,
        [...path, "destroyed"],
        TAP_UNIT,
        () => pickUnit(context, [...path, "destroyed"], TAP_UNIT),
        [counterOf(context, when.destroyed ?? ""), when.destroyed],
      ),
      "is destroyed",
    ],
    after: () => [
      numberField("Turns after", bind("after", "turns"), { bare: true }),
      (when.after?.turns ?? 1) === 1 ? "turn after" : "turns after",
      nameBlank("The event before", bind("after", "event"), otherEvents(context, number)),
    ],
    reaches: () => [
      "when",
      sideBlank(context, "The side that reaches", bind("reaches", "side")),
      "stands on",
      hexesBlank(context, [...path, "reaches", "at"], TAP_HEXES),
    ],
    losses: () => [
      "once",
      sideBlank(context, "The side that loses", bind("losses", "side")),
      "has lost",
      numberField(
        "Share lost",
        { value: asPercent(share.value), set: (now) => share.set(`${now}%`) },
        { ...figure, min: 1, max: 100, step: "any" },
      ),
      "%",
    ],
    chance: () => [
      "with a chance of",
      field("Chance", bind("chance"), {
        kind: "text",
        bare: true,
        whenDone: true,
        refuse: (typed) => !typed.trim() && "Give a chance, such as 1 in 3 or 25%.",
      }),
      "each turn",
    ],
  };
  const spare = PARTS.filter(
    ([part]) => when[part] == null && (part !== "after" || otherEvents(context, number).length),
  );
  /** @param {keyof When} part */
  const drop = (part) => {
    context.ui.picking = null;
    context.set(given.length > 1 ? [...path, part] : path, given.length > 1 ? undefined : {});
  };
  return h(
    ".sentence",
    { role: "group", "aria-label": "When" },
    given.length
      ? given.map(([part, what]) => clause(`“${what}”`, () => drop(part), words[part]()))
      : h("p", "as the battle begins"),
    moreField("And only", spare, (part) => context.set([...path, part], startingWhen(context, number, part))),
  );
}
