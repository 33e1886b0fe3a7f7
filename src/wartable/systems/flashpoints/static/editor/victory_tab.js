/** The Victory tab: the ways to win besides being the last side standing. */

import { h } from "../../../lib/dom.js";
import { field, listEditor, named, numberField } from "../../../lib/forms.js";
import { icon } from "../../../lib/icons.js";
import { hexName } from "../geometry.js";
import { lit } from "../pieces.js";
import { asPercent, drawFaults, listed, section } from "./controls.js";
import { sketch } from "./sketch.js";
import { among } from "./stock.js";
/** @import { EditorContext } from "../../../lib/types.js" */

export const title = "Victory";
const KINDS = {
  breaks_at: "breaks on losing",
  holds: "wins by holding",
  destroys: "wins by destroying",
  survives_until: "wins by lasting to",
};
const kindOf = (condition) =>
  Object.keys(KINDS).find((kind) => kind in condition) ?? ("turn" in condition ? "holds" : null);

/** @param {EditorContext} context */
export function panel(context) {
  const { draft, bind } = context;
  const [sides, conditions] = [draft.sides ?? [], draft.victory?.conditions ?? []];
  const unbroken =
    sides.find(({ name }) => !conditions.some(({ side, breaks_at }) => side === name && breaks_at)) ??
    sides[0];
  const blank = () => ({ side: unbroken?.name, breaks_at: "50%" });
  return section(
    "How it is won",
    h("small", "The last side still fighting wins. Let a beaten army break, and the evening is shorter."),
    h(
      ".conditions",
      listEditor(listed(bind("victory", "conditions")), {
        noun: "condition",
        blank,
        row: (condition, index) => drawCondition(context, condition, index),
      }),
    ),
    h(
      ".row.seed",
      numberField("Turn limit", bind("victory", "turn_limit")),
      h("small", "After it, the battle is undecided."),
    ),
  );
}

/** @param {EditorContext} context */
export function board({ draft, ui, set }) {
  const conditions = draft.victory?.conditions ?? [];
  const held =
    conditions[ui.holding] && kindOf(conditions[ui.holding]) === "holds"
      ? (conditions[ui.holding].holds ?? [])
      : null;
  const toggled = (hex) =>
    held === ui.guess ? [hex] : held.includes(hex) ? held.filter((each) => each !== hex) : [...held, hex];
  const all = conditions.flatMap(({ holds }) => holds ?? []).filter(sketch(draft).map.has);
  return {
    marks: (geometry) => lit(geometry, [...new Set(all)], "reach"),
    onTap: (hex) => held && set(["victory", "conditions", ui.holding, "holds"], toggled(hex)),
    caption: held && [
      h("span", "Tap the hexes to be held."),
      h("button.small", { onclick: () => (ui.holding = null) }, "Done"),
    ],
  };
}

function drawCondition(context, condition, index) {
  const { draft, ui, set } = context;
  const path = ["victory", "conditions", index];
  const bind = (part) => ({ ...context.bind(...path, part), fault: undefined });
  const [kind, sides] = [kindOf(condition) ?? "breaks_at", draft.sides ?? []];
  const side = among(sides, condition.side);
  const enemies = sketch(draft)
    .roster.filter((unit) => sides[unit.side - 1] !== side)
    .map(({ name }) => name);
  const turn = Math.min(6, draft.victory.turn_limit ?? 6);
  const { columns, rows } = sketch(draft).map.geometry;
  // The middle of the map stands in until the first tap.
  const guess = [hexName(columns >> 1, rows >> 1)];
  const starts = {
    breaks_at: { breaks_at: "50%" },
    holds: { holds: guess, turn },
    destroys: { destroys: enemies[0] },
    survives_until: { survives_until: turn },
  };
  const become = (now) => (
    set(path, { side: condition.side, ...starts[now], notes: condition.notes }),
    Object.assign(ui, { guess, holding: now === "holds" ? index : null })
  );
  const label = (words) => `${words} of condition ${index + 1}`;
  // An emptied number stays as a key, so that the condition keeps its kind while another is typed.
  const figure = (words, part, value = condition[part], spell = (now) => now) =>
    numberField(
      label(words),
      { ...bind(part), value, set: (now) => bind(part).set(now === undefined ? "" : spell(now)) },
      { bare: true, ...(part === "breaks_at" && { min: 1, max: 100, step: "any" }) },
    );
  const details = {
    breaks_at: () => [
      figure("Share", "breaks_at", asPercent(condition.breaks_at), (now) => `${now}%`),
      h("small", "% of its Power"),
    ],
    holds: () => [
      h(
        "button.hex-button",
        {
          "aria-pressed": ui.holding === index,
          onclick: () => (ui.holding = ui.holding === index ? null : index),
        },
        icon("point"),
        [condition.holds ?? []].flat().join(", ") || "Choose hexes",
      ),
      h("small", "at the end of turn"),
      figure("Turn", "turn"),
    ],
    destroys: () =>
      field(label("Unit"), bind("destroys"), {
        choices: named([...enemies, condition.destroys ?? ""]),
        bare: true,
      }),
    survives_until: () => [h("small", "the end of turn"), figure("Turn", "survives_until")],
  };
  return [
    field(
      label("Side"),
      { ...bind("side"), value: side?.name },
      { choices: named(sides.map(({ name }) => name)), bare: true },
    ),
    field(label("Kind"), { value: kind, set: become }, { choices: KINDS, bare: true }),
    h(".row.order", details[kind]()),
    drawFaults(context, path),
  ];
}
