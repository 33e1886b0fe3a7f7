/** Numbers and lists in words. */

/** `1 hex`, `2 hexes`. @param {number} number @param {string} noun @param {string} [plural] */
export const count = (number, noun, plural = `${noun}s`) => `${number} ${number === 1 ? noun : plural}`;

/** `a, b and c`. @param {string[]} words */
export const listing = (words) => new Intl.ListFormat("en-GB").format(words);

/** A chance, which never rounds to certain or impossible unless it is. @param {number} chance */
export function percent(chance) {
  if (chance > 1e-9 && chance < 0.005) return "<1%";
  return chance >= 0.995 && chance < 1 - 1e-9 ? ">99%" : `${Math.round(chance * 100)}%`;
}

/** `3 hours ago`. @param {number} seconds since 1970 */
export function ago(seconds) {
  const past = Date.now() / 1000 - seconds;
  const [unit, size] =
    Object.entries({ day: 86_400, hour: 3600, minute: 60 }).find(([, each]) => past >= each) ?? [];
  return unit ? `${count(Math.floor(past / size), unit)} ago` : "just now";
}

/** A keyword as a label: `both_lose` is `Both lose`. @param {string} keyword */
export const labelled = (keyword) => keyword[0].toUpperCase() + keyword.slice(1).replaceAll("_", " ");

/** `+2`, `−1`. @param {number} number */
export const signed = (number) => (number < 0 ? `−${-number}` : `+${number}`);

/** A name as the server spells it: without runs of spaces. @param {string} [name] */
export const oneLine = (name) => name?.trim().replace(/\s+/g, " ");

/** Whether two names are one to the server. @param {string} [one] @param {string} [other] */
export function isSameName(one, other) {
  const fold = (name) => oneLine(String(name)).normalize().toLowerCase();
  return one != null && other != null && fold(one) === fold(other);
}

/** `Ally 3`, for a new entry of a list of two. @param {string} stem @param {{name: string}[]} [entries] */
export function freshName(stem, entries = []) {
  let number = entries.length + 1;
  while (entries.some(({ name }) => name === `${stem} ${number}`)) number++;
  return `${stem} ${number}`;
}

/** The entry of that name. @template {{name: string}} T @param {T[]} list @param {string} name */
export const byName = (list, name) => list.find((each) => each.name === name);

/** `control-points` is `Control Points`. @param {string} system */
export const systemTitle = (system) => system.split("-").map(labelled).join(" ");
