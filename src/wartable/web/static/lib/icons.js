/** Line icons, on a square of 24. */

import { h } from "./dom.js";

const PATHS = {
  add: "M12 5v14M5 12h14",
  arrow: "M5 12h14M13 6l6 6-6 6",
  check: "M5 13l4.5 4.5L19 7",
  close: "M6 6l12 12M18 6L6 18",
  copy: "M9 9h11v11H9zM5 15H4V4h11v1",
  dice: "M12 2.5l8.5 4.8v9.4L12 21.5l-8.5-4.8V7.3zM12 7.5l4.5 8h-9z",
  down: "M6 9l6 6 6-6",
  edit: "M4 20l1-4.5L16.5 4 20 7.5 8.5 19zM14 6.5l3.5 3.5",
  eye: "M2 12c5-9 15-9 20 0-5 9-15 9-20 0zM12 9a3 3 0 100 6 3 3 0 000-6z",
  file: "M6 3h8l5 5v13H6zM14 3v5h5",
  fit: "M4 9V4h5M20 9V4h-5M4 15v5h5M20 15v5h-5",
  flag: "M6 21V4M6 5h13l-3.5 4 3.5 4H6",
  log: "M5 6h14M5 12h14M5 18h9",
  minus: "M5 12h14",
  more: "M5 11.5v1M12 11.5v1M19 11.5v1M5.5 12h-1M12.5 12h-1M19.5 12h-1",
  phone: "M7 2.5h10v19H7zM11 18h2",
  point: "M12 21c-9-9-7-18 0-18s9 9 0 18zM12 8a2 2 0 100 4 2 2 0 000-4z",
  print: "M7 9V3h10v6M7 17H4V9h16v8h-3M7 14h10v7H7z",
  quill: "M4 21L14 10M7.5 17C6 9 12 3.5 21 3c0 8-5 14-13.5 14z",
  redo: "M16 5l4 4-4 4M20 9H10a5 5 0 000 10h4",
  secret: "M6 11h12v9H6zM8.5 11V8a3.5 3.5 0 017 0v3",
  theme: "M20 14.5A8.5 8.5 0 019.5 4 8.5 8.5 0 1020 14.5z",
  trash: "M4 7h16M9 7V4h6v3M6.5 7l1 13h9l1-13",
  tv: "M3 5h18v12H3zM8 21h8M12 17v4",
  undo: "M8 5L4 9l4 4M4 9h10a5 5 0 010 10h-4",
  up: "M6 15l6-6 6 6",
  warning: "M12 4l9.5 16h-19zM12 10v4.5M12 17v.5",
};

/** @param {keyof typeof PATHS} name */
export function icon(name) {
  return h("svg.icon", { viewBox: "0 0 24 24", "aria-hidden": true }, h("path", { d: PATHS[name] }));
}

/** The props of a button that a key presses too. @param {string} key @param {string} [title] */
export const shortcut = (key, title = "") => ({
  "aria-keyshortcuts": key,
  title: `${title} Key: ${key}`.trim(),
});

/**
 * A button that shows only an icon.
 * @param {keyof typeof PATHS} name
 * @param {string} label for tooltips and screen readers
 * @param {(event: Event) => any} onclick
 * @param {object} [props]
 */
export function iconButton(name, label, onclick, props = {}) {
  return h(
    "button.quiet.square",
    { type: "button", title: label, "aria-label": label, onclick, ...props },
    icon(name),
  );
}
