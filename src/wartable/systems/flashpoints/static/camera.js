/** Panning and zooming a board by drag, pinch or wheel. It moves the board itself, with no redraw. */

import { redraw } from "../../lib/dom.js";

const MARGIN = 38;
const SLOP = 6;
const CLOSEST = 2.2;
const SPECKS = 0.22;

let cameras = 0;

export class Camera {
  /** The key of its frame, so that a redraw never hands it another camera's. */
  key = `camera ${++cameras}`;
  x = 0;
  y = 0;
  zoom = 1;
  /** Whether the last press was a drag, and so no tap. */
  hasDragged = false;
  /** Whether it is too far off for the units' names to be read. */
  isFar = false;
  /** Until somebody moves the camera, it keeps this box in view. */
  #wanted = null;
  #isFree = false;
  #pointers = new Map();
  #frame = null;
  #resizes = new ResizeObserver(() => this.#keepInView());
  #bounds = [0, 0, 1, 1];

  /**
   * @param {HTMLElement} frame whose first child is the board
   * @param {(event: PointerEvent) => boolean} pans whether a press with one pointer may start a drag
   */
  attach(frame, pans) {
    this.#frame = frame;
    this.#resizes.disconnect();
    this.#resizes.observe(frame);
    frame.addEventListener("wheel", (event) => this.#wheel(event), { passive: false });
    frame.addEventListener("pointerdown", (event) => {
      if (event.isPrimary) this.#pointers.clear();
      this.#pointers.set(event.pointerId, { x: event.clientX, y: event.clientY, pans: pans(event) });
      this.hasDragged = this.#pointers.size > 1;
    });
    frame.addEventListener("pointermove", (event) => this.#drag(event));
    for (const type of ["pointerup", "pointercancel"])
      frame.addEventListener(type, (event) => this.#pointers.delete(event.pointerId));
    this.#keepInView();
  }

  /** @param {number[]} bounds the whole board @param {number[]} box what to show of it: left, top, width, height */
  follow(bounds, box) {
    const isNew = String(box) !== String(this.#wanted);
    [this.#bounds, this.#wanted] = [bounds, box];
    if (isNew) this.#keepInView();
  }

  /** The zoom at which a box would just fit. */
  zoomFor([, , width, height]) {
    return this.#frame ? Math.min(this.#frame.clientWidth / width, this.#frame.clientHeight / height) : 1;
  }

  fit(box = this.#wanted) {
    this.#isFree = box !== this.#wanted;
    const [left, top, width, height] = box;
    const zoom = Math.min(this.zoomFor(box), CLOSEST);
    const { clientWidth, clientHeight } = this.#frame;
    // The board's lettered margin is shown whole or not at all.
    const edge = (middle, room, start, cut = middle - room / 2 / zoom - start) =>
      -zoom * (start + (cut < MARGIN ? Math.round(cut / MARGIN) * MARGIN : cut));
    this.#go(edge(left + width / 2, clientWidth, this.#bounds[0]), edge(top + height / 2, clientHeight, this.#bounds[1]), zoom);
  }

  zoomBy(factor, x = this.#frame.clientWidth / 2, y = this.#frame.clientHeight / 2) {
    const zoom = Math.max(
      Math.min(this.zoom * factor, CLOSEST),
      Math.min(this.zoomFor(this.#bounds), CLOSEST),
    );
    this.#isFree = true;
    this.#go(x - ((x - this.x) * zoom) / this.zoom, y - ((y - this.y) * zoom) / this.zoom, zoom);
  }

  /** Bring a point into view, and come closer if the pieces are mere specks. */
  show([x, y]) {
    if (!this.#frame) return;
    if (this.zoom < SPECKS) this.fit([x - 600, y - 600, 1200, 1200]);
    else this.reveal([x, y]);
  }

  /** Pan just enough to bring a point of the board into view. */
  reveal([x, y]) {
    const nudge = (at, size, room = 70 * this.zoom) => Math.max(room - at, 0) + Math.min(size - room - at, 0);
    const { clientWidth, clientHeight } = this.#frame;
    this.#go(
      this.x + nudge(this.x + x * this.zoom, clientWidth),
      this.y + nudge(this.y + y * this.zoom, clientHeight),
      this.zoom,
    );
  }

  /** The point of the board under a pointer. @param {MouseEvent} event */
  pointUnder({ clientX, clientY }) {
    const { left, top } = this.#frame.getBoundingClientRect();
    return [(clientX - left - this.x) / this.zoom, (clientY - top - this.y) / this.zoom];
  }

  /** Hold the row numbers and column letters at the frame's edge, while the board's own are out of sight. */
  placeRulers() {
    const [left, top] = [-this.x / this.zoom, -this.y / this.zoom];
    for (const ruler of this.#frame?.querySelectorAll(".ruler") ?? []) {
      const isRows = ruler.matches(".rows");
      ruler.hidden = isRows ? left < this.#bounds[0] + 20 : top < this.#bounds[1] + 20;
      ruler.style.translate = isRows ? `${left}px 0` : `0 ${top}px`;
    }
  }

  #keepInView() {
    if (this.#frame?.clientWidth && this.#wanted) this.#isFree ? this.zoomBy(1) : this.fit();
  }

  #wheel(event) {
    event.preventDefault();
    const { left, top } = this.#frame.getBoundingClientRect();
    const pixels = event.deltaY * (event.deltaMode ? 30 : 1);
    this.zoomBy(
      Math.exp(-pixels * (event.ctrlKey ? 0.01 : 0.0015)),
      event.clientX - left,
      event.clientY - top,
    );
  }

  #drag(event) {
    const last = this.#pointers.get(event.pointerId);
    if (!last || !event.buttons) return;
    const [dx, dy] = [event.clientX - last.x, event.clientY - last.y];
    const other = [...this.#pointers.values()].find((each) => each !== last);
    if (!other && (!last.pans || (!this.hasDragged && Math.hypot(dx, dy) < SLOP))) return;
    this.hasDragged = this.#isFree = true;
    this.#frame.setPointerCapture(event.pointerId);
    if (other) {
      const { left, top } = this.#frame.getBoundingClientRect();
      const spread =
        Math.hypot(event.clientX - other.x, event.clientY - other.y) /
        Math.hypot(last.x - other.x, last.y - other.y);
      if (Number.isFinite(spread))
        this.zoomBy(spread, (last.x + other.x) / 2 - left, (last.y + other.y) / 2 - top);
    }
    this.#go(this.x + dx / this.#pointers.size, this.y + dy / this.#pointers.size, this.zoom);
    Object.assign(last, { x: event.clientX, y: event.clientY });
  }

  #go(x, y, zoom) {
    const [left, top, width, height] = this.#bounds.map((each) => each * zoom);
    // A board smaller than its frame stays in the middle; a larger one never leaves a gap at an edge.
    const held = (at, start, size, room) =>
      size <= room ? (room - size) / 2 - start : Math.max(Math.min(at, -start), room - size - start);
    Object.assign(this, {
      x: held(x, left, width, this.#frame.clientWidth),
      y: held(y, top, height, this.#frame.clientHeight),
      zoom,
    });
    const { style } = this.#frame.firstElementChild;
    style.transform = `translate(${this.x}px, ${this.y}px) scale(${zoom})`;
    this.placeRulers();
    if (this.isFar !== zoom < 0.45) redraw();
    this.isFar = zoom < 0.45;
  }
}
