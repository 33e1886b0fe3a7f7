/** Small charts. */

import { h } from "./dom.js";
import { percent } from "./words.js";

/**
 * Shares of a whole, side by side, each labelled if it has the room. A side's `pattern` tells it apart without colour.
 * @param {{share: number, label: string, color?: string, pattern?: number}[]} parts
 */
export function meter(parts) {
  const words = parts.map(({ share, label }) => `${label} ${percent(share)}`).join(", ");
  const part = ({ share, color, pattern }) =>
    h(
      "span",
      {
        "data-pattern": pattern && pattern % 4,
        style: { "flex-grow": share, "background-color": color, color: color && inkOn(color) },
      },
      share >= 0.12 && h("b", percent(share)),
    );
  return h(
    ".meter",
    { role: "img", "aria-label": words, title: words },
    parts.filter(({ share }) => share > 0).map(part),
  );
}

/**
 * A column for each value.
 * @param {string} title what it shows, for screen readers
 * @param {{label: any, value: number, tone?: "good" | "bad" | "muted"}[]} columns
 * @param {(value: number) => string} [format]
 */
export function columnChart(title, columns, format = percent) {
  const highest = Math.max(...columns.map(({ value }) => value), 1e-9);
  const every = Math.ceil(columns.length / 12);
  const column = ({ label, value, tone }, index) =>
    h(
      ".column",
      { class: tone, title: `${label}: ${format(value)}` },
      h(".bar", { style: { height: `${(100 * value) / highest}%` } }, every === 1 && h("b", format(value))),
      h("small", index % every === 0 && label),
    );
  return h(".column-chart", { role: "img", "aria-label": title }, columns.map(column));
}

/** Black or white, whichever reads on a colour. @param {string} color `#rrggbb`, or a token of the palette */
function inkOn(color) {
  if (!color.startsWith("#")) return "var(--on-accent)";
  const [red, green, blue] = [1, 3, 5].map((at) => (parseInt(color.slice(at, at + 2), 16) / 255) ** 2.2);
  return 0.2126 * red + 0.7152 * green + 0.0722 * blue > 0.19 ? "#17120c" : "#fff";
}
