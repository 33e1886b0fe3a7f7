/** The moments that the TV holds up for the room, one after another. */

import { h, redraw } from "./dom.js";

const MOST_WAITING = 12;
/** After this long, a moment gives way as soon as the table has moved on. */
const LONG_ENOUGH_MS = 2500;
let queue = [];
let serial = 0;
let timer;
let heldSince = Infinity;

/**
 * Show something large in the middle of the TV. The more moments are waiting, the shorter each is held.
 * @param {any} content
 * @param {number} [seconds]
 */
export function stage(content, seconds = 3) {
  queue.push({ key: ++serial, content, seconds });
  if (queue.length > MOST_WAITING) queue.splice(1, 1);
  if (queue.length === 1) queueMicrotask(hold);
  else if (queue.length === 2 && performance.now() - heldSince > LONG_ENOUGH_MS) queueMicrotask(next);
}

/** Drop whatever is waiting, as when the GM takes it back. */
export function clearStage() {
  clearTimeout(timer);
  [queue, heldSince] = [[], Infinity];
}

function next() {
  queue.shift();
  hold();
}

function hold() {
  clearTimeout(timer);
  heldSince = queue.length ? performance.now() : Infinity;
  if (queue.length) timer = setTimeout(next, queue[0].seconds * (queue.length > 4 ? 600 : 1000));
  redraw();
}

export function drawStage() {
  return queue.length > 0 && h(".stage", h(".moment", { key: queue[0].key }, queue[0].content));
}
