/** A draft as the board draws it. Whatever has a fault is drawn as well as it can be, or left out. */

import { isSameName } from "../../../lib/words.js";
import { Geometry, hexName, parseHex } from "../geometry.js";
import { rowsOf } from "./grid.js";
import { among, colorCode, legendOf, remembered, stock, withStock } from "./stock.js";

/** @param {string} text */
export const isHex = (text) => /^[A-Z]{1,3}[1-9]\d{0,3}$/.test(text);
export const EDGES = ["north", "east", "south", "west"];
const whole = (value, least, most) =>
  Number.isInteger(value) && value >= least && value <= most ? value : undefined;

function drawnTerrain({ name, slow, height, impassable, fortified, hole, look, color }) {
  const flags = {
    slow: slow === true,
    impassable: impassable === true,
    fortified: fortified === true,
    hole: hole === true,
  };
  return {
    name: name?.trim().slice(0, 200) || "unnamed",
    ...flags,
    height: whole(height, -9, 9),
    look: look in stock.looks ? look : undefined,
    color: colorCode(color),
  };
}

const sketchMap = remembered((map) => {
  const shape = {
    hexes: map.hexes === "pointy" ? "pointy" : "flat",
    shifted: map.shifted === "odd" ? "odd" : "even",
    grid: rowsOf(map).map((row) => row.join("")),
  };
  const geometry = new Geometry(shape);
  const has = (hex) => isHex(hex) && Boolean(geometry.within(...parseHex(hex)));
  const legend = Object.entries(legendOf(map)).filter(([symbol]) => /^\S$/u.test(symbol));
  return {
    ...shape,
    legend: Object.fromEntries(legend.map(([symbol, terrain]) => [symbol, drawnTerrain(terrain)])),
    labels: (map.labels ?? []).filter(({ name, at }) => name?.trim() && name.length < 190 && has(at)),
    picture: map.picture?.name && map.picture.width > 0 ? map.picture : undefined,
    geometry,
    has,
  };
});

/**
 * What a unit, or a unit type, has on its counter.
 * @param {object} draft
 * @param {object} entry
 * @param {object[]} [types]
 */
export function looksOf(draft, entry, types = withStock(draft, "unit_types")) {
  const type = among(types, entry.type) ?? {};
  const abilities = [type.abilities, entry.abilities].flat().filter(Boolean);
  const known = abilities.length ? withStock(draft, "abilities") : [];
  const parts = abilities.map((name) => among(known, name) ?? {});
  const shoots = () => parts.some(({ range }) => range);
  const emblem =
    [entry.emblem, type.emblem].find((each) => stock.emblems.includes(each)) ?? (shoots() ? "bow" : "swords");
  return {
    power: whole(entry.power, 1, 1000) ?? whole(type.power, 1, 1000) ?? 4,
    emblem,
    structure: parts.some(({ structure }) => structure === true),
    climbs: parts.some(({ climbs }) => climbs?.length),
    status: "fighting",
  };
}

/** A view of the draft, in which a side goes by its number and a unit has the `path` to its entry. */
export const sketch = remembered((draft) => {
  const [map, types, entries] = [sketchMap(draft.map), withStock(draft, "unit_types"), draft.sides ?? []];
  const spare = Object.values(stock.colors).filter(
    (color) => !entries.some((side) => colorCode(side.color) === color),
  );
  const sides = entries.map((side, number) => ({
    name: number + 1,
    pattern: number % 12,
    color: colorCode(side.color) ?? spare.shift() ?? stock.colors.grey,
  }));
  const onMap = (at) => (map.has(at) ? at : null);
  const units = entries.flatMap((side, number) =>
    (side.units ?? []).map((unit, index) => ({
      ...looksOf(draft, unit, types),
      name: unit.name ?? "",
      side: number + 1,
      at: onMap(unit.at),
      hidden: unit.hidden === true,
      path: ["sides", number, "units", index],
    })),
  );
  const { columns, rows } = map.geometry;
  const atEdge = { north: 0, east: 0, south: 0, west: 0 };
  // Only to show it by: the rules find its hex when it comes.
  function along(edge) {
    const step = Math.ceil(atEdge[edge] / 2) * (atEdge[edge]++ % 2 ? 1 : -1);
    const column = { west: 0, east: columns - 1 }[edge] ?? Math.max((columns >> 1) + step, 0);
    return hexName(column, { north: 0, south: rows - 1 }[edge] ?? Math.max((rows >> 1) + step, 0));
  }
  const arrivals = (draft.events ?? []).flatMap((event, number) =>
    [event.arrive ?? []].flat().map((unit, index) => ({
      ...looksOf(draft, unit, types),
      status: "due",
      name: unit.name ?? "",
      side: Math.max(entries.findIndex(({ name }) => isSameName(name, unit.side)), 0) + 1,
      at: onMap(EDGES.includes(unit.at) ? along(unit.at) : unit.at),
      hidden: unit.hidden === true,
      path: ["events", number, "arrive", index],
    })),
  );
  const party = (draft.party ?? [])
    .filter(({ name }) => name?.trim())
    .map((pc) => ({ ...pc, at: onMap(pc.at) }));
  const shown = sides.length ? arrivals : [];
  return { map, sides, units, arrivals: shown, roster: [...units, ...shown], party, combats: [] };
});
