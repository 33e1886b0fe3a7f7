/**
 * The editor: the map, and a panel of tabs. It opens on the party, which is all that a ready battle needs.
 * A tab has a `title` and a `panel`, and may say what the `board` does and take keys with `onKey`.
 * Or it has a whole `page` of its own.
 */

import { h } from "../../lib/dom.js";
import { segmented } from "../../lib/forms.js";
import { loadStyle } from "../../lib/systems.js";
import { Board } from "./board.js";
import * as armies from "./editor/armies_tab.js";
import { Brush } from "./editor/brush.js";
import { faultsIn, section } from "./editor/controls.js";
import * as events from "./editor/events_tab.js";
import * as map from "./editor/map_tab.js";
import { drawOdds } from "./editor/odds.js";
import * as party from "./editor/party_tab.js";
import * as scenes from "./editor/scenes_tab.js";
import { sketch } from "./editor/sketch.js";
import * as story from "./editor/story_tab.js";
import * as troops from "./editor/troops_tab.js";
import * as victory from "./editor/victory_tab.js";
import { houseRuleFields } from "./fields.js";
import { drawForecast } from "./forecast.js";
import { drawPieces, lit, occupied } from "./pieces.js";
/** @import { EditorContext, Path } from "../../lib/types.js" */

await loadStyle("/static/systems/flashpoints/editor/editor.css");

const rules = {
  title: "House rules",
  panel: ({ bind }) =>
    section(
      "House rules",
      houseRuleFields((key) => bind("house_rules", key)),
    ),
};
const TABS = {
  party,
  rules,
  map,
  armies,
  troops,
  events,
  scenes,
  victory,
  story,
  forecast: { title: "Forecast", page: drawForecast },
};
const TAB_OF = {
  party: "party",
  house_rules: "rules",
  map: "map",
  sides: "armies",
  unit_types: "troops",
  abilities: "troops",
  events: "events",
  flashpoints: "scenes",
  victory: "victory",
};
const SWAY_THE_ODDS = [rules, map, armies, troops, events, victory];
const AT_REST = { picking: null, mustering: null, holding: null, placing: null, unit: null };

const tabOf = ([key, , part]) =>
  key === "sides" && ["dressing", "flashpoints"].includes(part) ? "scenes" : (TAB_OF[key] ?? "story");

function prepared(context) {
  const { ui } = context;
  if (!ui.tab)
    Object.assign(ui, {
      tab: location.search.startsWith("?new=") ? "map" : "party",
      tool: "paint",
      board: new Board(),
      brush: new Brush(),
    });
  // What comes back from a dialog or the server is applied to the draft as it is by then.
  ui.context = context;
  return ui;
}

/** @param {EditorContext} context */
export function bar(context) {
  const ui = prepared(context);
  const label = ([name, { title }]) => [
    name,
    [title, context.faults.some(({ at }) => tabOf(at) === name) && h("i.tab-fault", { "aria-hidden": true })],
  ];
  return segmented(
    "Part",
    { value: ui.tab, set: (tab) => Object.assign(ui, AT_REST, { tab }) },
    Object.fromEntries(Object.entries(TABS).map(label)),
  );
}

/** @param {EditorContext} context */
export function draw(context) {
  const ui = prepared(context);
  const tab = TABS[ui.tab];
  if (tab.page) return tab.page(context);
  const odds =
    SWAY_THE_ODDS.includes(tab) && drawOdds(context, () => Object.assign(ui, AT_REST, { tab: "forecast" }));
  const panel = h("aside.panel", { key: ui.tab }, odds, tab.panel(context));
  const board = tab.board?.(context) ?? {};
  return h(
    ".split.flashpoints.editor",
    { class: { wide: tab.isWide } },
    drawBoard(context, ui.picking ? picking(context, board) : board),
    panel,
  );
}

/** @param {EditorContext} context @param {string} key */
export function onKey(context, key) {
  return key === "escape" ? Object.assign(context.ui, AT_REST) : TABS[context.ui.tab].onKey?.(context, key);
}

/** @param {EditorContext} context */
export const reminder = (context) =>
  events.firstWarning(context) || (!context.draft.party?.length && "There are no PCs yet. Add them under Party.");

/** Show where a fault is. @param {EditorContext} context @param {Path} at */
export function reveal({ ui }, at) {
  const isOfSide = at[0] === "sides" && at.length > 1;
  Object.assign(ui, AT_REST, {
    tab: tabOf(at),
    open: at.slice(0, isOfSide ? 4 : 2).join("/"),
    showsTable: !isOfSide,
  });
  if (isOfSide) Object.assign(ui, { side: at[1], enemy: at[1], unit: at.slice(0, 4) });
  if (at[1] === "legend") ui.brush.paint = { symbol: at[2] };
}

function picking(context, { marks, chosen, showsArrivals }) {
  const { ui } = context;
  const { prompt, take, stays } = ui.picking;
  return {
    marks,
    chosen,
    showsArrivals,
    onTap: (hex, piece) => (stays || (ui.picking = null), take(hex, context, piece)),
    caption: [
      h("span", prompt),
      h("button.small", { onclick: () => (ui.picking = null) }, stays ? "Done" : "Cancel"),
    ],
  };
}

function drawBoard(context, { onTap = () => {}, drag, marks, chosen, caption, showsArrivals }) {
  const { draft, ui } = context;
  const view = showsArrivals ? { ...sketch(draft), units: sketch(draft).roster } : sketch(draft);
  const astray = view.units
    .filter(({ at, path }) => at && faultsIn(context, path).length)
    .map(({ at }) => at);
  return ui.board.draw({
    map: { ...ui.brush.dryMap(view.map), picture: ui.slid ?? view.map.picture },
    action: occupied(view),
    marks: (geometry) => [
      ui.brush.drawWet(view.map, ui.board.drawnGrid, view.map.picture && ui.tab === "map"),
      lit(geometry, [...new Set(astray)], "astray"),
      marks?.(geometry),
    ],
    pieces: (geometry) =>
      h(".pieces", { class: { faint: ui.tab === "map" } }, drawPieces(geometry, view, chosen)),
    onTap,
    drag,
    caption: typeof caption === "string" ? h("span", caption) : caption,
  });
}
