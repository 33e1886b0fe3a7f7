/** The forecast and the tuner, for the GM alone. */

import { columnChart, meter } from "../../lib/charts.js";
import { h } from "../../lib/dom.js";
import { field, segmented } from "../../lib/forms.js";
import { labelled, listing, percent } from "../../lib/words.js";

const COLOURS = {
  success: "var(--good)",
  setback: "var(--warn)",
  failure: "var(--bad)",
  disaster: "#8a2456",
};
const PATTERNS = { setback: 2, failure: 1, disaster: 3 };
const AIMS = { expected_worth: "Best for expected worth", p_all: "Best for winning all" };
const FEELS = { "success likely": "Success likely", "hard choices": "Hard choices" };

const worthText = (worth) => worth.toFixed(2);
const figure = (aim, value) => (aim === "p_all" ? percent(value) : worthText(value));

/** One objective's chance of each band. @param {Record<string, number>} bands */
export function bandMeter(bands) {
  const [likeliest] = Object.entries(bands).sort((one, other) => other[1] - one[1])[0];
  const words = bands.success
    ? `${percent(bands.success)} to succeed`
    : `No chance: ${percent(bands[likeliest])} ${likeliest}`;
  return h(
    ".cp-chance",
    h("small", words),
    meter(
      Object.entries(bands).map(([band, share]) => ({
        share,
        label: labelled(band),
        color: COLOURS[band],
        pattern: PATTERNS[band],
      })),
    ),
  );
}

/** How the teams stand. @param {{expected_worth: number, p_all: number, p_won: number[]}} odds */
export function teamOdds({ expected_worth, p_all, p_won }) {
  const big = (value, words) => h("div", h("p.figure", value), h("small", words));
  return [
    h(
      ".cp-figures",
      big(worthText(expected_worth), "expected worth"),
      big(percent(p_all), "to win them all"),
    ),
    columnChart(
      "The chance of each number of objectives won",
      p_won.map((value, label) => ({ label, value })),
    ),
    h("small.cp-caption", "objectives won"),
  ];
}

export const bandKey = () =>
  h(
    ".cp-key",
    Object.entries(COLOURS).map(([band, colour]) =>
      h(
        "small",
        h("i", { "data-pattern": PATTERNS[band], style: { "background-color": colour } }),
        labelled(band),
      ),
    ),
  );

/** The best that the available allies could do. @param {object} outlook */
export function bestTeams({ best, available_cp, cp_for_sweep }) {
  const teams = (aim) =>
    best.teams[aim]
      ? h(
          "dl.facts",
          Object.entries(best.teams[aim]).map(([name, team]) => [
            h("dt", name),
            h("dd", listing(team) || "nobody"),
          ]),
        )
      : h("p.muted", "No teams can win every objective.");
  return [
    best
      ? Object.entries(AIMS).map(([aim, words]) =>
          h("details.cp-best", h("summary", words, h("b", figure(aim, best[aim]))), teams(aim)),
        )
      : h(
          "p.banner",
          "This is too large to prove the best teams for. The odds of the teams are still exact.",
        ),
    h("small", `${available_cp} CP are available. A certain sweep takes ${cp_for_sweep}.`),
  ];
}

/** What a recruit adds to the best teams. @param {{expected_worth: number, p_all: number}} adds */
export const recruitAdds = ({ expected_worth, p_all }) =>
  `Adds ${worthText(expected_worth)} worth, and ${percent(p_all)} to winning all`;

/**
 * @param {{value: any, error: ?string, busy: boolean}} tuning
 * @param {import("../../lib/forms.js").Binding} feel
 * @param {(proposal: object) => any} use
 */
export function tuner({ value, error, busy }, feel, use) {
  const chosen = feel.value ?? "success likely";
  const chance = {
    value: chosen in FEELS ? undefined : parseFloat(chosen),
    set: (number) => feel.set(number === undefined ? undefined : `${number}%`),
    fault: feel.fault,
  };
  const nothing = error
    ? "Mend the faults, and the tuner will go on."
    : "List the allies whom you expect. If you have, they are too many to tune for.";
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
    value ? h(".stack", { class: { busy } }, proposed(value, use)) : !busy && h("p.muted", nothing),
  ];
}

function proposed(now, use) {
  const [proposal] = now.proposals;
  const columns = { Now: now, "Rule of thumb": proposal.by_rule_of_thumb, Tuned: proposal };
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
      row("Expected worth", (each) => worthText(each.expected_worth), { class: "cp-sum" }),
      row("Winning all", (each) => percent(each.p_all), { class: "cp-sum" }),
    ),
    !proposal.reached &&
      h("p.banner", "This is as near as your ranking allows. Try another die, or other allies."),
    h(
      "button",
      { disabled: isInUse, onclick: () => use(proposal) },
      isInUse ? "These are in use" : "Use the tuned thresholds",
    ),
    h(
      "small",
      `For the best teams of everybody you expect. The rule of thumb ignores the die: thresholds of ${total} against ${now.roster_cp} CP mean “${now.rule_of_thumb}”.`,
    ),
  ];
}
