/** The battles and endings of a draft by name, and keeping its branches true as they change. */

import { lookups } from "../../lib/api.js";
import { battlesOnTheShelf } from "../../lib/shelf.js";
import { byName, isSameName } from "../../lib/words.js";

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

/** Whether a battle that is written out has no name but its title, with perhaps a number. @param {object} entry */
export const goesByItsTitle = ({ name, battle }) =>
  typeof battle === "object" && (!name || [name, name.replace(/ \(\d+\)$/, "")].includes(battle.title));

/** @param {object} draft */
export const placeNames = ({ battles = [], endings = [] }) => [
  ...new Set([...battles.map(nameOf), ...endings.map(nameOf), ...STOCK_ENDINGS]),
];

/** A name that no place has yet. @param {object} draft @param {string} wanted */
export function unused(draft, wanted) {
  const taken = placeNames(draft);
  let name = wanted;
  for (let number = 2; taken.some((each) => isSameName(each, name)); number++) name = `${wanted} (${number})`;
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
 * Whether a name is another place's. An ending may take a stock ending's name, and so its place.
 * @param {object} draft
 * @param {"battles" | "endings"} list
 * @param {number} index
 * @param {string} name
 */
export function isTaken(draft, list, index, name) {
  const others = [...(draft.battles ?? []), ...(draft.endings ?? [])].filter(
    (place) => place !== draft[list][index],
  );
  return [...others.map(nameOf), ...(list === "battles" ? STOCK_ENDINGS : [])].some((each) =>
    isSameName(each, name),
  );
}

/**
 * Branches follow a place to its new name, unless the old one was another place's too.
 * @param {object} draft
 * @param {"battles" | "endings"} list
 * @param {number} index
 * @param {string} name
 * @param {string} [old]
 */
export function renamed(draft, list, index, name, old = nameOf(draft[list][index])) {
  const changed = { ...draft, [list]: draft[list].with(index, { ...draft[list][index], name }) };
  return isTaken(draft, list, index, old)
    ? changed
    : withBranches(changed, (branch) => (isSameName(branch.to, old) ? { ...branch, to: name } : branch));
}

/**
 * With another list of places, and without the branches to those that it no longer has.
 * @param {object} draft
 * @param {"battles" | "endings"} list
 * @param {object[]} places
 */
export function withPlaces(draft, list, places) {
  const changed = { ...draft, [list]: places };
  const leadsOn = (war, { to }) => placeNames(war).some((name) => isSameName(name, to));
  return withBranches(changed, (branch) =>
    leadsOn(draft, branch) && !leadsOn(changed, branch) ? undefined : branch,
  );
}
