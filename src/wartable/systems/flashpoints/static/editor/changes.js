/** Changes that reach across a draft. Each gives a new draft. */

import { isSameName } from "../../../lib/words.js";
import { replaced, valueAt } from "../../../pages/draft.js";
import { terrainAt } from "../board.js";
import { Geometry, PITCH, hexName, parseHex } from "../geometry.js";
import { gridText, rowsOf } from "./grid.js";
import { ordersText, stagesOf } from "./orders.js";
import { isHex, sketch } from "./sketch.js";
import { among, isSame, legendOf, stock, withStock } from "./stock.js";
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
  const paths = ["sides.*.units.*.orders", "events.*.arrive.*.orders", "events.*.orders.*.orders"];
  return everywhere(draft, paths, reworded);
}

const TROOPS = ["abilities.*.when.against", "abilities.*.when.not_against"];
const GROUND = [
  "abilities.*.crosses",
  "abilities.*.climbs",
  "abilities.*.strides",
  "abilities.*.when.standing_on",
  "abilities.*.when.enemy_on",
];
const ROWS = ["flashpoints.*", "sides.*.flashpoints.*", "sides.*.dressing.*"];
const UNIT_NAMES = [
  "victory.conditions.*.destroys",
  "events.*.when.destroyed",
  "events.*.withdraw.*",
  ...["orders", "power", "turncoats"].map((key) => `events.*.${key}.*.who.*`),
  ...ROWS.map((row) => `${row}.with`),
];
const SIDE_NAMES = [
  "sides.*.allies.*",
  "victory.conditions.*.side",
  "events.*.when.reaches.side",
  "events.*.when.losses.side",
  "events.*.arrive.*.side",
  "events.*.turncoats.*.to",
];
const HEXES = [
  "sides.*.units.*.at",
  "party.*.at",
  "map.labels.*.at",
  "victory.conditions.*.holds.*",
  "events.*.when.reaches.at.*",
  "events.*.arrive.*.at",
  "events.*.terrain.*.at.*",
  ...ROWS.map((row) => `${row}.at.*`),
];
const unitsOf = (draft) => [
  ...(draft.sides ?? []).flatMap(({ units }) => units ?? []),
  ...(draft.events ?? []).flatMap(({ arrive }) => arrive ?? []),
];

/**
 * `whole`, in which lists of words have `name` for `was`. In these lists a word may be a tag too, or the name of
 * something of another kind. If one of the `others` still answers to it, the old word stays beside the new.
 */
function inConditions(whole, paths, was, name, others) {
  const isShared = others.some((each) => [each].flat().some((word) => isSame(word, was)));
  return everywhere(whole, paths, (words) =>
    [words].flat().some((word) => isSame(word, was))
      ? [words].flat().flatMap((word) => (!isSame(word, was) ? word : isShared ? [word, name] : name))
      : words,
  );
}

function inTroops(whole, draft, entry, name) {
  const kinds = [...withStock(draft, "unit_types"), ...withStock(draft, "abilities")];
  const others = [
    ...kinds.filter((each) => each !== entry).map((each) => each.name),
    ...[...kinds, ...unitsOf(draft)].map(({ tags }) => tags),
  ];
  return inConditions(whole, TROOPS, entry.name, name, others);
}

/** A scene is dressed only by the sides that roll on its table, and has an inner battle until no table has it. */
function inScenes(whole, path, was, name) {
  const follow = (word) => (isSame(word, was) ? name : word);
  const rollsOnIt = (side, number) => (path[0] === "sides" ? number === path[1] : !side.flashpoints?.length);
  const sides = whole.sides?.map((side, number) =>
    rollsOnIt(side, number) ? changed(side, ["dressing", "*", "name"], follow) : side,
  );
  const shared = whole.flashpoints?.length ? whole.flashpoints : stock.flashpoints;
  const remains = sides?.some((side) => among(side.flashpoints?.length ? side.flashpoints : shared, was));
  return everywhere({ ...whole, sides }, remains ? [] : ["inner_battles.*.name"], follow);
}

/**
 * Give the entry at a path a new name, wherever that entry is meant.
 * @param {object} draft
 * @param {Path} path
 * @param {"side" | "unit" | "unit type" | "ability" | "terrain" | "flashpoint" | "event"} noun
 * @param {string} name
 */
export function renamed(draft, path, noun, name) {
  const entry = valueAt(draft, path);
  const was = entry.name;
  const whole = replaced(draft, [...path, "name"], name);
  if (!was) return whole;
  if (noun === "terrain") {
    const words = Object.entries(legendOf(draft.map)).flatMap(([symbol, terrain]) => [
      symbol === path.at(-1) ? [] : terrain.name,
      terrain.tags,
    ]);
    const laid = everywhere(whole, ["events.*.terrain.*.becomes"], (word) => (isSame(word, was) ? name : word));
    return inConditions(laid, GROUND, was, name, words);
  }
  const matches = ["side", "unit", "event"].includes(noun) ? isSameName : isSame;
  const follow = (word) => (matches(word, was) ? name : word);
  // While two have one name, which is a fault, what names it goes on meaning the other.
  const peers = noun === "unit" ? unitsOf(draft) : valueAt(draft, path.slice(0, -1));
  if (peers.filter((each) => matches(each.name, was)).length > 1) return whole;
  const at = (...paths) => everywhere(whole, paths, follow);
  const holders = ["sides.*.units.*", "events.*.arrive.*", "unit_types.*", "party.*"];
  return {
    side: () => at(...SIDE_NAMES),
    event: () => at("events.*.when.after.event"),
    unit: () => inOrders(at(...UNIT_NAMES), "unit", follow),
    "unit type": () => inTroops(at("sides.*.units.*.type", "events.*.arrive.*.type"), draft, entry, name),
    ability: () => inTroops(at(...holders.map((each) => `${each}.abilities.*`)), draft, entry, name),
    flashpoint: () => inScenes(whole, path, was, name),
  }[noun]();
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
  now = everywhere(now, HEXES, moved);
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
      .map((name) => among(abilities, name) ?? {})
      .some(({ crosses, climbs, structure }) => crosses?.length || climbs?.length || structure);
  const garrison = new Set(draft.sides?.flatMap((side) => (side.garrison && side.units) || []));
  const bars = ({ impassable, fortified }, entry) =>
    impassable || (fortified && !garrison.has(entry) && !draft.party?.includes(entry));
  const isGround = (hex, entry) =>
    map.has(hex) &&
    !terrainAt(map, hex).hole &&
    (!bars(terrainAt(map, hex), entry) || (entry && crosses(entry)));
  const ground = map.grid
    .flatMap((row, y) =>
      [...row].map(
        (symbol, x) => !map.legend[symbol].hole && !bars(map.legend[symbol]) && hexName(x, y),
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
