/** The GM between battles: the map, the scene to set, and the carry-over. */

import { battleUrl } from "../../lib/addresses.js";
import { drawCarryOver } from "../../lib/carry_over.js";
import { h } from "../../lib/dom.js";
import { icon, shortcut } from "../../lib/icons.js";
import { secretNote } from "../../lib/secrets.js";
import { byName } from "../../lib/words.js";
import { addBattle, drawChanges, drawHeading } from "./carry.js";
import { chartKey, drawChart } from "./chart.js";
import { drawForecast, forecastOf } from "./forecast.js";
import { drawLedger, drawNews, drawPlace } from "./parts.js";
/** @import { GmContext, View } from "../../lib/types.js" */

export const keys = {
  A: "Carry something more",
  "+, -": "More advantage, less advantage",
  B: "Add a battle from the shelf",
};

/** @param {GmContext} context */
export function draw(context) {
  const { view, ui, id, stamp } = context;
  const isCarrying = view.phase === "carrying";
  const forecast =
    view.phase !== "over" &&
    byName(view.places, view.next.to).system &&
    forecastOf(ui, stamp, `${battleUrl(id)}/war-forecast`);
  const here = byName(view.places, view.at);
  return h(
    ".split",
    h(
      ".pane",
      map(view, ui, forecast?.value),
      isCarrying ? drawCarryOver(
            view.carried,
            (change) => context.send({ do: "carry", ...change }),
            "Untick a line, and later battles have that name just as they were written.",
          ) : [h("section.card", drawNews(view)), drawLedger(view.carried)],
    ),
    h(
      "aside.panel",
      ui.chosen && drawPlace(byName(view.places, ui.chosen)),
      isCarrying
        ? [h("section.card", drawNews(view)), drawHeading(context)]
        : [secretNote("For the GM", here.notes), drawChanges(view.next.changes)],
      forecast && drawForecast(forecast),
      secretNote("The war", view.notes),
    ),
  );
}

/** What the GM sees of the war from inside one of its battles. @param {GmContext} context */
export const glance = ({ view, ui }) =>
  h(
    ".stack",
    map(view, ui),
    ui.chosen && drawPlace(byName(view.places, ui.chosen)),
    drawLedger(view.carried),
  );

/** @param {GmContext} context */
export function actions(context) {
  const { view, send } = context;
  const add = () => addBattle(context);
  if (view.phase === "over") return h("button", { onclick: add, ...shortcut("B") }, "One more battle");
  return (
    !view.pending.button && [
      h("button", { onclick: () => send({ do: "march" }) }, "End the war"),
      h("button.primary.large.go-on", { onclick: add, ...shortcut("N") }, "Choose the next battle", icon("arrow")),
    ]
  );
}

/** @param {GmContext} context @param {View} before */
export function changed({ view, ui }, before) {
  if (view.phase !== before.phase || !byName(view.places, ui.chosen)) ui.chosen = null;
}

function map(view, ui, odds) {
  const choose = (name) => (ui.chosen = ui.chosen === name ? null : name);
  const next = view.phase === "carrying" ? view.next.to : undefined;
  return h("div", drawChart(view.chart, { chosen: ui.chosen, choose, next, odds }), chartKey());
}
