/** The battles and endings of a draft by name, and keeping its branches true as they change. */

import { lookups } from "../../lib/api.js";
import { battlesOnTheShelf } from "../../lib/shelf.js";
import { byName } from "../../lib/words.js";

export const RESULTS = ["victory", "draw", "defeat"];
const BRANCHES = [...RESULTS, "next"];
const STOCK_ENDINGS = ["Victory", "Stalemate", "Defeat"];
const lookup = lookups();

const shelf = () => lookup("shelf", "", battlesOnTheShelf).value ?? [];

/** A battle's `system` and `title`, whether it is written out or named. @param {object} entry */
export const about = ({ battle }) =>
  typeof battle === "string" ? (byName(shelf(), battle) ?? { title: battle }) : (battle ?? {});

/** @param {object} place */
export const nameOf = (place) => place.name ?? about(place).title ?? "";

/** @param {object} draft */
export const placeNames = ({ battles = [], endings = [] }) => [
  ...new Set([...battles.map(nameOf), ...endings.map(nameOf), ...STOCK_ENDINGS]),
];

/** A name that no place has yet. @param {object} draft @param {string} wanted */
export function unused(draft, wanted) {
  const taken = placeNames(draft);
  let name = wanted;
  for (let number = 2; taken.includes(name); number++) name = `${wanted} (${number})`;
  return name;
}

const withBranches = (draft, change) => ({
  ...draft,
  battles: draft.battles?.map((entry) => ({
    ...entry,
    ...Object.fromEntries(BRANCHES.filter((key) => entry[key]).map((key) => [key, change(entry[key])])),
  })),
});

/**
 * Branches follow a place to its new name, even by way of an empty one, unless another place has the old.
 * @param {object} draft
 * @param {"battles" | "endings"} list
 * @param {number} index
 * @param {string} [name]
 */
export function renamed(draft, list, index, name = "") {
  const old = nameOf(draft[list][index]);
  const changed = { ...draft, [list]: draft[list].with(index, { ...draft[list][index], name }) };
  return placeNames(changed).includes(old)
    ? changed
    : withBranches(changed, (branch) => (branch.to === old ? { ...branch, to: name } : branch));
}

/** @param {object} draft */
export function withoutDeadEnds(draft) {
  const names = placeNames(draft).map((name) => name.toLowerCase());
  return withBranches(draft, (branch) => (names.includes(branch.to?.toLowerCase()) ? branch : undefined));
}
