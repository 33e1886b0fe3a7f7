// @ts-check
/** The second half of an event's sentence: what happens. */

import { h } from "../../../lib/dom.js";
import { field, numberField } from "../../../lib/forms.js";
import { isSameName, labelled } from "../../../lib/words.js";
import { counter } from "../pieces.js";
import { removeAt } from "./controls.js";
import {
  clause,
  counterOf,
  hexesBlank,
  many,
  moreField,
  nameBlank,
  pickButton,
  pickFor,
  pickHexes,
  pickUnits,
  quietly,
  rosterOf,
  sideBlank,
  uiOf,
  unitsBlank,
  usualSide,
} from "./event_fields.js";
import { ordersField } from "./orders_field.js";
import { removeWith, withoutUnits } from "./removals.js";
import { EDGES, looksOf, sketch } from "./sketch.js";
import { legendOf, stock, unusedName, withStock } from "./stock.js";
import { drawUnit, enemiesOf, selected } from "./units.js";

/** @import { Arrival, EditorContext, ScenarioEvent } from "wartable/flashpoints" */
/** @import { Path } from "wartable/frames" */
/** @typedef {"arrive" | "orders" | "power" | "terrain" | "withdraw" | "turncoats"} Effect */

/** @type {[Effect, string][]} */
const EFFECTS = [
  ["arrive", "units arrive"],
  ["orders", "units get new orders"],
  ["power", "units gain or lose Power"],
  ["terrain", "the terrain changes"],
  ["withdraw", "units withdraw"],
  ["turncoats", "units change sides"],
];
/** @type {Record<Effect, string>} */
const PROMPTS = {
  arrive: "Tap where they arrive.",
  orders: "Tap the units that get the orders.",
  power: "Tap the units whose Power changes.",
  terrain: "Tap the hexes that change.",
  withdraw: "Tap the units that withdraw.",
  turncoats: "Tap the units that change sides.",
};

/**
 * An event's list of that effect, with one more. The map is asked for its units or hexes.
 * @param {EditorContext} context
 * @param {number} number
 * @param {Effect} effect
 */
export function addEffect(context, number, effect) {
  const path = ["events", number, effect];
  const list = many(context.bind(...path).value);
  if (effect === "arrive") pickArrivals(context, path);
  else if (effect === "withdraw") pickUnits(context, path, PROMPTS.withdraw);
  else if (effect === "terrain") pickHexes(context, [...path, list.length, "at"], PROMPTS.terrain);
  else pickUnits(context, [...path, list.length, "who"], PROMPTS[effect]);
  const blank = {
    arrive: [],
    withdraw: [],
    orders: [{ who: [], orders: "advance" }],
    power: [{ who: [], by: -2 }],
    terrain: [{ at: [], becomes: "rubble" }],
    turncoats: [{ who: [], to: usualSide(context, false) }],
  };
  return [...list, ...blank[effect]];
}

/** The side and the type that a tap adds. @param {EditorContext} context */
function arriving(context) {
  const { side, type = "cavalry" } = uiOf(context).arriving ?? {};
  const isThere = many(context.draft.sides).some(({ name }) => name === side);
  return { side: isThere ? side : usualSide(context, true), type };
}

/** @param {EditorContext} context @param {Path} path */
function pickArrivals(context, path) {
  pickFor(context, path, {
    prompt: PROMPTS.arrive,
    stays: true,
    take(at, now) {
      const { side, type } = arriving(now);
      const name = unusedName(labelled(type), rosterOf(now));
      now.set(path, [...many(now.bind(...path).value), { side, name, type, at }]);
    },
  });
}

/** @param {EditorContext} context @param {number} number */
export function drawEffects(context, number) {
  const { draft, set } = context;
  /** @type {ScenarioEvent} */
  const event = context.bind("events", number).value;
  /** @param {Path} keys */
  const at = (...keys) => ["events", number, ...keys];
  /** @param {Path} keys */
  const bind = (...keys) => quietly(context, at(...keys));
  /** @param {Effect} effect @param {(index: number) => unknown} words */
  const lines = (effect, words) =>
    many(bind(effect).value).map((_, index) => {
      const drop = () => {
        context.ui.picking = null;
        removeAt(context, at(effect, index));
      };
      return clause(`${effect} ${index + 1}`, drop, words(index));
    });
  /** @param {Effect} effect @param {number} index */
  const who = (effect, index) => unitsBlank(context, at(effect, index, "who"), PROMPTS[effect]);
  /** @type {{name: string, hole?: boolean}[]} */
  const terrain = [...Object.values(legendOf(draft.map)), ...stock.terrain];
  const ground = terrain.filter(({ hole }) => !hole).map(({ name }) => name);
  /** @param {number} index */
  function orders(index) {
    const { value, set: give } = bind("orders", index, "orders");
    const [name] = many(bind("orders", index, "who").value);
    const first = rosterOf(context).find((unit) => isSameName(unit.name, name));
    const unit = { at: first?.at ?? "A1", enemies: enemiesOf(draft, first), label: "get these orders" };
    return [
      who("orders", index),
      ordersField(context, { value, set: (now) => give(now ?? "seek victory") }, unit),
    ];
  }
  const spare = EFFECTS.filter(([effect]) => !(["arrive", "withdraw"].includes(effect) && event[effect]));
  const stopWithdrawing = () => {
    context.ui.picking = null;
    set(at("withdraw"), undefined);
  };
  return h(
    ".sentence",
    { role: "group", "aria-label": "What happens" },
    event.arrive && drawArrivals(context, at("arrive"), many(event.arrive)),
    lines("orders", orders),
    lines("power", (index) => [
      who("power", index),
      "change Power by",
      numberField(`Change of Power ${index + 1}`, bind("power", index, "by"), {
        step: 2,
        bare: true,
        required: true,
      }),
    ]),
    lines("terrain", (index) => [
      hexesBlank(context, at("terrain", index, "at"), PROMPTS.terrain),
      many(bind("terrain", index, "at").value).length === 1 ? "becomes" : "become",
      nameBlank(`New terrain ${index + 1}`, bind("terrain", index, "becomes"), ground),
    ]),
    event.withdraw &&
      clause("the withdrawal", stopWithdrawing, [
        unitsBlank(context, at("withdraw"), PROMPTS.withdraw),
        "withdraw",
      ]),
    lines("turncoats", (index) => [
      who("turncoats", index),
      "go over to",
      sideBlank(context, `New side ${index + 1}`, bind("turncoats", index, "to")),
    ]),
    moreField("Then", spare, (effect) => set(at(effect), addEffect(context, number, effect))),
  );
}

/** @param {EditorContext} context @param {Path} path @param {Arrival[]} arrivals */
function drawArrivals(context, path, arrivals) {
  const { draft } = context;
  const [ui, unit, next] = [uiOf(context), selected(context), arriving(context)];
  const sideNumber = many(draft.sides).findIndex(({ name }) => name === next.side) + 1;
  /** @param {{name: string}} type */
  const typeChip = ({ name }) =>
    h(
      "button.chip",
      {
        "aria-pressed": name === next.type,
        "aria-label": `Bring ${name}`,
        onclick: () => Object.assign(ui, { arriving: { ...next, type: name } }),
      },
      sideNumber > 0 && counter(sketch(draft), { ...looksOf(draft, { type: name }), side: sideNumber }),
      labelled(name),
    );
  /** @param {Arrival} arrival @param {number} index */
  function row({ name, at }, index) {
    const own = [...path, index];
    if (String(unit?.path) === String(own)) return drawUnit(context, unit);
    const hex = EDGES.includes(String(at)) ? [] : [[at, `at ${at}`]];
    const choices = Object.fromEntries([...hex, ...EDGES.map((edge) => [edge, `from the ${edge}`])]);
    const choose = () => Object.assign(ui, { unit: own, picking: null });
    return h(
      ".row.order",
      h("button.chip", { "aria-label": `Change ${name}`, onclick: choose }, counterOf(context, name), name),
      field(
        `Where ${name} arrives`,
        { value: at, set: context.bind(...own, "at").set },
        { choices, bare: true },
      ),
    );
  }
  function drop() {
    const fewer = withoutUnits(
      draft,
      arrivals.map(({ name }) => name),
    );
    removeWith(context, fewer, path);
  }
  const side = {
    value: next.side,
    set: (/** @type {string} */ now) => Object.assign(ui, { arriving: { ...next, side: now } }),
  };
  const pick = () => pickArrivals(context, path);
  return [
    clause("the arrivals", drop, [
      "these arrive",
      pickButton(context, path, PROMPTS.arrive, pick, arrivals.length ? "More" : "Here"),
    ]),
    ui.picking?.key === path.join("/") && [
      h(".row.order", "Each tap adds, for", sideBlank(context, "The side that they join", side)),
      h(".chips", withStock(draft, "unit_types").map(typeChip)),
    ],
    arrivals.map(row),
  ];
}
