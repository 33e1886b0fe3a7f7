/** Changes that reach across a draft. Each gives a new draft. */

import { replaced, valueAt } from "../../../pages/draft.js";
import { terrainAt } from "../board.js";
import { Geometry, PITCH, hexName, parseHex } from "../geometry.js";
import { gridText, rowsOf } from "./grid.js";
import { ordersText, stagesOf } from "./orders.js";
import { isHex, sketch } from "./sketch.js";
import { among, isSame, withStock } from "./stock.js";
/** @import { Path } from "../../../lib/types.js" */

/** `whole`, with `change` made to whatever is at a path, in which `*` stands for each entry of a list. */
function changed(whole, [part, ...rest], change) {
  if (whole == null) return whole;
  if (part === undefined) return change(whole);
  if (part === "*") return Array.isArray(whole) ? whole.map((each) => changed(each, rest, change)) : whole;
  return whole[part] == null ? whole : { ...whole, [part]: changed(whole[part], rest, change) };
}

const everywhere = (draft, paths, change) =>
  paths.reduce((now, path) => changed(now, path.split("."), change), draft);

function inOrders(draft, part, change) {
  const reworded = (text, stages = stagesOf(text)) =>
    stages?.some((stage) => stage[part]) ? ordersText(changed(stages, ["*", part], change)) : text;
  return everywhere(draft, ["sides.*.units.*.orders"], reworded);
}

const TROOPS = ["abilities.*.when.against.*", "abilities.*.when.not_against.*"];
const NAMED_IN = {
  side: ["sides.*.allies.*", "victory.conditions.*.side"],
  unit: ["victory.conditions.*.destroys"],
  "unit type": ["sides.*.units.*.type", ...TROOPS],
  ability: ["sides.*.units.*.abilities.*", "unit_types.*.abilities.*", "party.*.abilities.*", ...TROOPS],
  terrain: [
    "abilities.*.crosses.*",
    "abilities.*.strides.*",
    "abilities.*.when.standing_on.*",
    "abilities.*.when.enemy_on.*",
  ],
  flashpoint: ["sides.*.dressing.*.name"],
};

/**
 * Give the entry at a path a new name, wherever it is named.
 * @param {object} draft
 * @param {Path} path
 * @param {keyof typeof NAMED_IN} noun
 * @param {string} name
 */
export function renamed(draft, path, noun, name) {
  const was = valueAt(draft, path).name;
  const follow = (word) => (isSame(word, was) ? name : word);
  const followed = everywhere(replaced(draft, [...path, "name"], name), NAMED_IN[noun], follow);
  return noun === "unit" ? inOrders(followed, "unit", follow) : followed;
}

/** Without a side, and without its alliances and its ways to win. @param {object} draft @param {number} number */
export function withoutSide(draft, number) {
  const { name } = draft.sides[number];
  const fewer = everywhere(
    { ...draft, sides: draft.sides.toSpliced(number, 1) },
    ["sides.*.allies"],
    (allies) => allies.filter((ally) => !isSame(ally, name)),
  );
  return everywhere(fewer, ["victory.conditions"], (conditions) =>
    conditions.filter(({ side }) => !isSame(side, name)),
  );
}

/**
 * With a map of another size, on which all that was there lies `across` and `down` further on.
 * @param {object} draft
 * @param {number} columns
 * @param {number} rows
 * @param {number} across
 * @param {number} down
 */
export function resized(draft, columns, rows, across, down) {
  const [before, { map: was }] = [rowsOf(draft.map), sketch(draft)];
  // Each hex keeps its neighbours only if the lines that were shifted still are.
  const flips = (was.hexes === "flat" ? across : down) % 2 !== 0;
  const map = { ...draft.map, ...(flips && { shifted: was.shifted === "odd" ? "even" : "odd" }) };
  const symbols = Array.from({ length: rows }, (_, row) =>
    Array.from({ length: columns }, (_, column) => before[row - down]?.[column - across] ?? "."),
  );
  const [column, row] = [Math.max(-across, 0), Math.max(-down, 0)];
  const from = was.geometry.centre(hexName(column, row));
  const to = new Geometry({ ...was, shifted: map.shifted ?? "even" }).centre(
    hexName(column + across, row + down),
  );
  const slid = (at = 0, axis) => Number((at + (to[axis] - from[axis]) / PITCH).toFixed(2));
  const shifted = (hex) => parseHex(hex).map((at, axis) => at + [across, down][axis]);
  const held = (at, size) => Math.min(Math.max(at, 0), size - 1);
  const moved = (hex) =>
    isHex(hex) ? hexName(held(shifted(hex)[0], columns), held(shifted(hex)[1], rows)) : hex;
  const isKept = ({ at }) => !isHex(at) || symbols[shifted(at)[1]]?.[shifted(at)[0]];
  let now = { ...draft, map: { ...map, grid: gridText(symbols, map) } };
  now = everywhere(now, ["map.picture"], (picture) => ({
    ...picture,
    x: slid(picture.x, 0),
    y: slid(picture.y, 1),
  }));
  now = everywhere(now, ["map.labels"], (labels) => labels.filter(isKept));
  now = everywhere(
    now,
    ["sides.*.units.*.at", "party.*.at", "map.labels.*.at", "victory.conditions.*.holds.*"],
    moved,
  );
  return settled(inOrders(now, "at", moved));
}

/**
 * With whoever is off the map, on another unit or on impassable ground moved to the nearest free hex.
 * Those who can cross some impassable ground are left on it: the checks say if they may be.
 * @param {object} draft
 * @param {(unit: object) => string} [home] where a unit with no hex looks for one
 */
export function settled(draft, home = () => "A1") {
  const { map } = sketch(draft);
  const [types, abilities] = [withStock(draft, "unit_types"), withStock(draft, "abilities")];
  const crosses = (entry) =>
    [among(types, entry.type)?.abilities, entry.abilities]
      .flat()
      .some((name) => among(abilities, name)?.crosses?.length);
  const isGround = (hex, entry) =>
    map.has(hex) &&
    !terrainAt(map, hex).hole &&
    (!terrainAt(map, hex).impassable || (entry && crosses(entry)));
  const ground = map.grid
    .flatMap((row, y) =>
      [...row].map(
        (symbol, x) => !map.legend[symbol].hole && !map.legend[symbol].impassable && hexName(x, y),
      ),
    )
    .filter(Boolean);
  const spots = ground.map((hex) => [hex, ...map.geometry.centre(hex)]);
  const holders = new Map();
  for (const unit of draft.sides?.flatMap((side) => side.units ?? []) ?? [])
    if (isGround(unit.at, unit) && !holders.has(unit.at)) holders.set(unit.at, unit);
  const nearest = (hex, isFree) => {
    const [x, y] = map.geometry.centre(hex);
    const away = ([at, across, down]) => (isFree(at) ? Math.hypot(across - x, down - y) : Infinity);
    const best = spots.reduce(
      (found, spot) => (away(spot) < found[1] ? [spot[0], away(spot)] : found),
      [hex, Infinity],
    );
    return best[0];
  };
  const settleUnit = (unit) => {
    if (holders.get(unit.at) === unit) return unit;
    const at = nearest(isHex(unit.at) ? unit.at : home(unit), (hex) => !holders.has(hex));
    holders.set(at, unit);
    return { ...unit, at };
  };
  const settlePc = (pc) =>
    !isHex(pc.at) || isGround(pc.at, pc) ? pc : { ...pc, at: nearest(pc.at, () => true) };
  return everywhere(everywhere(draft, ["sides.*.units.*"], settleUnit), ["party.*"], settlePc);
}
