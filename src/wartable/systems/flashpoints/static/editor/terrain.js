/** The palette of terrain to paint with, and the GM's own kinds. */

import { h } from "../../../lib/dom.js";
import { field, numberField, segmented } from "../../../lib/forms.js";
import { icon } from "../../../lib/icons.js";
import { isDark } from "../../../lib/preferences.js";
import { labelled } from "../../../lib/words.js";
import { replaced } from "../../../pages/draft.js";
import { area, colorChips, drawFaults, nameField, section, wordsField } from "./controls.js";
import { spareSymbol, symbolOf } from "./grid.js";
import { sketch } from "./sketch.js";
import { legendOf, stock, terrainOf, unusedName } from "./stock.js";
/** @import { EditorContext } from "../../../lib/types.js" */

const SIZES = { 0: "1 hex", 1: "7 hexes", 2: "19 hexes", fill: "Fill" };

const effects = ({ hole, impassable, fortified, slow, height }) =>
  [
    hole && "a hole in the map",
    impassable && "impassable",
    fortified && "for a garrison, or those with ladders",
    slow && "ends a move",
    height && `height ${height}`,
  ]
    .filter(Boolean)
    .join(", ") || "no effect";

function swatch({ hole, fortified = false, look = "rubble", color }) {
  const query = new URLSearchParams({ look, fortified, dark: isDark(), ...(color && { color }) });
  return hole
    ? h("span.swatch", icon("close"))
    : h("img.swatch", { src: `/app/flashpoints/swatch.svg?${query}`, alt: "" });
}

/** @param {EditorContext} context */
export function drawPalette(context) {
  const { draft, ui, set } = context;
  const [{ brush }, { legend }] = [ui, sketch(draft).map];
  const plain = stock.terrain.map((terrain) => ({ terrain, symbol: symbolOf(draft.map, terrain.name) }));
  const own = Object.entries(legend).filter(([symbol]) => !plain.some((each) => each.symbol === symbol));
  const paints = [...plain, ...own.map(([symbol, terrain]) => ({ terrain, symbol }))];
  const isChosen = ({ terrain, symbol }) =>
    (symbol && brush.paint.symbol === symbol) ||
    (brush.paint.name === terrain.name && plain.some((each) => each.terrain === terrain));
  const chosen = paints.find(isChosen) ?? paints[0];
  const take = ({ terrain, symbol }) => (brush.paint = symbol ? { symbol } : { name: terrain.name });
  take(chosen);
  const button = (paint) =>
    h(
      "button.paint",
      {
        "aria-pressed": paint === chosen && ui.tool === "paint",
        onclick: () => (take(paint), (ui.tool = "paint"), (ui.picking = null)),
      },
      swatch(paint.terrain),
      h("span", labelled(paint.terrain.name)),
    );
  function invent() {
    const name = unusedName("New terrain", Object.values(legend));
    const symbol = spareSymbol(draft.map, "");
    set(["map", "legend", symbol], { name, slow: true, look: "rubble" });
    Object.assign(ui, { tool: "paint", ownTerrain: symbol });
    brush.paint = { symbol };
  }
  const isOwn = !plain.includes(chosen) || (chosen.symbol && ui.ownTerrain === chosen.symbol);
  return [
    section(
      "Paint",
      h(
        ".palette",
        paints.map(button),
        h("button.paint", { onclick: invent }, h("span.swatch", icon("add")), h("span", "Your own")),
      ),
      h("small", h("strong", labelled(chosen.terrain.name)), `: ${effects(chosen.terrain)}.`),
      segmented(
        "Brush",
        {
          value: ui.tool === "paint" ? brush.size : "pan",
          set: (size) => (size === "pan" ? (ui.tool = "pan") : ([ui.tool, brush.size] = ["paint", size])),
        },
        { ...SIZES, pan: "Pan" },
      ),
    ),
    isOwn && draft.map?.legend?.[chosen.symbol] && ownTerrain(context, chosen.symbol),
  ];
}

function ownTerrain(context, symbol) {
  const { draft, set } = context;
  const path = ["map", "legend", symbol];
  const terrain = terrainOf(draft.map.legend[symbol]);
  const bind = (part) => ({
    value: terrain[part],
    limits: context.bind(...path, part).limits,
    set: (value) => set(path, { ...terrain, [part]: value }),
  });
  // The entry may still be the bare name of a stock terrain.
  const spelledOut = { ...context, draft: replaced(draft, path, terrain), bind: () => bind("name") };
  const flag = (label, part) => field(label, bind(part), { kind: "check" });
  function remove() {
    const { [symbol]: gone, ...legend } = draft.map.legend;
    const grid = symbol in stock.legend ? draft.map.grid : draft.map.grid.replaceAll(symbol, ".");
    set(["map"], { ...draft.map, grid, legend: Object.keys(legend).length ? legend : undefined });
  }
  return section(
    "Your terrain",
    h(
      ".row.top",
      nameField(spelledOut, path, "terrain", Object.values(legendOf(draft.map))),
      field("Drawn as", bind("look")),
      numberField("Height", bind("height")),
    ),
    h(".row", flag("Ends a move", "slow"), flag("Impassable", "impassable"), flag("A rampart", "fortified")),
    colorChips("Colour", bind("color")),
    wordsField("Tags, by which abilities know it", bind("tags"), { placeholder: "water, lava" }),
    area("Your notes", bind("notes")),
    drawFaults(context, path),
    h("button", { onclick: remove }, icon("trash"), "Remove it from the map"),
  );
}
