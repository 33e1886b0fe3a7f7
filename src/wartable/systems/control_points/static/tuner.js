/** Thresholds for the feel that the GM wants, beside the present ones. */

import { h } from "../../lib/dom.js";
import { field, segmented } from "../../lib/forms.js";
import { percent } from "../../lib/words.js";

const FEELS = { "success likely": "Success likely", "hard choices": "Hard choices" };

/**
 * @param {{value: any, error: ?string, busy: boolean}} tuning
 * @param {{roster?: object[], expected_roster?: object[], phase?: string}} allies a draft or a view
 * @param {import("../../lib/forms.js").Binding} feel
 * @param {(proposal: object) => any} use
 */
export function tuner({ value, error, busy }, allies, feel, use) {
  const { roster = [], expected_roster: expected = [], phase } = allies;
  const chosen = feel.value ?? "success likely";
  const chance = {
    value: chosen in FEELS ? undefined : parseFloat(chosen),
    set: (number) => feel.set(number === undefined ? undefined : `${number}%`),
    fault: feel.fault,
  };
  const nothing = error
    ? phase
      ? error
      : "Mend the faults, and the tuner will go on."
    : [...roster, ...expected].some(({ status }) => status !== "unavailable")
      ? "This battle is too large to tune."
      : "List some allies, and the tuner proposes thresholds that suit them.";
  return [
    h(
      ".row.spread.cp-feel",
      segmented("Feel", { ...feel, value: chosen }, FEELS),
      field("Or a chance of winning all", chance, {
        kind: "number",
        bare: true,
        min: 0,
        max: 100,
        fallback: "or %",
      }),
    ),
    value ? h(".stack", { class: { busy } }, proposed(value, use, busy)) : !busy && h("p.muted", nothing),
  ];
}

function proposed(now, use, busy) {
  const [proposal] = now.proposals;
  const columns = { Now: now, Tuned: proposal };
  const row = (heading, cell, props = {}) =>
    h(
      "tr",
      props,
      h("th", heading),
      Object.values(columns).map((each) => h("td.number", cell(each))),
    );
  const isInUse = JSON.stringify(now.thresholds) === JSON.stringify(proposal.thresholds);
  const total = Object.values(now.thresholds).reduce((sum, each) => sum + each);
  return [
    h(
      "table.cp-tuner",
      h(
        "tr",
        h("td"),
        Object.keys(columns).map((heading) => h("th.number", heading)),
      ),
      Object.keys(now.thresholds).map((name) => row(name, (each) => each.thresholds[name])),
      row("Chance to win all", (each) => percent(each.p_all), { class: "cp-sum" }),
    ),
    !proposal.reached &&
      h("p.banner", "This is as near as your ranking allows. Try another die, or other allies."),
    h(
      "button",
      { disabled: isInUse || busy, onclick: () => use(proposal) },
      isInUse ? "These are in use" : "Use the tuned thresholds",
    ),
    h(
      "details",
      h("summary", "How this is worked out"),
      h(
        "small",
        `The chances are exact, for the best teams of everybody you expect. With each objective counted at its worth, they win ${now.expected_worth.toFixed(1)} on average now, and ${proposal.expected_worth.toFixed(1)} when tuned. The rule of thumb ignores the die: to it, thresholds of ${total} against ${now.roster_cp} CP mean “${now.rule_of_thumb}”.`,
      ),
    ),
  ];
}
