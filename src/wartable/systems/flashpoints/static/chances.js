/** The forecast during a battle: the chance of victory, its graph, and what each flashpoint would swing. */

import { battleUrl } from "../../lib/addresses.js";
import { Asking, outBy } from "../../lib/asking.js";
import { h } from "../../lib/dom.js";
import { listing, percent } from "../../lib/words.js";
import { lineChart } from "./lines.js";
import { combatKey } from "./pieces.js";
import { wayTo } from "./scene.js";
/** @import { GmContext } from "../../lib/types.js" */

function forecast({ id, view, ui }) {
  ui.forecast ??= new Asking();
  return ui.forecast.latest(view, `${battleUrl(id)}/forecast`, undefined, ({ present }) => present);
}

/** The flashpoints that are still open, the weightiest first. */
function openSwings({ view }, answer) {
  const open = new Set(view.combats.filter(({ result }) => !result).map(combatKey));
  return (answer?.present.figures.swings ?? []).filter((swing) => open.has(combatKey(swing)));
}

/** @param {GmContext} context */
export function drawChances(context) {
  const { view, ui } = context;
  const { answer, isStale, error, notice } = forecast(context);
  if (error || !answer) return h("p.chances.waiting", error ?? notice ?? "Working out the odds…");
  const now = answer.present.figures;
  const color = view.sides.find(({ name }) => name === now.sides[0])?.color;
  const past = answer.history.figures?.turns ?? [];
  const isOver = view.phase === "over";
  return h(
    "section.chances",
    { class: { busy: isStale }, "aria-label": "Forecast" },
    h(
      "details",
      { open: isOver },
      h(
        "summary",
        isOver
          ? h("span", `The chances of ${listing(now.sides)}, turn by turn`)
          : [
              h("b", percent(now.chance)),
              h("span", `chance that ${listing(now.sides)} will win${answer.present.is_rough ? ", roughly" : ""}`),
            ],
      ),
      lineChart(
        "The chance of victory by turn",
        [...past.map(({ turn }) => `${turn}`), isOver ? "end" : "now"],
        [{ color, points: [...past, now] }],
        120,
      ),
      now.runs &&
        h(
          "small",
          `From ${now.runs.toLocaleString()} battles played on by orders, with no more help from the party. ${percent(now.undecided)} end undecided. The chance may be out by ${outBy(now.margin)}.`,
        ),
      notice && h("small", ` ${notice}`),
    ),
    ["party_movement", "scenes"].includes(view.phase) &&
      drawAdvice(context, openSwings(context, answer), (combat) =>
        ui.chosen.only({ combat: combatKey(combat), pcs: ui.chosen.pcs }),
      ),
  );
}

/** Which flashpoint matters most, and which does among those that the party can reach. */
function drawAdvice(context, swings, choose) {
  const { combats } = context.view;
  const telling = swings.filter(({ swing, margin }) => swing > margin);
  const number = (swing) => combats.findIndex((combat) => combatKey(combat) === combatKey(swing));
  const near = telling.find((swing) => wayTo(context, combats[number(swing)]).pcs.length);
  const button = (lead, swing) =>
    h(
      "button.small",
      { onclick: () => choose(swing) },
      lead,
      h("b.clash-number", number(swing) + 1),
    );
  if (!telling.length) return swings.length > 0 && h("small", "No one flashpoint clearly swings the battle.");
  return h(
    ".row",
    button("Matters most", telling[0]),
    near && near !== telling[0] && button("Best in reach", near),
  );
}

/**
 * For a combat's card: the chance of victory if the party fails there, and if it succeeds.
 * @param {GmContext} context
 * @param {object} combat
 */
export function drawSwing(context, combat) {
  const { answer, isStale, error } = forecast(context);
  const swings = error || context.view.phase === "combat" ? [] : openSwings(context, answer);
  const found = swings.find((swing) => combatKey(swing) === combatKey(combat));
  if (!found) return null;
  const { success, failure, swing, margin, helping } = found;
  const words = `Helping ${helping}: ${percent(failure)} to win the battle after a failure, ${percent(success)} after a success`;
  return h(
    ".swing",
    { class: { busy: isStale, most: found === swings[0] && swing > margin }, title: words },
    h("span", "Victory: ", h("b", percent(success)), " if they succeed, ", h("b", percent(failure)), " if they fail"),
  );
}
