// @ts-check
/**
 * Taking units, sides and events out of a draft. They leave every list that names them. An event that waits for one
 * is left as it is, and so is a fault: without that part, it would happen when the GM never meant it to.
 */

import { toast } from "../../../lib/overlays.js";
import { isSameName, listing } from "../../../lib/words.js";
import { replaced } from "../../../pages/draft.js";
import { many } from "./event_fields.js";

/** @import { EditorContext, FlashpointsScenario as Draft, ScenarioEvent } from "wartable/flashpoints" */
/** @import { Path } from "wartable/frames" */

/**
 * An entry with some things gone from one of its lists. A list that this empties is left out.
 * @template {object} Entry
 * @param {Entry} entry
 * @param {keyof Entry & string} key
 * @param {(each: any) => unknown} change gives what an item becomes, or something false to drop it
 * @returns {Entry}
 */
function sifted(entry, key, change) {
  const was = many(entry[key]);
  const now = was.map(change).filter(Boolean);
  const isSame = now.length === was.length && now.every((each, index) => each === was[index]);
  return isSame ? entry : replaced(entry, [key], now.length ? now : undefined);
}

/** @param {Draft} draft @param {string[]} names @returns {Draft} */
export function withoutUnits(draft, names) {
  /** @param {string} name */
  const stays = (name) => !names.some((each) => isSameName(each, name));
  /** @param {{name: string}} unit */
  const unit = (unit) => stays(unit.name) && unit;
  /** @param {{who: string[]}} change */
  function ofUnits(change) {
    const fewer = sifted(change, "who", (name) => stays(name) && name);
    return fewer.who && fewer;
  }
  /** @param {ScenarioEvent} event */
  function inEvent(event) {
    let now = sifted(sifted(event, "arrive", unit), "withdraw", (name) => stays(name) && name);
    for (const key of /** @type {const} */ (["orders", "power", "turncoats"]))
      now = sifted(now, key, ofUnits);
    return now;
  }
  return sifted(
    sifted(draft, "sides", (side) => sifted(side, "units", unit)),
    "events",
    inEvent,
  );
}

/** Without one unit. While two have its name, the other stays, and is the one meant. @param {Draft} draft @param {Path} path */
export function withoutUnit(draft, path) {
  const [key, number, list, index] = path;
  const entries = Reflect.get(Reflect.get(draft, key)[number], list);
  /** @type {Draft} */
  const fewer = replaced(draft, path.slice(0, -1), entries.toSpliced(index, 1));
  const { name } = entries[index];
  return unitNames(fewer).some((each) => isSameName(each, name)) ? fewer : withoutUnits(fewer, [name]);
}

/** Without a side, its units, its alliances and its ways to win. @param {Draft} draft @param {number} number */
export function withoutSide(draft, number) {
  const { name, units } = draft.sides[number];
  const arrivals = many(draft.events).flatMap(({ arrive }) =>
    many(arrive).filter(({ side }) => isSameName(side, name)),
  );
  const names = [...many(units), ...arrivals].map((unit) => unit.name);
  let now = withoutUnits({ ...draft, sides: draft.sides.toSpliced(number, 1) }, names);
  now = sifted(now, "sides", (side) => sifted(side, "allies", (ally) => !isSameName(ally, name) && ally));
  now = sifted(now, "events", (event) =>
    sifted(event, "turncoats", (each) => !isSameName(each.to, name) && each),
  );
  const victory =
    now.victory && sifted(now.victory, "conditions", (each) => !isSameName(each.side, name) && each);
  return victory ? { ...now, victory } : now;
}

/** Without an event, and the units that it brings. @param {Draft} draft @param {number} number */
export function withoutEvent(draft, number) {
  const gone = many(draft.events)[number];
  const fewer = sifted(draft, "events", (event) => event !== gone && event);
  return withoutUnits(
    fewer,
    many(gone.arrive).map(({ name }) => name),
  );
}

/** @param {Draft} draft */
const unitNames = ({ sides, events }) =>
  [
    ...many(sides).flatMap(({ units }) => many(units)),
    ...many(events).flatMap(({ arrive }) => many(arrive)),
  ].map(({ name }) => name);

/** The events that wait for a unit, a side or an event that is not there. @param {Draft} draft */
function stranded(draft) {
  const [sides, events] = [many(draft.sides), many(draft.events)].map((list) => list.map(({ name }) => name));
  const units = unitNames(draft);
  /** @param {string[]} names @param {string | null} [name] */
  const lacks = (names, name) => name && !names.some((each) => isSameName(each, name));
  return many(draft.events)
    .filter(
      ({ when }) =>
        lacks(units, when?.destroyed) ||
        lacks(events, when?.after?.event) ||
        lacks(sides, when?.reaches?.side) ||
        lacks(sides, when?.losses?.side),
    )
    .map(({ name }) => name);
}

/**
 * Make a draft with something taken out the present one, and say which events that leaves waiting.
 * @param {EditorContext} context
 * @param {Draft} fewer
 * @param {Path} [emptied] a key to leave out too
 */
export function removeWith({ draft, set, ui }, fewer, emptied) {
  const before = stranded(draft);
  const names = stranded(fewer).filter((name) => !before.includes(name));
  set([], emptied ? replaced(fewer, emptied, undefined) : fewer);
  Object.assign(ui, { unit: null, mustering: null, picking: null });
  if (names.length)
    toast(
      `${listing(names.map((name) => `“${name}”`))} waited for it. Choose what else to wait for, under Events.`,
      "warning",
    );
}
