// @ts-check
/** Run in a page by `test_legibility.py`. It lists the words that are cut off, broken, overprinted or left out. */

/** Things that lie over the page on purpose. Words meet only others of their own layer. */
const LAYERS =
  ".stage, dialog, .toast, .offline, .board-caption, .board-tools, .ruler, .cp-pile, .damage-bar";
/** Shortened on purpose, since the whole of it is near by, or has just been shown. */
const SHORTENED = ".tv-foot, .titles, .within, .fight-tab, .foe-name, .stop, .happened";
const SLACK = 2;

/** @typedef {{left: number, top: number, right: number, bottom: number}} Edges */

/** @param {Text} node @param {number} [start] @param {number} [end] */
function linesOf(node, start = 0, end = node.length) {
  const range = new Range();
  range.setStart(node, start);
  range.setEnd(node, end);
  return [...range.getClientRects()].filter(({ width }) => width > 0.5);
}

/**
 * What shows of a line's letters, and whether the rest is beyond the reach of scrolling.
 * @param {DOMRect} line @param {Element} element @param {boolean} canScroll
 */
function seenOf({ left, top, right, bottom, height }, element, canScroll) {
  const seen = { left, right, top: top + height * 0.25, bottom: bottom - height * 0.25, isCut: false };
  let isReachable = false;
  for (let /** @type {Element | null} */ box = element; box; box = box.parentElement) {
    const { overflowY, position } = getComputedStyle(box);
    const isPage = box === document.documentElement;
    if (overflowY !== "visible" || isPage) {
      const edges = isPage ? new DOMRect(0, 0, innerWidth, innerHeight) : box.getBoundingClientRect();
      const isBeside = seen.left < edges.left - SLACK || seen.right > edges.right + SLACK;
      const isBeyond = seen.top < edges.top - SLACK || seen.bottom > edges.bottom + SLACK;
      const scrolls = canScroll && (isPage || overflowY === "auto");
      if (!isReachable && !box.matches(".board")) seen.isCut ||= isBeside || (isBeyond && !scrolls);
      isReachable ||= scrolls || box.matches(".board");
      seen.left = Math.max(seen.left, edges.left);
      seen.right = Math.min(seen.right, edges.right);
      if (!isPage)
        [seen.top, seen.bottom] = [Math.max(seen.top, edges.top), Math.min(seen.bottom, edges.bottom)];
    }
    if (position === "fixed") break;
  }
  return seen;
}

/** @param {Edges} one @param {Edges} other */
const meet = (one, other) =>
  Math.min(one.right, other.right) - Math.max(one.left, other.left) > SLACK &&
  Math.min(one.bottom, other.bottom) - Math.max(one.top, other.top) > SLACK;

/** @param {boolean} canScroll nobody can scroll a TV */
export function illegible(canScroll) {
  const faults = new Set();
  /** @type {(Edges & {words: string, owner: Node, layer: Element | null})[]} */
  const shown = [];
  const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
  while (walker.nextNode()) {
    const node = /** @type {Text} */ (walker.currentNode);
    const element = node.parentElement;
    if (
      !element?.checkVisibility({
        opacityProperty: true,
        visibilityProperty: true,
        contentVisibilityAuto: true,
      })
    )
      continue;
    if (!node.data.trim() || element.closest(".unseen, .change, .cp-turning, textarea")) continue;
    const words = `“${node.data.trim().slice(0, 40)}” in .${element.closest("[class]")?.classList[0]}`;
    const lines = linesOf(node);
    for (const line of lines) {
      const seen = seenOf(line, element, canScroll);
      if (seen.isCut && !element.closest(SHORTENED)) faults.add(`cut off: ${words}`);
      shown.push({ ...seen, words, owner: node, layer: element.closest(LAYERS) });
    }
    for (const { 0: word, index } of lines.length > 1 ? node.data.matchAll(/[−+]?[\p{L}\p{N}]+/gu) : [])
      if (new Set(linesOf(node, index, index + word.length).map(({ top }) => top)).size > 1)
        faults.add(`broken: ${word} of ${words}`);
  }
  const names = [...document.querySelectorAll(".piece.name")].map((name) => name.getAttribute("data-name"));
  // A counter's Power is drawn, and lies just under its middle.
  for (const counter of document.querySelectorAll(".unit.fighting > img")) {
    const { x, y, width } = counter.getBoundingClientRect();
    const power = new DOMRect(x + width * 0.34, y + width * 0.48, width * 0.32, width * 0.26);
    const unit = counter.parentElement?.dataset.unit;
    const words = `the Power of ${unit}`;
    shown.push({ ...seenOf(power, counter, canScroll), words, owner: counter, layer: null });
    if (names.length && !names.includes(unit ?? null)) faults.add(`unnamed: ${unit}`);
  }
  shown.forEach((one, index) => {
    for (const other of shown.slice(index + 1))
      if (one.owner !== other.owner && one.layer === other.layer && meet(one, other))
        faults.add(`overprinted: ${one.words} and ${other.words}`);
  });
  return [...faults];
}
