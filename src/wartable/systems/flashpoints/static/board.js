/** The map, with whatever a screen puts on it. The server draws the terrain and the counters; this places them. */

import { call, lookups } from "../../lib/api.js";
import { h } from "../../lib/dom.js";
import { iconButton } from "../../lib/icons.js";
import { pictureUrl } from "../../lib/pictures.js";
import { isDark } from "../../lib/preferences.js";
import { Camera } from "./camera.js";
import { Geometry, hexName, PITCH, parseHex } from "./geometry.js";

const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };
const SMALLEST_LEGIBLE_ZOOM = 0.42;
const SMALLEST_NAMED_ZOOM = 0.66;

export class Board {
  camera = new Camera();
  #lookup = lookups();
  #picture = null;
  #cursor = null;
  #firstBox = null;
  #shown = null;
  #from = null;
  #isDragTaken = false;
  /** The name of the GM's picture, if it failed to load. */
  #lost = null;

  /** The grid that the terrain's picture shows, which lags behind a change. @returns {string[] | undefined} */
  get drawnGrid() {
    return this.#picture?.grid;
  }

  /**
   * @param {object} options
   * @param {object} options.map as a view has it
   * @param {string[]} options.action the hexes that matter, which are what shows if the whole map is too large
   * @param {boolean} [options.follows] whether the camera keeps close to the action as it changes
   * @param {boolean} [options.named] whether names must be legible, which may keep the camera on the action
   * @param {?string} [options.show] a hex to bring into view, once
   * @param {?string} [options.from] the selected hex, where the arrow keys start
   * @param {number} [options.margin] how much to show around the action
   * @param {(geometry: Geometry) => any} [options.marks] SVG that lies on the ground
   * @param {(geometry: Geometry) => any} options.pieces HTML that stands on it
   * @param {(hex: string, piece?: DOMStringMap) => any} [options.onTap] without it, the board cannot be touched
   * @param {object} [options.drag] handlers of pointer events, which take the place of panning with one pointer
   * @param {any} [options.caption] floats at the foot of the board
   */
  draw({ map, action, follows, named, show, from, margin = 190, marks, pieces, onTap, drag, caption }) {
    this.#isDragTaken = Boolean(drag);
    const geometry = Object.assign(new Geometry(map), { isFar: this.camera.isFar });
    const { picture, error } = this.#pictureOf(map);
    if (!picture)
      return h(".board-frame", { "aria-busy": true }, h("p.board-wait", error ?? "Drawing the map…"));
    const [left, top, width, height] = picture.bounds;
    const place = { left: `${left}px`, top: `${top}px`, width: `${width}px`, height: `${height}px` };
    const close = action.length ? geometry.box(action, margin) : picture.bounds;
    // The picture stays still under the GM's hand until somebody leaves it.
    if (!this.#firstBox || (named && action.length && !holds(this.#firstBox, geometry.box(action, 50))))
      this.#firstBox = close;
    const isTooLarge =
      Math.min(innerWidth / width, innerHeight / height) * 0.8 <
      (named ? SMALLEST_NAMED_ZOOM : SMALLEST_LEGIBLE_ZOOM);
    this.camera.follow(picture.bounds, follows ? close : isTooLarge ? this.#firstBox : picture.bounds);
    if (show && show !== this.#shown) this.camera.show(geometry.centre(show));
    if (from && from !== this.#from && from !== this.#cursor) this.#cursor = null;
    [this.#shown, this.#from] = [show, from];
    const touch = onTap && {
      tabindex: 0,
      role: "application",
      "aria-label": "Map. Arrow keys choose a hex, and Enter taps it.",
      onclick: (event) => this.#tap(event, geometry, onTap),
      onkeydown: (event) => this.#key(event, geometry, onTap, action[0]),
      onblur: () => (this.#cursor = null),
      ...drag,
    };
    return h(
      ".board-frame",
      h(
        ".board",
        {
          key: this.camera.key,
          ref: (element) =>
            this.camera.attach(element, ({ button }) => Boolean(onTap) && (button > 0 || !this.#isDragTaken)),
          class: { follows: follows && !onTap },
          ...touch,
        },
        h(
          ".world",
          map.picture && this.#drawOwnPicture(map.picture, picture, place),
          h("img.terrain", { src: picture.url, alt: "", draggable: false, style: place }),
          h(
            "svg.marks",
            { viewBox: picture.bounds.join(" "), style: place, "aria-hidden": true },
            marks?.(geometry),
            this.#cursor && h("polygon.cursor", { points: geometry.outline(this.#cursor) }),
          ),
          pieces(geometry),
          !this.camera.isFar && drawRulers(geometry, this.camera),
        ),
      ),
      onTap &&
        h(
          ".board-tools",
          iconButton("add", "Zoom in", () => this.camera.zoomBy(1.4)),
          iconButton("minus", "Zoom out", () => this.camera.zoomBy(1 / 1.4)),
          iconButton("fit", "Show the whole map", () => this.camera.fit(picture.bounds)),
        ),
      caption && h(".board-caption", caption),
    );
  }

  #pictureOf({ hexes, shifted, grid, legend, picture }) {
    const drawn = ({ name, slow, height, impassable, fortified, hole, look, color }) => ({
      name,
      slow,
      height,
      impassable,
      fortified,
      hole,
      look,
      color,
    });
    const described = {
      hexes,
      shifted,
      grid,
      legend: Object.fromEntries(Object.entries(legend).map(([symbol, terrain]) => [symbol, drawn(terrain)])),
      picture: picture && picture.name !== this.#lost ? { name: picture.name, width: 1 } : null,
    };
    const { error } = this.#lookup("map", JSON.stringify([described, isDark()]), async () => {
      const { svg, bounds } = await call("POST", `/table/flashpoints/map?dark=${isDark()}`, described);
      const url = URL.createObjectURL(new Blob([svg], { type: "image/svg+xml" }));
      if (this.#picture) await Object.assign(new Image(), { src: url }).decode();
      if (this.#picture) URL.revokeObjectURL(this.#picture.url);
      this.#picture = { bounds, grid, url };
    });
    return { picture: this.#picture, error };
  }

  /** The GM's picture of the field. The players' screens get only what lies under the hexes, so theirs follows the map. */
  #drawOwnPicture({ name, width, x = 0, y = 0 }, { bounds: [left, top], url }, place) {
    const style = { left: `${x * PITCH - left}px`, top: `${y * PITCH - top}px`, width: `${width * PITCH}px` };
    const shown = location.pathname.startsWith("/table/") ? `?shown=${[url.slice(-12), width, x, y]}` : "";
    const watch = { onerror: () => (this.#lost = name), onload: () => (this.#lost = null) };
    return h(
      ".own-picture",
      { style: place },
      h("img", { src: pictureUrl(name) + shown, alt: "", draggable: false, style, ...watch }),
    );
  }

  #tap(event, geometry, onTap) {
    if (this.camera.hasDragged && event.detail) return;
    const piece = event.target.closest("[data-at]")?.dataset;
    const hex = piece?.at ?? geometry.hexAt(...this.camera.pointUnder(event));
    this.#cursor = null;
    return hex && onTap(hex, piece);
  }

  #key(event, geometry, onTap, start = "A1") {
    if (event.key in ARROWS) {
      const last = this.#cursor ?? this.#from;
      const [[column, row], [across, down]] = [parseHex(last ?? start), ARROWS[event.key]];
      this.#cursor = last ? (geometry.within(column + across, row + down) ?? last) : start;
      this.camera.reveal(geometry.centre(this.#cursor));
    } else if (event.key === "Enter" && this.#cursor) return onTap(this.#cursor);
    else if (["+", "=", "-"].includes(event.key)) this.camera.zoomBy(event.key === "-" ? 1 / 1.4 : 1.4);
    else return;
    event.preventDefault();
  }
}

/** Each number and letter stands between the two hexes of a zigzag. */
function drawRulers(geometry, camera) {
  const between = (axis, ...hexes) =>
    `${hexes.reduce((sum, hex) => sum + geometry.centre(hexName(...hex))[axis], 0) / 2}px`;
  const rows = Array.from({ length: geometry.rows }, (_, row) =>
    h("span", { style: { top: between(1, [0, row], [1, row]) } }, row + 1),
  );
  const columns = Array.from({ length: geometry.columns }, (_, column) =>
    h("span", { style: { left: between(0, [column, 0], [column, 1]) } }, hexName(column, 0).slice(0, -1)),
  );
  const ref = () => camera.placeRulers();
  return [
    h(".ruler.rows", { key: "rows", "aria-hidden": true }, rows),
    h(".ruler.columns", { key: "columns", "aria-hidden": true, ref }, columns),
  ];
}

const holds = ([left, top, width, height], [x, y, across, down]) =>
  x >= left && y >= top && x + across <= left + width && y + down <= top + height;

/** The terrain of a hex. @param {object} map as a view has it @param {string} hex */
export function terrainAt({ grid, legend }, hex) {
  const [column, row] = parseHex(hex);
  return legend[[...grid[row]][column]];
}
