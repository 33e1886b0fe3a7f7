// @ts-check
/** A war knows its units, allies and foes by name, so one that is renamed in a battle is renamed in all. */

import { isSameName, listing } from "../../lib/words.js";
import { replaced, valueAt } from "../../pages/draft.js";

/** @typedef {(string | number)[]} Path */
/** @typedef {{name: string, battle: object}} Battle one of the war's, written out */
/** @typedef {{index: number, path: Path, prefix: string, suffix: string}} Mention */
/** @typedef {{path: string, name: unknown, mentions: Mention[]}} Renaming */

const LISTS = ["units", "arrive", "roster", "expected_roster", "opposition"];

/** @param {unknown} value @param {Path} [path] @returns {Generator<[Path, unknown]>} */
function* parts(value, path = []) {
  yield [path, value];
  if (value && typeof value === "object")
    for (const [key, each] of Object.entries(value))
      yield* parts(each, [...path, Array.isArray(value) ? Number(key) : key]);
}

/** The names of the entries whose fate outlasts a battle, by their paths. @param {object} battle */
function lastingNames(battle) {
  /** @type {Map<string, unknown>} */
  const names = new Map();
  for (const [path, value] of parts(battle)) {
    if (typeof path.at(-1) !== "number" || !value || typeof value !== "object") continue;
    const { name, unique, role, carries_over } = /** @type {Record<string, unknown>} */ (value);
    const lasts = LISTS.includes(`${path.at(-2)}`) || (unique ?? role === "boss");
    if (lasts && carries_over !== false) names.set(JSON.stringify(path), name);
  }
  return names;
}

/** @param {object} battle @param {unknown} name */
const has = (battle, name) =>
  typeof name === "string" && [...lastingNames(battle).values()].some((each) => isSameName(`${each}`, name));

/** Whole values, and targets in orders such as `hunt Riders until turn 3`. @param {Battle[]} battles @param {number} open @param {string} name */
function mentionsOf(battles, open, name) {
  return battles.flatMap(({ battle }, index) =>
    [...(index !== open && has(battle, name) ? parts(battle) : [])].flatMap(([path, text]) => {
      if (typeof text !== "string" || path.at(-1) === "title") return [];
      const at = path.includes("orders") ? text.toLowerCase().indexOf(name.toLowerCase()) : 0;
      const [prefix, suffix] = [text.slice(0, at), text.slice(at + name.length)];
      const isWhole = /^((.* then )?\S+ )?$/i.test(prefix) && /^(,? (then|until) .*)?$/i.test(suffix);
      return isWhole && isSameName(text.slice(at, at + name.length), name)
        ? [{ index, path, prefix, suffix }]
        : [];
    }),
  );
}

/**
 * What a change to the open battle means for the others. A name is typed key by key, so its mentions are found at
 * the first key and kept in `renaming`: a name that it passes through is never taken for it.
 * @param {Battle[]} battles as they were before the change
 * @param {number} open
 * @param {object} changed the open battle
 * @param {Renaming} [earlier] what the change before this one gave
 * @returns {{others: Map<number, object>, renaming?: Renaming, note?: string}}
 */
export function followRename(battles, open, changed, earlier) {
  const [before, after] = [lastingNames(battles[open]?.battle ?? {}), lastingNames(changed)];
  const differing = [...before].filter(([path, name]) => !after.has(path) || after.get(path) !== name);
  const [path, was] = differing[0] ?? [];
  /** @type {Map<number, object>} */
  const others = new Map();
  if (!path || differing.length > 1 || before.size !== after.size || !after.has(path)) return { others };
  const name = after.get(path);
  const goesOn = earlier?.path === path && earlier.name === was;
  const mentions = goesOn ? earlier.mentions : typeof was === "string" ? mentionsOf(battles, open, was) : [];
  for (const { index, path, prefix, suffix } of typeof name === "string" && name.trim() ? mentions : []) {
    const battle = others.get(index) ?? battles[index]?.battle;
    if (battle && valueAt(battle, path) !== undefined)
      others.set(index, replaced(battle, path, prefix + name + suffix));
  }
  const renamedIn = battles.filter((_, index) => others.has(index)).map((each) => each.name);
  const sharedWith = battles.filter(
    (each, index) => index !== open && !others.has(index) && has(each.battle, name),
  );
  const note = [
    renamedIn.length > 0 && `Renamed in ${listing(renamedIn)} too.`,
    sharedWith.length > 0 &&
      `It now counts as the ${name} of ${listing(sharedWith.map((each) => each.name))}.`,
  ];
  return { others, renaming: { path, name, mentions }, note: note.filter(Boolean).join(" ") };
}
