// @ts-check
/** A list of names to tick. */

import { h } from "../lib/dom.js";
import { likeness } from "../lib/likeness.js";

/** @import { Pictured } from "../lib/likeness.js" */

/**
 * @template {Pictured} T
 * @param {string} title
 * @param {T[]} entries
 * @param {Set<string>} ticked their names
 * @param {(entry: T) => string} about
 */
export function drawPicks(title, entries, ticked, about) {
  const isAll = entries.every(({ name }) => ticked.has(name));
  /** @param {T[]} some @param {boolean} isOn */
  function tick(some, isOn) {
    for (const { name } of some) ticked[isOn ? "add" : "delete"](name);
  }
  /** @param {T} entry */
  const pick = (entry) =>
    h(
      "label",
      { key: entry.name },
      h("input", {
        type: "checkbox",
        checked: ticked.has(entry.name),
        onchange: () => tick([entry], !ticked.has(entry.name)),
      }),
      likeness(entry),
      h("span", entry.name, h("small", about(entry))),
    );
  return (
    entries.length > 0 &&
    h(
      "section.card",
      { key: title, "aria-label": title },
      h(
        ".row.spread",
        h("h3", title),
        h("button.small", { onclick: () => tick(entries, !isAll) }, isAll ? "None" : "All"),
      ),
      h(".picks", entries.toSorted((one, other) => one.name.localeCompare(other.name)).map(pick)),
    )
  );
}
