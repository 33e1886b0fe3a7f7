/** A draft's grid: read as rows of symbols, and changed so that its spacing stays as the GM typed it. */

import { parseHex } from "../geometry.js";
import { among, isSame, legendOf, stock } from "./stock.js";

const SPARE_SYMBOLS = "abcdegijklnopqrstuvwyzABCDEGIJKLNOPQRSTUVWYZ0123456789";
const linesOf = (map) =>
  String(map?.grid ?? ".")
    .normalize()
    .split("\n");

/** Rows of one length, in which what is no symbol is open ground. @param {object} map @returns {string[][]} */
export function rowsOf(map) {
  const legend = legendOf(map);
  const typed = linesOf(map)
    .map((line) => [...line.replace(/\s/g, "")])
    .filter((row) => row.length)
    .slice(0, stock.limits.map);
  const width = Math.min(Math.max(...typed.map((row) => row.length)), stock.limits.map);
  const meant = (symbol = ".") => [symbol, symbol.toLowerCase()].find((each) => each in legend) ?? ".";
  return typed.length
    ? typed.map((row) => Array.from({ length: width }, (_, column) => meant(row[column])))
    : [["."]];
}

/**
 * A grid's text, with pointy rows staggered as on the map.
 * @param {string[][]} rows
 * @param {{hexes?: string, shifted?: string}} map
 */
export function gridText(rows, { hexes, shifted }) {
  const isStaggered = hexes === "pointy" && shifted !== "odd";
  return rows.map((row, index) => `${isStaggered && index % 2 ? " " : ""}${row.join(" ")}\n`).join("");
}

/** The map with a symbol in some hexes. @param {object} map @param {Iterable<string>} hexes @param {string} symbol */
export function painted(map, hexes, symbol) {
  const places = new Set([...hexes].map((hex) => String(parseHex(hex))));
  const rows = rowsOf(map);
  let row = -1;
  const paintLine = (line) => {
    if (!line.trim()) return line;
    row++;
    let column = 0;
    const filledOut = line + " .".repeat(Math.max(rows[0].length - line.match(/\S/gu).length, 0));
    return filledOut.replace(/\S/gu, (was) => (places.has(`${column++},${row}`) ? symbol : was));
  };
  return { ...map, grid: linesOf(map).map(paintLine).join("\n") };
}

/** A symbol that the map does not use, from a name if it can be. @param {object} map @param {string} name */
export function spareSymbol(map, name) {
  const legend = legendOf(map);
  const accented = Array.from({ length: 300 }, (_, index) => String.fromCodePoint(0x100 + index));
  return [...name.toLowerCase().replace(/[^a-z]/g, ""), ...SPARE_SYMBOLS, ...accented].find(
    (each) => !(each in legend) && !map?.grid?.includes(each),
  );
}

/** The symbol of a stock terrain, if the map has one. @param {object} map @param {string} name */
export function symbolOf(map, name) {
  const plain = among(stock.terrain, name);
  const isPlain = (terrain) =>
    ["slow", "height", "impassable", "fortified", "hole", "look", "color"].every(
      (part) => (terrain[part] || null) === (plain[part] || null),
    );
  return Object.entries(legendOf(map)).find(
    ([, terrain]) => isSame(terrain.name, name) && isPlain(terrain),
  )?.[0];
}

/** The map with a symbol for each of some stock terrains. @param {object} map @param {string[]} names */
export const withSymbols = (map, names) =>
  names.reduce(
    (now, name) =>
      symbolOf(now, name) ? now : { ...now, legend: { ...now?.legend, [spareSymbol(now, name)]: name } },
    map,
  );
