/** One unit: placing, moving and copying it, and its card. */

import { h } from "../../../lib/dom.js";
import { field, named, numberField } from "../../../lib/forms.js";
import { iconButton } from "../../../lib/icons.js";
import { toast } from "../../../lib/overlays.js";
import { replaced, valueAt } from "../../../pages/draft.js";
import { counter } from "../pieces.js";
import { area, check, drawFaults, nameField, wordChips, wordsField } from "./controls.js";
import { ordersField } from "./orders_field.js";
import { removeWith, withoutUnit } from "./removals.js";
import { sketch } from "./sketch.js";
import { among, isSame, unusedName, withStock } from "./stock.js";
/** @import { EditorContext, Path } from "../../../lib/types.js" */

/** The selected unit, as the sketch has it. @param {EditorContext} context */
export const selected = ({ draft, ui }) =>
  sketch(draft).roster.find(({ path }) => String(path) === String(ui.unit));
const entryOf = (draft, { path }) => valueAt(draft, path);

/** The names of those that a unit could hunt, or of everyone. @param {object} draft @param {{side: number}} [unit] */
export function enemiesOf(draft, unit) {
  const side = unit && draft.sides[unit.side - 1];
  const isFriend = (other) =>
    other === side ||
    [
      [side, other],
      [other, side],
    ].some(([one, two]) => [one.allies ?? []].flat().some((name) => isSame(name, two.name)));
  return sketch(draft)
    .roster.filter((each) => !side || !isFriend(draft.sides[each.side - 1]))
    .map(({ name }) => name);
}

/**
 * Put one more unit like `entry` on the map, and select it.
 * @param {EditorContext} context
 * @param {number} side
 * @param {object} entry
 * @param {string} at
 */
export function place({ draft, ui, set }, side, entry, at) {
  const units = draft.sides[side].units ?? [];
  set(
    ["sides", side, "units"],
    [...units, { ...structuredClone(entry), name: unusedName(entry.name, sketch(draft).roster), at }],
  );
  ui.unit = ["sides", side, "units", units.length];
}

/** Have each tap on the map place a copy. @param {EditorContext} context @param {object} unit */
export function copy({ draft, ui }, unit) {
  ui.mustering = { side: unit.path[1], entry: entryOf(draft, unit) };
}

/** @param {EditorContext} context @param {{path: Path}} unit */
export function remove(context, { path }) {
  removeWith(context, withoutUnit(context.draft, path));
}

function changeSide({ draft, ui, set }, unit, to) {
  if (unit.status === "due") return set([...unit.path, "side"], draft.sides[to].name);
  const [from, joined] = [unit.path[1], draft.sides[to].units ?? []];
  const left = replaced(draft, ["sides", from, "units"], draft.sides[from].units.toSpliced(unit.path[3], 1));
  set([], replaced(left, ["sides", to, "units"], [...joined, entryOf(draft, unit)]));
  Object.assign(ui, { side: to, unit: ["sides", to, "units", joined.length] });
}

/** @param {EditorContext} context @param {object} unit */
export function drawUnit(context, unit) {
  const { draft, ui, set } = context;
  const [view, entry, side] = [sketch(draft), entryOf(draft, unit), draft.sides[unit.side - 1]];
  const isOnField = unit.status !== "due";
  const bind = (part) => ({ ...context.bind(...unit.path, part), fault: undefined });
  const types = withStock(draft, "unit_types");
  const type = among(types, entry.type);
  const setType = (name) =>
    set(
      unit.path,
      name
        ? { ...entry, type: name }
        : { ...entry, type: undefined, power: unit.power, speed: entry.speed ?? type?.speed ?? 2 },
    );
  function orderAll() {
    set(
      unit.path.slice(0, -1),
      side.units.map((each) => ({ ...each, orders: entry.orders })),
    );
    toast(`All of ${side.name} now have these orders.`);
  }
  return h(
    "section.card.chosen-unit",
    {
      key: `unit ${unit.path}`,
      "aria-label": "The unit",
      ref: (element) => element.scrollIntoView({ block: "nearest" }),
    },
    h(
      ".row.bottom",
      counter(view, unit),
      nameField(context, unit.path, "unit", view.roster),
      isOnField && iconButton("copy", "Copy it", () => copy(context, unit)),
      iconButton("trash", "Remove it", () => remove(context, unit)),
      iconButton("close", "Done with it", () => (ui.unit = null)),
    ),
    isOnField && drawFaults(context, unit.path),
    h(
      ".row.top",
      field(
        "Type",
        { value: type?.name ?? entry.type, set: setType },
        { choices: { ...named(types.map(({ name }) => name)), "": "none" } },
      ),
      numberField("Power", bind("power"), { step: 2, fallback: type?.power }),
      numberField("Speed", bind("speed"), { fallback: type?.speed }),
    ),
    !unit.structure &&
      ordersField(context, bind("orders"), { at: unit.at ?? "A1", enemies: enemiesOf(draft, unit) }),
    isOnField &&
      !unit.structure &&
      side.units.some(({ orders }) => orders !== entry.orders) &&
      h("button.small", { onclick: orderAll }, `Give all of ${side.name} these orders`),
    wordChips(
      "Abilities",
      bind("abilities"),
      withStock(draft, "abilities").map(({ name }) => name),
      { fixed: [type?.abilities ?? []].flat() },
    ),
    h(
      ".row",
      check("Hidden from the players", bind("hidden")),
      !unit.structure && check("Locked against the tuner", bind("locked")),
    ),
    h(
      "details",
      h("summary", "Side, emblem, tags and notes"),
      h(
        ".stack",
        h(
          ".row",
          field(
            "Side",
            { value: unit.side - 1, set: (to) => changeSide(context, unit, Number(to)) },
            { choices: { ...draft.sides.map(({ name }) => name) } },
          ),
          field("Emblem", bind("emblem"), { fallback: unit.emblem }),
        ),
        wordsField("Tags, by which abilities know it", bind("tags"), { placeholder: "cavalry, undead" }),
        area("Your notes", bind("notes")),
      ),
    ),
  );
}
