// @ts-check
/** Nobody can scroll a TV, so words that would be cut off are set smaller. */

import { redraw } from "./dom.js";

const SMALLEST = 0.25;
const STEP = 0.94;

/**
 * The props of a box whose sizes depend on `--fit`. After each draw, that is the largest that lets all show.
 * @param {number} [largest]
 */
export function fitText(largest = 1) {
  queueMicrotask(fitAll);
  return { "data-fit": largest };
}

function fitAll() {
  for (const box of /** @type {NodeListOf<HTMLElement>} */ (document.querySelectorAll("[data-fit]"))) {
    const drawn = `${box.clientWidth} ${box.parentElement?.clientHeight} ${box.textContent}`;
    if (fitted.get(box) === drawn && box.scrollHeight <= box.clientHeight + 1) continue;
    fitted.set(box, drawn);
    for (let fit = Number(box.dataset.fit); fit > SMALLEST; fit *= STEP) {
      box.style.setProperty("--fit", fit.toFixed(3));
      if (box.scrollHeight <= box.clientHeight + 1) break;
    }
  }
}

/** What each box held when it was last fitted. @type {WeakMap<HTMLElement, string>} */
const fitted = new WeakMap();

addEventListener("resize", redraw);
