/** The fields for a Moshpit's switches and openers, in the editor and in the battle's forms. */

import { h } from "../../lib/dom.js";
import { field } from "../../lib/forms.js";

const TOUGHER = { false: "No", true: "Saves one", per_row: "Saves one a row" };
const ROAD_APPLIES = { count: "The count", toughness: "Every roll", both: "Both" };
const ROADS = {
  2: "Easy road, +2",
  1: "Easier road, +1",
  0: "Plain road",
  "-1": "Harder road, −1",
  "-2": "Hard road, −2",
};

/** @param {(key: string) => import("../../lib/forms.js").Binding} bind */
export function houseRuleFields(bind) {
  return h(
    ".switches",
    field("Deadline", bind("deadline"), {
      kind: "number",
      fallback: "None",
      hint: "The last round that is in time.",
    }),
    field("Tougher choice", bind("tougher_choice"), {
      choices: TOUGHER,
      hint: "A worse row, to save encounters.",
    }),
    field("Stray fire", bind("stray_fire"), { fallback: "None", hint: "A chance each round: 1 in 6." }),
    field("Rounds that count as one", bind("round_divisor"), {
      kind: "number",
      step: "any",
      hint: "2 if your fights run long.",
    }),
    field("Roads are added to", bind("road_applies_to"), {
      choices: ROAD_APPLIES,
      hint: "An easy road is a long one.",
    }),
  );
}

/** @param {string} label @param {import("../../lib/forms.js").Binding} binding */
export function roadField(label, binding) {
  // An object would put the whole numbers first, out of order.
  const option = (road) => h("option", { value: road }, ROADS[road]);
  const props = {
    "aria-label": label,
    value: binding.value ?? 0,
    onchange: ({ target }) => binding.set(Number(target.value) || undefined),
  };
  return h("select.road", props, [2, 1, 0, -1, -2].map(option));
}

/** @param {number} road */
export const roadInWords = (road) => ROADS[road];
