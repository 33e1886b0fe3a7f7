/** The forecast, beside the editor and the battle. */

import { outBy } from "../../lib/asking.js";
import { columnChart } from "../../lib/charts.js";
import { h } from "../../lib/dom.js";
import { icon } from "../../lib/icons.js";
import { count, percent } from "../../lib/words.js";

const MOST_COLUMNS = 26;
const WEIGHTY = ["death_spiral", "better_opener", "never"];

/** `83% in time · about 15 rounds`. @param {{p_deadline: ?number, mean_rounds: number}} figures */
export function inBrief({ p_deadline: inTime, mean_rounds: rounds }) {
  return `${inTime === null ? "" : `${percent(inTime)} in time · `}about ${count(Math.round(rounds), "round")} in all`;
}

/** One way forward: its figures, and a chart of its total rounds. @param {object} figures @param {?number} deadline */
export function drawProspect(figures, deadline) {
  const figure = (value, label) => h("div", h("span.figure", value), h("small", label));
  const { margin } = figures;
  return [
    h(
      ".headline",
      deadline !== null && figure(percent(figures.p_deadline), `to be through by round ${deadline}`),
      figure(Math.round(figures.mean_rounds), "rounds, more or less"),
      figure(Math.round(figures.mean_encounters), "more encounters"),
    ),
    columnChart("The chance of getting through in each number of rounds", roundColumns(figures, deadline)),
    margin &&
      h(
        "details",
        h("summary", "How this is worked out"),
        h("small", `So many unique rows take trial runs, and a chance may be out by ${outBy(margin.chance)}.`),
      ),
  ];
}

/** Where columns must stand for several rounds, one of them ends at the deadline, so that none is of two colours. */
function roundColumns({ rounds, deadline_for: deadlineFor }, deadline) {
  const totals = Object.keys(rounds).map(Number);
  const [first, last] = [totals.find((total) => rounds[total] > 1e-4) ?? totals[0], deadlineFor[99]];
  const step = Math.ceil((last - first + 1) / MOST_COLUMNS);
  const columns = [];
  for (
    let end = first + (((((deadline ?? 0) - first) % step) + step) % step);
    end - step < last;
    end += step
  ) {
    const value = Array.from({ length: step }, (_, back) => rounds[end - back] ?? 0).reduce(
      (sum, each) => sum + each,
    );
    columns.push({
      label: end,
      value,
      tone: deadline === null ? undefined : end <= deadline ? "good" : "bad",
    });
  }
  return columns;
}

/**
 * The opener that the GM is looking at, by its place, so that renaming it does not lose it.
 * @param {?object} forecast
 * @param {string[]} names
 * @param {object} ui
 */
export function chosenOpener(forecast, names, ui) {
  const known = names.filter((name) => forecast.openers[name]);
  return (
    forecast.openers[names[ui.opener ?? 0]] ??
    forecast.openers[known[0]] ??
    Object.values(forecast.openers)[0]
  );
}

/**
 * Each row's chance of being met: by the opener looked at, and for its length if one is chosen.
 * @param {object} figures
 * @param {object} ui
 */
export function meetings(figures, ui) {
  return (figures.by_length.find(({ rounds }) => rounds === ui.length) ?? figures).p_meet;
}

/**
 * The openers side by side, and one of them in full.
 * @param {object} forecast
 * @param {string[]} names the openers in order
 * @param {object} ui
 */
export function drawOpeners(forecast, names, ui) {
  const chosen = chosenOpener(forecast, names, ui);
  const tab = (name, index) =>
    forecast.openers[name] &&
    h(
      "button.menu-item",
      {
        "aria-pressed": forecast.openers[name] === chosen,
        onclick: () => Object.assign(ui, { opener: index, length: null }),
      },
      h("strong", name),
      h("small", inBrief(forecast.openers[name])),
    );
  return [h(".menu", names.map(tab)), drawProspect(chosen, forecast.deadline)];
}

/**
 * How the figures change with the length of the opener. A tap on a length shows the rows' chances for it.
 * @param {object} figures
 * @param {?number} deadline
 * @param {object} ui
 */
export function drawByLength({ by_length: lengths }, deadline, ui) {
  const line = (each) => {
    const isChosen = ui.length === each.rounds;
    const choose = () => (ui.length = isChosen ? null : each.rounds);
    return h(
      "tr",
      h("td", h("button.small", { "aria-pressed": isChosen, onclick: choose }, count(each.rounds, "round"))),
      [
        percent(each.chance),
        each.encounters,
        each.mean_rounds.toFixed(1),
        deadline !== null && percent(each.p_deadline),
      ].map(number("td")),
    );
  };
  const number = (tag) => (value) => value !== false && h(`${tag}.number`, value);
  return h(
    "table.by-length",
    h(
      "thead",
      h(
        "tr",
        h("th", "If it takes"),
        ["Chance", "Encounters", "Rounds", deadline !== null && "In time"].map(number("th")),
      ),
    ),
    h("tbody", lengths.map(line)),
  );
}

/** @param {{warnings: {text: string}[]}} forecast */
export function drawWarnings({ warnings }) {
  return warnings.map(({ kind, text }) =>
    WEIGHTY.includes(kind) ? h("p.banner", icon("warning"), text) : h("small", text),
  );
}

/** A row's chance of being met, as a number over a bar. @param {number} [chance] */
export function drawChance(chance = 0) {
  return h(
    "span.chance",
    { style: { "--chance": `${100 * chance}%` }, class: { none: !chance } },
    percent(chance),
  );
}
