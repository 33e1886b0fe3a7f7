// @ts-check
/** Where the party is, among battles within battles. */

import { h } from "./dom.js";

/** @typedef {{system: string, title: string, within: {title: string, progress: string}[]}} Nested */

/** What tells one battle's screen from another's. @param {Nested | null} view */
export const battleKey = (view) => view && JSON.stringify([view.system, view.title, view.within]);

/**
 * The battles around this one, as a line above a frame.
 * @param {Nested} view
 * @param {(depth: number) => unknown} [open] makes each a button
 */
export function drawWithin({ within, title }, open) {
  const crumbs = within.map((each, depth) => [
    h(
      open ? "button.quiet" : "span",
      open ? { onclick: () => open(depth) } : {},
      h("b", each.title),
      " ",
      h("small", each.progress),
    ),
    h("i", { "aria-hidden": true }, "›"),
  ]);
  const here = h("span", { "aria-current": "location" }, title);
  return within.length > 0 && h("nav.within", { "aria-label": "Where the party is" }, crumbs, here);
}
