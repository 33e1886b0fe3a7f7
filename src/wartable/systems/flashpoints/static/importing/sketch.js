/** A foreign map in plain colours. It is quick enough for a whole world, and marks hexes on the real picture too. */

import { h } from "../../../lib/dom.js";
import { hexName, PITCH } from "../geometry.js";

const COLORS = {
  open: "#e6d9b4",
  forest: "#6f9458",
  "wooded hill": "#7f8d48",
  marsh: "#8fae97",
  hill: "#cfae6e",
  peak: "#93764f",
  river: "#6fabcb",
  sea: "#4f86ad",
  bridge: "#b4632f",
  ford: "#a9cbd6",
  wall: "#55504a",
  cliff: "#6e6258",
  road: "#c49a62",
  town: "#b5573f",
  fields: "#d9c469",
  rubble: "#a79d8e",
  sand: "#f0d998",
  snow: "#f4f6f7",
};

/** @param {?string} look a terrain's name, or a colour */
export const colorOf = (look) => COLORS[look] ?? (look?.startsWith("#") ? look : "transparent");

/**
 * A path for each group of hexes. Hexes in a straight line are one stroke, to keep a large map's path short.
 * @param {number[][]} cells
 * @param {import("../geometry.js").Geometry} geometry
 * @param {(cell: number) => any} groupOf false for none
 * @returns {Map<any, string>}
 */
export function strokes(cells, geometry, groupOf) {
  const { isFlat, columns, rows } = geometry;
  const paths = new Map();
  for (let line = 0; line < (isFlat ? columns : rows); line++) {
    const groups = (isFlat ? cells.map((row) => row[line]) : cells[line]).map(
      (cell) => cell >= 0 && groupOf(cell),
    );
    for (let start = 0, end = 1; start < groups.length; start = end++) {
      while (end < groups.length && groups[end] === groups[start]) end++;
      if (!groups[start]) continue;
      const [x, y] = geometry.centre(isFlat ? hexName(line, start) : hexName(start, line)).map(Math.round);
      paths.set(
        groups[start],
        `${paths.get(groups[start]) ?? ""}M${x} ${y}${isFlat ? "v" : "h"}${(end - start - 1) * PITCH + 1}`,
      );
    }
  }
  return paths;
}

/** @param {Map<string, string>} paths by look */
export function drawSketch(paths) {
  return h(
    "g.sketch",
    [...paths].map(([look, d]) => h("path", { key: look, d, stroke: colorOf(look) })),
  );
}
