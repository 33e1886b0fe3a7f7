// @ts-check
/** The lines of a carry-over, for the GM to confirm: between a war's battles, or on the way to the campaign. */

import { h } from "./dom.js";
import { field, openForm } from "./forms.js";
import { icon, iconButton, shortcut } from "./icons.js";

/** @import { GmCarriedView } from "wartable/shared" */
/** @typedef {Pick<GmCarriedView, "name" | "kind" | "value" | "ours">} Line */
/** @typedef {Line["kind"]} Kind */
/** @typedef {Partial<Line> & {name: string, keep?: boolean, new?: boolean}} LineChange */
/** @typedef {(change: LineChange) => Promise<boolean>} Change resolves to whether it was accepted */

const KINDS = {
  unit: "A unit",
  ally: "An ally",
  foe: "A foe who got away",
  prisoner: "A prisoner",
  gone: "Out of the war",
};
const SIDES = { ours: "The party's", theirs: "The enemy's" };
const VALUES = { unit: "Power", ally: "CP", foe: "CP", prisoner: "Ransom", gone: "" };
/** @type {Record<string, (line: Line) => boolean>} */
const GROUPS = {
  "Our troops": ({ kind, ours }) => ours && kind === "unit",
  Allies: ({ kind }) => kind === "ally",
  Prisoners: ({ kind }) => kind === "prisoner",
  "Lost to us": ({ kind, ours }) => ours && kind === "gone",
  "Foes beaten": ({ kind, ours }) => !ours && kind === "gone",
  "Foes who got away": ({ kind }) => kind === "foe",
  "Their troops": ({ kind, ours }) => !ours && kind === "unit",
};

/**
 * The lines under their headings, with no heading left empty.
 * @template {Line} L
 * @param {L[]} carried
 */
export const grouped = (carried) =>
  Object.entries(GROUPS)
    .map(([title, belongs]) => /** @type {const} */ ([title, carried.filter(belongs)]))
    .filter(([, lines]) => lines.length);

/** @param {Line} line */
export const worthOf = ({ kind, value }) =>
  ({
    unit: `Power ${value}`,
    ally: `${value} CP`,
    foe: `${value} CP`,
    prisoner: value ? `ransom ${value.toLocaleString()}` : "",
    gone: "",
  })[kind];

/** @param {GmCarriedView[]} carried @param {Change} change @param {string} hint what unticking does */
export function drawCarryOver(carried, change, hint) {
  const groups = grouped(carried);
  return h(
    "section.stack",
    { "aria-label": "What carries over" },
    h(
      ".row.spread",
      h("div", h("h2", "What carries over"), h("small", hint)),
      h("button", { onclick: () => edit(change), ...shortcut("A") }, icon("add"), "Add"),
    ),
    !groups.length && h("p.muted", "Nothing from this battle outlasts it."),
    h(
      ".carry-over",
      groups.map(([title, lines]) =>
        h(
          ".card",
          { key: title },
          h("p.eyebrow", title),
          lines.map((line) => drawLine(change, line)),
        ),
      ),
    ),
  );
}

/** @param {Change} change @param {GmCarriedView} line */
function drawLine(change, line) {
  const { name, kind, keep, why, secret } = line;
  return h(
    ".war-line",
    { key: name, class: { struck: !keep } },
    h(
      "label",
      h("input", { type: "checkbox", checked: keep, onchange: () => change({ name, kind, keep: !keep }) }),
      h("span", name, secret && h("span.tag.secret", "secret"), why && h("small", why)),
    ),
    h("b", worthOf(line)),
    iconButton("edit", `Change ${name}`, () => edit(change, line)),
  );
}

/** @param {Change} change @param {Line} [line] */
function edit(change, line) {
  /** @typedef {{name: string, kind: Kind, value?: number, side: string, isTyped?: boolean}} Values */
  const { prisoner, ...others } = KINDS;
  const kinds = !line ? KINDS : line.kind === "prisoner" ? { prisoner } : others;
  const hasSide = (/** @type {Kind} */ kind) => kind === "unit" || kind === "gone";
  openForm(line?.name ?? "Carry something more", {
    values: {
      name: line?.name,
      kind: line?.kind ?? "ally",
      value: line?.kind === "gone" ? undefined : line?.value,
      side: line?.ours === false ? "theirs" : "ours",
    },
    fields: (bind, typed) => {
      const values = /** @type {Values} */ (typed);
      const { kind } = values;
      // A Power is no CP: the figure goes with its kind, unless the GM has typed it.
      const setKind = (/** @type {Kind} */ next) => {
        if (!values.isTyped) values.value = next === line?.kind ? line.value : undefined;
        values.kind = next;
      };
      const setValue = (/** @type {number} */ value) => Object.assign(values, { value, isTyped: true });
      return [
        !line && field("Name", bind("name"), { required: true }),
        field("It goes on as", { value: kind, set: setKind }, { choices: kinds }),
        hasSide(kind) && field("Side", bind("side"), { choices: SIDES }),
        VALUES[kind] &&
          field(
            VALUES[kind],
            { value: values.value, set: setValue },
            { kind: "number", min: kind === "unit" ? 4 : 0, required: kind === line?.kind },
          ),
      ];
    },
    submit: (typed) => {
      const { name, kind, value, side } = /** @type {Values} */ (typed);
      const ours = hasSide(kind) ? side === "ours" : undefined;
      return change({ name, kind, value: kind === "gone" ? 0 : value, ours, new: !line });
    },
  });
}
