/** The stock terrain, abilities, unit types and flashpoints, and a draft's own among them. */

import { call } from "../../../lib/api.js";

export const stock = await call("GET", "/app/flashpoints/stock");

/** A keyword without what does not matter in it. */
const squash = (word) =>
  String(word ?? "")
    .toLowerCase()
    .replace(/[\s_-]+/g, "");

/** @param {string} one @param {string} other */
export const isSame = (one, other) => squash(one) === squash(other);

/** @param {{name: string}[]} entries @param {string} name */
export const among = (entries, name) => entries?.find((each) => isSame(each.name, name));

/** `make`, which is not run again for the same object. @param {(object: object) => any} make */
export function remembered(make) {
  const made = new WeakMap();
  return (object = {}) => made.get(object) ?? made.set(object, make(object)).get(object);
}

/**
 * The stock entries, with a draft's own in place of any of the same name.
 * @param {object} draft
 * @param {"abilities" | "unit_types"} key
 */
export const withStock = (draft, key) => [
  ...new Map(
    [...stock[key], ...(draft[key] ?? [])]
      .filter(({ name }) => name)
      .map((each) => [squash(each.name), each]),
  ).values(),
];

/** A colour's code, if it is one. @param {string} color */
export const colorCode = (color) =>
  stock.colors[color] ?? (/^#[0-9a-f]{6}$/i.test(color) ? color : undefined);

/** A legend's entry, with all that it has from the terrain that it is like. @param {string | object} entry */
export function terrainOf(entry) {
  const own = typeof entry === "string" ? { like: entry } : entry;
  return { ...among(stock.terrain, own.like), ...JSON.parse(JSON.stringify(own)) };
}

/** Every symbol of a draft's map, with its terrain. @returns {Record<string, object>} */
export const legendOf = remembered((map) =>
  Object.fromEntries(
    Object.entries({ ...stock.legend, ...map.legend }).map(([symbol, entry]) => [symbol, terrainOf(entry)]),
  ),
);

/** `Pikemen`, or else `Pikemen 2`. @param {string} name @param {{name: string}[]} others */
export function unusedName(name, others) {
  const taken = new Set(others.map((each) => squash(each.name)));
  const stem = name.replace(/ \d+$/, "");
  for (let number = 2; taken.has(squash(name)); number++) name = `${stem} ${number}`;
  return name;
}
