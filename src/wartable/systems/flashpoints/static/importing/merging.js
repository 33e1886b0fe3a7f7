// @ts-check
/** Bringing an import into a draft that is open. Each gives the new draft, and names all else that changes. */

import { count, listing } from "../../../lib/words.js";
import { renamed, settled } from "../editor/changes.js";
import { withoutSide } from "../editor/removals.js";
import { sketch } from "../editor/sketch.js";
import { among, unusedName } from "../editor/stock.js";
import { hexName } from "../geometry.js";

/** @import { FlashpointsScenario } from "wartable/flashpoints" */

/**
 * The parts of a draft that an import touches.
 * @typedef {{name: string, at?: string, type?: string, orders?: string}} Unit
 * @typedef {{name: string, party?: boolean, units?: Unit[]}} Side
 * @typedef {{grid?: string, labels?: Unit[], legend?: Record<string, unknown>, picture?: object}} Ground
 * @typedef {{conditions?: {holds?: string[]}[]}} Victory
 * @typedef {{map?: Ground, sides?: Side[], party?: Unit[], victory?: Victory}} Battle
 * @typedef {{draft: Battle, changes: string[]}} Merged
 */

/** Where the units of each side form up, as shares of the map's width and height. */
const EDGES = [
  [0.15, 0.5],
  [0.85, 0.5],
  [0.5, 0.1],
  [0.5, 0.9],
];

/** @param {Battle} draft */
const unitsOf = (draft) => (draft.sides ?? []).flatMap(({ units }) => units ?? []);

/** @param {{name: string}[]} entries */
const names = (entries) => listing(entries.map(({ name }) => name));

/** @param {Battle} draft @param {(unit: Unit) => string} [home] @returns {Merged} */
function placed(draft, home) {
  /** @type {Battle} */
  const now = settled(draft, /** @type {(unit: object) => string} */ (home));
  const [before, after] = [draft, now].map((each) => [...unitsOf(each), ...(each.party ?? [])]);
  const moves = before.flatMap(({ name, at }, index) =>
    at && at !== after[index].at ? `${name} from ${at} to ${after[index].at}` : [],
  );
  const why = "Moved, as the hex is impassable, taken or off the map";
  return { draft: now, changes: moves.length ? [`${why}: ${listing(moves)}.`] : [] };
}

/** The GM's labels, own terrain and picture stay wherever they can. @param {Battle} draft @param {{map: Ground}} part */
export function withMap(draft, { map: imported }) {
  const { labels = [], legend = {}, picture } = draft.map ?? {};
  const field = sketch({ map: imported }).map;
  const [kept, lost] = [true, false].map((isOn) => labels.filter(({ at }) => field.has(at) === isOn));
  const isNew = (/** @type {Unit} */ label) =>
    !kept.some(({ name, at }) => name === label.name && at === label.at);
  const clashes = Object.keys(legend).filter((symbol) => imported.grid?.includes(symbol));
  const changed = clashes.filter(
    (key) => JSON.stringify(legend[key]) !== JSON.stringify(imported.legend?.[key]),
  );
  const own = Object.entries(legend).filter(([symbol]) => !clashes.includes(symbol));
  const map = {
    ...imported,
    ...(own.length && { legend: { ...Object.fromEntries(own), ...imported.legend } }),
    ...(kept.length && { labels: [...kept, ...(imported.labels ?? []).filter(isNew)] }),
    ...(picture && { picture }),
  };
  const goals = (draft.victory?.conditions ?? []).flatMap(({ holds }) => holds ?? []);
  const posts = unitsOf(draft).flatMap(({ orders }) => orders?.match(/\b[A-Z]{1,3}\d+\b/g) ?? []);
  const strays = [...new Set([...goals, ...posts])].filter((hex) => !field.has(hex));
  const merged = placed({ ...draft, map });
  const changes = [
    "The ground is replaced.",
    kept.length > 0 && `Your labels stay on their hexes: ${names(kept)}.`,
    lost.length > 0 && `Labels off the new map are removed: ${names(lost)}.`,
    changed.length > 0 && `The new map has other terrain for your symbols ${listing(changed)}.`,
    picture && "Your picture stays under the grid, and may need lining up again.",
    strays.length > 0 &&
      `Orders or ways to win name ${listing(strays)}, off the new map. Mend them afterwards.`,
    ...merged.changes,
  ];
  return { draft: merged.draft, changes: changes.filter((each) => typeof each === "string") };
}

/**
 * Units join the side of their name. A new side takes the place of one that holds only a placeholder, or with
 * `isReplacing` of any that the import does not name.
 * @param {Battle} draft
 * @param {{sides: Required<Side>[], placeholders: Unit[]}} part
 * @param {boolean} isReplacing
 * @returns {Merged}
 */
export function withArmies(draft, { sides: armies, placeholders }, isReplacing) {
  const givesWay = (/** @type {Unit} */ unit) =>
    isReplacing || placeholders.some(({ name, type }) => name === unit.name && type === unit.type);
  const isVacant = (/** @type {Side} */ side) =>
    Boolean(side.units?.length) && side.units?.every(givesWay) && !among(armies, side.name);
  /** @type {Battle & {sides: Side[]}} */
  let now = { ...draft, sides: [...(draft.sides ?? [])] };
  const changes = [];
  for (const { name } of armies.filter((army) => !among(now.sides, army.name))) {
    const vacant = now.sides.findIndex(isVacant);
    if (vacant < 0) now.sides.push({ name, units: [] });
    changes.push(
      vacant < 0 ? `${name} is a new side.` : `${name} takes the place of ${now.sides[vacant].name}.`,
    );
    if (vacant >= 0) now = renamed(now, ["sides", vacant], "side", name);
  }
  while (now.sides.length > 2 && now.sides.some(isVacant)) {
    const vacant = now.sides.findLastIndex(isVacant);
    changes.push(`The side ${now.sides[vacant].name} is removed.`);
    now = /** @type {typeof now} */ (withoutSide(/** @type {FlashpointsScenario} */ (now), vacant));
  }
  now.sides = now.sides.map((side) =>
    among(armies, side.name) ? { ...side, units: side.units?.filter((unit) => !givesWay(unit)) } : side,
  );
  const everyone = unitsOf(now);
  const gone = unitsOf(draft).filter((unit) => !among(everyone, unit.name));
  if (gone.length) changes.push(`Removed: ${names(gone)}.`);
  const { columns, rows } = sketch(draft).map.geometry;
  /** @type {Map<Unit, string>} */
  const homes = new Map();
  now.sides = now.sides.map((side, number) => {
    const [east, south] = EDGES[number % EDGES.length];
    const home =
      side.units?.find(({ at }) => at)?.at ?? hexName(Math.floor(east * columns), Math.floor(south * rows));
    const joining = (armies.find((army) => among([army], side.name))?.units ?? []).map((unit) => {
      const named = { ...unit, name: unusedName(unit.name, everyone) };
      if (named.name !== unit.name)
        changes.push(`There is a ${unit.name} already, so this one is ${named.name}.`);
      everyone.push(named);
      homes.set(named, home);
      return named;
    });
    if (joining.length) changes.push(`${side.name} gains ${count(joining.length, "unit")}.`);
    return { ...side, units: [...(side.units ?? []), ...joining] };
  });
  if (draft.sides?.some(({ party }) => party) && !now.sides.some(({ party }) => party))
    now.sides[0].party = true;
  const friends = now.sides.filter(({ party }) => party);
  if (friends.length) changes.push(`The party is with ${names(friends)}.`);
  const merged = placed(now, (unit) => homes.get(unit) ?? "A1");
  return { draft: merged.draft, changes: [...changes, ...merged.changes] };
}
