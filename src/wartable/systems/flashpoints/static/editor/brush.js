/** Painting terrain. A stroke shows at once as wet paint, which lies there until the server's picture has it. */

import { h, redraw } from "../../../lib/dom.js";
import { isDark } from "../../../lib/preferences.js";
import { terrainAt } from "../board.js";
import { PITCH, hexName, parseHex } from "../geometry.js";
import { painted, withSymbols, symbolOf } from "./grid.js";
import { sketch } from "./sketch.js";
import { among, stock } from "./stock.js";

/** A large picture is slow to draw, so a new one is not asked for between quick strokes. */
const DRIES_AFTER_MS = 500;

export class Brush {
  /** What it paints: a `symbol` of the legend, or the `name` of a stock terrain that has none yet. */
  paint = { symbol: "f" };
  /** How far it reaches around a hex, or `fill`. */
  size = "0";
  #stroke = null;
  #heldGrid = null;
  #drying;

  /** The map to ask a picture of. */
  dryMap(map) {
    const fits =
      this.#heldGrid?.length === map.grid.length && [...this.#heldGrid[0]].length === map.geometry.columns;
    return fits ? { ...map, grid: this.#heldGrid } : map;
  }

  /** The board's handlers of pointer events. */
  handlers(context) {
    const { map } = sketch(context.draft);
    const pointOf = (event) => context.ui.board.camera.pointUnder(event);
    return {
      onpointerdown: (event) => {
        // A second finger makes it a pinch.
        if (!event.isPrimary || event.button) return this.#end();
        event.currentTarget.setPointerCapture(event.pointerId);
        this.#end();
        const stroke = (this.#stroke = {
          hexes: new Set(),
          outline: "",
          last: pointOf(event),
          ended: new AbortController(),
        });
        // A listener of its own, which changes one path and spares the page a redraw at every move.
        const extend = (moved) => (
          this.#extend(map, pointOf(moved)),
          stroke.path?.setAttribute("d", stroke.outline)
        );
        event.currentTarget.addEventListener("pointermove", extend, { signal: stroke.ended.signal });
        this.#hold(map);
        this.#extend(map, pointOf(event));
      },
      onpointerup: () => this.#stroke && this.#lay(context, this.#stroke.hexes),
      onpointercancel: () => this.#end(),
      onclick: undefined,
    };
  }

  /** Paint at one hex, as the keyboard does. */
  dab(context, hex) {
    this.#lay(context, this.#around(sketch(context.draft).map, hex));
  }

  /** @param {string[]} [drawnGrid] what the picture shows @param {boolean} [showsAll] tint all but open ground, over the GM's own picture */
  drawWet(map, drawnGrid, showsAll) {
    const wet = new Map();
    const add = (terrain, hex) =>
      wet.set(terrain, `${wet.get(terrain) ?? ""}M${map.geometry.outline(hex, 0)}z`);
    const isComparable = drawnGrid?.length === map.grid.length && !map.picture;
    map.grid.forEach((row, y) => {
      if (!showsAll && (!isComparable || row === drawnGrid[y])) return;
      const drawn = showsAll ? [] : [...drawnGrid[y]];
      [...row].forEach((symbol, x) => symbol !== (drawn[x] ?? ".") && add(map.legend[symbol], hexName(x, y)));
    });
    const tint = ({ hole, color, look }) =>
      hole ? "var(--sunken)" : (color ?? stock.looks[look ?? "rubble"][Number(isDark())]);
    const [stroke, paint] = [
      this.#stroke,
      map.legend[this.paint.symbol] ?? among(stock.terrain, this.paint.name),
    ];
    return h(
      "g.wet",
      { class: { sheer: map.picture } },
      [...wet].map(([terrain, d]) => h("path", { d, style: { fill: tint(terrain) } })),
      stroke &&
        h("path.stroke", {
          d: stroke.outline,
          style: { fill: tint(paint) },
          ref: (path) => (stroke.path = path),
        }),
    );
  }

  /** However fast the pointer went, every hex on its way is painted. */
  #extend(map, [x, y]) {
    const [fromX, fromY] = this.#stroke.last;
    const steps = Math.ceil(Math.hypot(x - fromX, y - fromY) / (PITCH / 5)) || 1;
    for (let step = 1; step <= steps; step++) {
      const hex = map.geometry.hexAt(
        fromX + ((x - fromX) * step) / steps,
        fromY + ((y - fromY) * step) / steps,
      );
      if (!hex || (this.size === "fill" && this.#stroke.hexes.size)) continue;
      for (const each of this.#around(map, hex)) {
        if (!this.#stroke.hexes.has(each)) this.#stroke.outline += `M${map.geometry.outline(each, 0)}z`;
        this.#stroke.hexes.add(each);
      }
    }
    this.#stroke.last = [x, y];
  }

  #around(map, hex) {
    const isAlike = (each) => this.size !== "fill" || terrainAt(map, each) === terrainAt(map, hex);
    const found = new Set([hex]);
    let edge = [hex];
    for (let ring = this.size === "fill" ? Infinity : Number(this.size); ring > 0 && edge.length; ring--) {
      edge = edge
        .flatMap((each) => beside(map.geometry, each))
        .filter((each) => !found.has(each) && isAlike(each) && found.add(each));
    }
    return found;
  }

  #lay({ draft, set }, hexes) {
    this.#end();
    const map = this.paint.name ? withSymbols(draft.map, [this.paint.name]) : draft.map;
    const symbol = this.paint.symbol ?? symbolOf(map, this.paint.name);
    const now = painted(map, hexes, symbol);
    this.#hold(sketch(draft).map);
    if (now.grid === draft.map?.grid) return;
    this.paint = { symbol };
    set(["map"], now);
  }

  #end() {
    this.#stroke?.ended.abort();
    this.#stroke = null;
  }

  #hold(map) {
    this.#heldGrid ??= map.grid;
    clearTimeout(this.#drying);
    this.#drying = setTimeout(
      () => (this.#stroke ? this.#hold(map) : ((this.#heldGrid = null), redraw())),
      DRIES_AFTER_MS,
    );
  }
}

function beside(geometry, hex) {
  const [[column, row], [x, y]] = [parseHex(hex), geometry.centre(hex)];
  const near = [-1, 0, 1].flatMap((across) =>
    [-1, 0, 1].map((down) => (across || down) && geometry.within(column + across, row + down)),
  );
  return near.filter(
    (each) => each && Math.hypot(geometry.centre(each)[0] - x, geometry.centre(each)[1] - y) < PITCH * 1.1,
  );
}
