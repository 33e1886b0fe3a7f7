/** Putting a war together from the shelf, with its map and its forecast. */

import { h } from "../../lib/dom.js";
import { field, section } from "../../lib/forms.js";
import { storyFields } from "../../lib/story.js";
import { byName } from "../../lib/words.js";
import { partyEditor } from "../../pages/party.js";
import { chartKey, drawChart } from "./chart.js";
import { battles, endings } from "./editor_lists.js";
import { enter, within } from "./editor_within.js";
import { drawForecast, forecastOf } from "./forecast.js";
import { drawPlace } from "./parts.js";
/** @import { EditorContext, Path } from "../../lib/types.js" */

export const startLabel = "Start the war";

/** Call a part of the open battle's editor, if there is one. */
function inner(context, part, ...more) {
  const open = within(context);
  return open?.editor[part]?.(open.context, ...more);
}

/** @param {EditorContext} context */
export const bar = (context) => inner(context, "bar");

/** @param {EditorContext} context */
export const menu = (context) => inner(context, "menu");

/** @param {EditorContext} context @param {string} key @param {KeyboardEvent} event */
export const onKey = (context, key, event) => inner(context, "onKey", key, event);

/** @param {EditorContext} context @param {Path} at */
export async function reveal(context, [list, index, key, ...rest]) {
  context.ui.within = null;
  if (list !== "battles" || key !== "battle" || !rest.length) return;
  await enter(context, index);
  inner(context, "reveal", rest);
}

/** @param {EditorContext} context */
export function draw(context) {
  const open = within(context);
  if (!open) return drawWar(context);
  return h(
    ".war-within",
    h(
      "nav.within",
      { "aria-label": "What is being edited" },
      h("button.quiet", { onclick: () => (context.ui.within = null) }, h("b", "‹ Back to the war")),
      h("span", { "aria-current": "location" }, open.name),
      open.note && h("small", { role: "status" }, open.note),
    ),
    open.editor.draw(open.context),
  );
}

function drawWar(context) {
  const { draft, bind, ui } = context;
  const war = context.lookup("war").value;
  const forecast = forecastOf(ui, draft, "/app/drafts/war-forecast", {
    draft,
    page: (ui.page ??= `${Math.random()}`),
  });
  const chosen = war && byName(war.places, ui.chosen);
  const choose = (name) => (ui.chosen = ui.chosen === name ? null : name);
  const loadField = (index) =>
    field(`Load of PC ${index + 1}`, bind("party", index, "load"), {
      choices: ["mounted", "light", "encumbered", "morbid"],
      fallback: "light",
      bare: true,
    });
  return h(
    ".split",
    h(
      ".pane",
      war && h("div", drawChart(war.chart, { chosen: ui.chosen, choose, odds: forecast.value }), chartKey()),
      section(
        "Battles",
        "The first is fought first. One with no branches leads to the one below it.",
        battles(context, war),
      ),
      section(
        "Endings",
        "Victory, Stalemate and Defeat are always there. Add your own, and send a battle to them.",
        endings(context),
      ),
      section("The story", null, storyFields(bind)),
    ),
    h(
      "aside.panel",
      h(".card", field("Title", bind("title"))),
      chosen && drawPlace(chosen),
      drawForecast(forecast),
      section(
        "The party",
        "They take the place of each battle's own PCs.",
        partyEditor(context, { more: loadField, entry: ({ name, load }) => ({ name, load }) }),
      ),
    ),
  );
}
