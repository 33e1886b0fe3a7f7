/** The forecast, for the GM alone. */

import { columnChart, meter } from "../../lib/charts.js";
import { h } from "../../lib/dom.js";
import { labelled, listing, percent } from "../../lib/words.js";

const COLOURS = {
  success: "var(--good)",
  setback: "var(--warn)",
  failure: "var(--bad)",
  disaster: "#8a2456",
};
const PATTERNS = { setback: 2, failure: 1, disaster: 3 };
const AIMS = { expected_worth: "The teams that win most", p_all: "The best chance to win all" };

/** One objective's chance of each band. @param {Record<string, number>} bands @param {boolean} hasTeam */
export function bandMeter(bands, hasTeam) {
  return h(
    ".cp-chance",
    h(
      "small",
      bands.success
        ? `${percent(bands.success)} to succeed`
        : hasTeam
          ? "Too few to succeed"
          : "Lost without a team",
    ),
    hasTeam &&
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

/** How the teams stand. @param {{p_all: number, p_won: number[]}} odds */
export function teamOdds({ p_all, p_won }) {
  const likeliest = p_won.indexOf(Math.max(...p_won));
  const big = (value, words) => h("div", h("p.figure", value), h("small", words));
  return [
    h(
      ".cp-figures",
      big(`${likeliest} of ${p_won.length - 1}`, "won, most likely"),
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

const average = (worth) => `They win ${worth.toFixed(1)} on average, with each objective counted at its worth.`;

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
          h("details.cp-best", h("summary", words, aim === "p_all" && h("b", percent(best.p_all))), teams(aim), aim !== "p_all" && h("small", average(best.expected_worth))),
        )
      : h(
          "p.banner",
          "This is too large to prove the best teams for. The odds of the teams are still exact.",
        ),
    h("small", `${available_cp} CP are available, not counting allies still to be recruited. To be sure of winning all takes ${cp_for_sweep}.`),
  ];
}

/** What a recruit does for the best teams, if it is enough to mention. @param {{expected_worth: number, p_all: number}} adds */
export function recruitAdds({ expected_worth, p_all }) {
  if (p_all >= 0.005) return `Adds ${percent(p_all)} to the chance of winning all`;
  return expected_worth >= 0.05 ? "Helps to win more objectives" : "";
}
