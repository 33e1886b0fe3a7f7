/** The preview of a table: which entries to keep, and in what order. */

import { h } from "../lib/dom.js";
import { bindTo, segmented } from "../lib/forms.js";
import { icon, iconButton } from "../lib/icons.js";
/** @import { PreviewContext } from "../lib/types.js" */

const MOST_ROWS = 1000;

const every = ({ entries }) => entries.slice(0, MOST_ROWS).map((_, index) => index + 1);

/** The choices to start from. @param {object} finding */
export const startTable = (finding) => ({ rows: every(finding) });

/** @param {PreviewContext} context */
export function drawTable({ finding, choices, preview, ui }) {
  const { rows } = choices;
  const isMoshpit = choices.system === "moshpit";
  const reach = (isMoshpit && preview.reach) || Infinity;
  const kept = new Set(rows);
  const keep = (now) => (choices.rows = now);
  const toggle = (number) =>
    keep(kept.has(number) ? rows.filter((each) => each !== number) : [...rows, number]);
  function move({ currentTarget }, from, to) {
    keep(rows.toSpliced(from, 1).toSpliced(to, 0, rows[from]));
    requestAnimationFrame(() => currentTarget.focus()); // a row that is moved on the page loses the keyboard
  }
  const entry = ({ words, numbers }, index) =>
    h(
      "li",
      h(
        "button.quiet",
        { "aria-pressed": kept.has(index + 1), onclick: () => toggle(index + 1) },
        icon(kept.has(index + 1) ? "check" : "add"),
        h("small", numbers),
        h("span", words),
      ),
    );
  const row = (number, place) => {
    const { words } = finding.entries[number - 1];
    return h(
      "li",
      { key: number, class: { beyond: place >= reach } },
      h("b", place + (isMoshpit ? 2 : 1)),
      h("span", words, place >= reach && h("span.tag.warn", "out of reach")),
      iconButton("up", `Move up: ${words}`, (event) => move(event, place, place - 1), {
        disabled: place === 0,
      }),
      iconButton("down", `Move down: ${words}`, (event) => move(event, place, place + 1), {
        disabled: place === rows.length - 1,
      }),
      iconButton("trash", `Drop: ${words}`, () => toggle(number)),
    );
  };
  return [
    !ui.isSystemSettled &&
      h(
        ".row",
        "Use it as",
        segmented("Use it as", bindTo(choices, "system"), {
          moshpit: "Moshpit encounters",
          flashpoints: "Flashpoints",
        }),
      ),
    h(
      ".import-table",
      h(
        "section",
        h(
          ".row",
          h("h3", "As it came"),
          h("button.small", { onclick: () => keep(every(finding)) }, "Keep all"),
          h("button.small", { onclick: () => keep([]) }, "Pick in order"),
        ),
        h("ul", { "aria-label": "As it came" }, finding.entries.slice(0, MOST_ROWS).map(entry)),
        finding.entries.length > MOST_ROWS &&
          h("small", "A table has up to 1,000 rows, so only the first 1,000 are offered."),
      ),
      h(
        "section",
        h(
          ".row",
          h("h3", isMoshpit ? "From weakest to worst" : "Your table"),
          rows.length > reach &&
            h("button.small", { onclick: () => keep(rows.slice(0, reach)) }, `Keep the first ${reach}`),
          h("button.small", { onclick: () => keep(rows.toReversed()) }, "Reverse"),
        ),
        h(
          "ol",
          { "aria-label": "Your table" },
          rows.map(row),
          !rows.length &&
            h("li.muted", `Tap the entries that you want${isMoshpit ? ", the weakest first" : ""}.`),
        ),
      ),
    ),
  ];
}
