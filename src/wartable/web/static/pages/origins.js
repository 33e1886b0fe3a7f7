// @ts-check
/**
 * The identity of a draft's entries: where each stood in the file's text, so that a save can keep its comments.
 * An object holds its origin under a symbol, which `{...entry}` keeps and JSON leaves out. `structuredClone`
 * drops it, and so makes a new entry. A word can hold nothing, so its list remembers for it.
 *
 * @typedef {{text?: string, origins: [Path, Path][]}} Source a text, and each entry's place in the draft and in it
 */

/** @import { Path } from "wartable/frames" */

const ORIGIN = Symbol("origin");
const TEXT = Symbol("text");
/** @type {WeakMap<unknown[], (Path | undefined)[]>} */
const wordOrigins = new WeakMap();

/** @param {unknown} value @returns {value is Record<PropertyKey, any>} */
const isObject = (value) => typeof value === "object" && value !== null;

/** @param {any[]} list @param {number} index @returns {Path | undefined} */
const originAt = (list, index) =>
  isObject(list[index]) ? list[index][ORIGIN] : wordOrigins.get(list)?.[index];

/**
 * Each list within a value, and its place.
 * @param {unknown} value
 * @param {Path} path
 * @returns {Generator<[any[], Path]>}
 */
function* listsIn(value, path = []) {
  if (!isObject(value)) return;
  if (Array.isArray(value)) yield [value, path];
  for (const [part, each] of Array.isArray(value) ? value.entries() : Object.entries(value))
    if (isObject(each)) yield* listsIn(each, [...path, part]);
}

/**
 * Mark a draft that has just been read with its source. Without `origins`, each entry is where the text has it.
 * @template {object} T
 * @param {T} draft
 * @param {Partial<Source>} source
 * @returns {T}
 */
export function withSource(draft, { text, origins }) {
  const known = origins && new Map(origins.map(([now, was]) => [JSON.stringify(now), was]));
  for (const [list, path] of listsIn(draft)) {
    const places = list.map((_, index) => [...path, index]);
    const found = known ? places.map((place) => known.get(JSON.stringify(place))) : places;
    wordOrigins.set(list, found);
    for (const [index, entry] of list.entries()) if (isObject(entry)) entry[ORIGIN] = found[index];
  }
  return Object.assign(draft, { [TEXT]: text });
}

/** @param {Record<PropertyKey, any>} draft @returns {Source} */
export function sourceOf(draft) {
  /** @type {[Path, Path][]} */
  const origins = [];
  for (const [list, path] of listsIn(draft))
    for (const index of list.keys()) {
      const origin = originAt(list, index);
      if (origin) origins.push([[...path, index], origin]);
    }
  return { text: draft[TEXT], origins };
}

/**
 * A value that is put in an entry's place is still that entry, and one in a draft's place has its text.
 * @param {unknown} was
 * @param {unknown} now
 */
export function inPlaceOf(was, now) {
  if (!isObject(was) || !isObject(now) || Array.isArray(now)) return now;
  return { [ORIGIN]: was[ORIGIN], [TEXT]: was[TEXT], ...now };
}

/**
 * After one change, give the words of each changed list their origins. A word is the one that it was before,
 * or, where none was added or removed, the one that it was typed over.
 * @param {unknown} before
 * @param {unknown} after
 */
export function followWords(before, after) {
  if (before === after || !isObject(before) || !isObject(after)) return;
  if (Array.isArray(before) && Array.isArray(after)) followList(before, after);
  else for (const [key, each] of Object.entries(after)) followWords(Reflect.get(before, key), each);
}

/** @param {any[]} before @param {any[]} after */
function followList(before, after) {
  if (wordOrigins.has(after)) return;
  const entries = new Map(before.filter(isObject).map((entry) => [entry[ORIGIN], entry]));
  for (const entry of after.filter(isObject))
    if (entry[ORIGIN]) followWords(entries.get(entry[ORIGIN]), entry);
  if (after.every(isObject)) return;
  const isSameLength = before.length === after.length;
  const free = new Set([...before.keys()].filter((index) => !isSameLength || before[index] !== after[index]));
  const places = after.map((word, index) => {
    if (isSameLength && before[index] === word) return index;
    const place = [...free].find((each) => before[each] === word);
    if (place !== undefined) free.delete(place);
    return place;
  });
  const origins = places.map((place, index) =>
    place !== undefined || (isSameLength && free.has(index)) ? originAt(before, place ?? index) : undefined,
  );
  wordOrigins.set(after, origins);
}
