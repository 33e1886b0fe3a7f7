/** What a unit does when the computer moves it: one order after another. */

import { h } from "../../../lib/dom.js";
import { field, named, numberField } from "../../../lib/forms.js";
import { iconButton } from "../../../lib/icons.js";
import { hexButton } from "./controls.js";
import { VERBS, ordersText, stagesOf } from "./orders.js";
/** @import { EditorContext } from "../../../lib/types.js" */
/** @import { Binding } from "../../../lib/forms.js" */

const MOST_STAGES = 6;

/**
 * @param {EditorContext} context
 * @param {Binding} binding
 * @param {{at: string, enemies: string[], label?: string}} unit where it stands, and whom it could hunt
 */
export function ordersField(context, binding, { at, enemies, label = "Orders, when the computer moves it" }) {
  const stages = stagesOf(binding.value);
  if (!stages) return field("Orders", binding);
  const extended = (list) => [
    ...list.slice(0, -1),
    { ...list.at(-1), until: (list.at(-2)?.until ?? 1) + 2 },
    { verb: "advance" },
  ];
  function set(list) {
    const text = ordersText(list.at(-1).verb === "wait" ? extended(list) : list);
    binding.set(text === "seek victory" ? undefined : text);
  }
  const needs = { guard: { at }, "go to": { at }, hunt: { unit: enemies[0] } };
  const drawStage = (stage, index) => {
    const bind = (part) => ({
      value: stage[part],
      set: (value) => set(stages.with(index, { ...stage, [part]: value })),
    });
    const verb = {
      value: stage.verb,
      set: (now) => set(stages.with(index, { verb: now, until: stage.until, ...needs[now] })),
    };
    return h(
      ".row.order",
      field(`Order ${index + 1}`, verb, { choices: VERBS, bare: true }),
      stage.at && hexButton(context, `order ${index + 1}`, bind("at")),
      stage.unit &&
        field(`Quarry of order ${index + 1}`, bind("unit"), {
          choices: named([...enemies, stage.unit]),
          bare: true,
        }),
      index < stages.length - 1 && [
        h("small", "until turn"),
        numberField(`Order ${index + 1} lasts until turn`, bind("until"), {
          min: 1,
          required: true,
          bare: true,
        }),
      ],
      stages.length > 1 &&
        iconButton("close", `Drop order ${index + 1}`, () => set(stages.toSpliced(index, 1))),
      index === stages.length - 1 &&
        stages.length < MOST_STAGES &&
        h("button.small", { onclick: () => set(extended(stages)) }, "Then…"),
    );
  };
  return h(
    ".word-chips",
    { role: "group", "aria-label": "Orders" },
    h("span", label),
    stages.map(drawStage),
  );
}
