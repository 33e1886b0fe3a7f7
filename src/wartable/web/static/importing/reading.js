// @ts-check
/** The preview of a list or a sheet: its source as it is read, which the GM can change, beside the result. */

import { h } from "../lib/dom.js";
import { field } from "../lib/forms.js";
import { iconButton } from "../lib/icons.js";
import { count, labelled } from "../lib/words.js";

/** @import { RowView, TablePreview } from "wartable/shared" */

/**
 * @typedef {{lines?: Record<string, string>, columns?: Record<string, string>, picked?: string[]}} Choices
 * @typedef {{choices: Choices, preview: TablePreview}} Context
 */

/** @type {Record<string, string>} */
const WORDS = {
  wrapped: "Line goes on",
  detail: "Describes it",
  side: "Side",
  skip: "Passed over",
  cp: "CP",
  at: "Hex",
};

/** @param {string[]} keys */
const options = (keys) => Object.fromEntries(keys.map((key) => [key, WORDS[key] ?? labelled(key)]));

/** @param {{choices: Choices, preview: TablePreview | Record<string, never>}} context */
export function drawPreview({ choices, preview }) {
  const context = preview.rows && { choices, preview: /** @type {TablePreview} */ (preview) };
  return h(".import-table", context && [drawSource(context), drawResult(context)]);
}

/** @param {Context} context */
function drawSource(context) {
  const { choices, preview } = context;
  const columns = preview.columns.map(({ heading, holds }, index) => {
    // The latest choice goes last, since it takes its key from any column that had it.
    const set = (/** @type {string} */ key) => {
      const others = Object.entries(choices.columns ?? {}).filter(
        ([column, held]) => column !== String(index + 1) && (held !== key || ["notes", "skip"].includes(key)),
      );
      choices.columns = { ...Object.fromEntries(others), [index + 1]: key };
    };
    const binding = { value: holds, set };
    const label = `Column ${heading || index + 1} holds`;
    return h("th", field(label, binding, { choices: options(preview.keys), bare: true }));
  });
  return h(
    "section",
    h(
      ".row",
      h("h3", "As it came"),
      h("button.small", { onclick: () => (choices.picked = []) }, "Pick in order"),
      h(
        "button.small",
        { onclick: () => Object.assign(choices, { lines: {}, columns: {}, picked: undefined }) },
        "Start again",
      ),
    ),
    h(
      ".import-rows",
      h(
        "table",
        { "aria-label": "As it came" },
        h("thead", h("tr", h("th", "Line"), columns, h("th", "Read as"))),
        h(
          "tbody",
          preview.rows.map((row) => drawRow(row, context)),
        ),
      ),
    ),
    preview.more_rows > 0 && h("small", `${count(preview.more_rows, "further row")} cannot be shown.`),
  );
}

/** @param {RowView} row @param {Context} context */
function drawRow({ label, role: read, cells }, { choices, preview }) {
  const { picked } = choices;
  const role = (read !== "skip" && choices.lines?.[label]) || read;
  const isUsed = role === "entry" ? (picked?.includes(label) ?? true) : role !== "skip";
  const setRole = (/** @type {string} */ now) => {
    if (now !== role) choices.lines = { ...choices.lines, [label]: now };
    if (picked)
      choices.picked = [...picked.filter((each) => each !== label), ...(now === "entry" ? [label] : [])];
  };
  function toggle() {
    if (picked && role === "entry" && isUsed) choices.picked = picked.filter((each) => each !== label);
    else if (!isUsed && choices.lines?.[label] === "skip" && !picked) delete choices.lines[label];
    else setRole(isUsed ? "skip" : "entry");
  }
  const name = `Line ${label}: ${cells.filter(Boolean).join(" ").slice(0, 80)}`;
  return h(
    "tr",
    { key: label, "data-role": isUsed ? role : "skip" },
    h(
      "td",
      h(
        "label",
        h("input", { type: "checkbox", checked: isUsed, onchange: toggle, "aria-label": name }),
        label.replace(/^0.*/, ""),
      ),
    ),
    cells.map((cell, index) => h("td", { "data-holds": preview.columns[index].holds }, cell)),
    h(
      "td",
      field(
        `Line ${label} is`,
        { value: role, set: setRole },
        { choices: options(preview.roles), bare: true },
      ),
    ),
  );
}

/** @param {Context} context */
function drawResult({ choices, preview: { results, first_number: first, reach } }) {
  const labels = choices.picked ?? results.map(({ label }) => label);
  const most = reach ?? Number.POSITIVE_INFINITY;
  /** @param {Event} event @param {string} label @param {number} step */
  function move({ currentTarget }, label, step) {
    const place = labels.indexOf(label);
    choices.picked = labels.toSpliced(place, 1).toSpliced(place + step, 0, label);
    // A row that is moved on the page loses the keyboard.
    setTimeout(() => currentTarget instanceof HTMLElement && currentTarget.focus(), 150);
  }
  const rows = results.map(({ label, name, facts }, place) =>
    h(
      "li",
      { key: `${label}/${name}`, class: { beyond: place >= most } },
      first !== null && h("b", place + first),
      h(
        "span",
        name,
        place >= most && h("span.tag.warn", "out of reach"),
        facts.length > 0 && h("small", facts.join(" · ")),
      ),
      first !== null && [
        iconButton("up", `Move up: ${name}`, (event) => move(event, label, -1), { disabled: place === 0 }),
        iconButton("down", `Move down: ${name}`, (event) => move(event, label, 1), {
          disabled: place === results.length - 1,
        }),
      ],
    ),
  );
  return h(
    "section",
    h(
      ".row",
      h("h3", reach ? "From weakest to worst" : "The result"),
      results.length > most &&
        h(
          "button.small",
          { onclick: () => (choices.picked = labels.slice(0, most)) },
          `Keep the first ${most}`,
        ),
      first !== null &&
        h("button.small", { onclick: () => (choices.picked = labels.toReversed()) }, "Reverse"),
    ),
    h(
      "ol",
      { "aria-label": "The result" },
      rows,
      !rows.length && h("li.muted", "Tick the entries that you want, in their order."),
    ),
  );
}
