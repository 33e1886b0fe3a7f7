/** Changes to the whole map: its size, a generated field, an imported one. */

import { openImport } from "../../../importing/dialog.js";
import { attempt } from "../../../lib/api.js";
import { h } from "../../../lib/dom.js";
import { field, numberField, openForm } from "../../../lib/forms.js";
import { icon } from "../../../lib/icons.js";
import { withMap } from "../importing/merging.js";
import { resized, settled } from "./changes.js";
import { section } from "./controls.js";
import { gridText, symbolOf, withSymbols } from "./grid.js";
import { askForRole, withSiege } from "./siege.js";
import { sketch } from "./sketch.js";
import { stock } from "./stock.js";
/** @import { EditorContext } from "../../../lib/types.js" */

const LANDSCAPES = { river_crossing: "River crossing", hill: "Hill", pass: "Pass", siege: "Siege" };

/** @param {EditorContext} context */
export function drawGround(context) {
  const { draft, ui } = context;
  const { columns, rows } = sketch(draft).map.geometry;
  async function anew(kind) {
    const role = kind === "siege" ? await askForRole() : "ground";
    if (role) await generate(ui.context, kind, role, 1 + Math.floor(Math.random() * 9999));
  }
  return [
    section(
      "Generate a field",
      h(
        ".row.tight",
        Object.entries(LANDSCAPES).map(([kind, label]) => h("button", { onclick: () => anew(kind) }, label)),
      ),
      ui.landscape && h("small", "Press again for another. Undo brings back the last."),
    ),
    section(
      `${columns} by ${rows} hexes`,
      h(
        ".row.tight",
        h("button", { onclick: () => resize(context) }, icon("fit"), "Resize"),
        h("button", { onclick: () => importMap(context) }, icon("file"), "Import a map"),
      ),
      h(
        ".row",
        field("Hexes", context.bind("map", "hexes"), {
          choices: { flat: "Flat tops", pointy: "Pointy tops" },
        }),
        field(
          draft.map?.hexes === "pointy" ? "Further right" : "Half a hex lower",
          context.bind("map", "shifted"),
          {
            choices:
              draft.map?.hexes === "pointy"
                ? { even: "Rows 2, 4, 6…", odd: "Rows 1, 3, 5…" }
                : { even: "Columns B, D, F…", odd: "Columns A, C, E…" },
          },
        ),
      ),
    ),
  ];
}

async function generate({ draft, ui }, kind, role, seed) {
  const { hexes, shifted, geometry } = sketch(draft).map;
  const [columns, rows] = [geometry.columns, geometry.rows].map((size) =>
    Math.max(size, stock.limits.landscape),
  );
  const wish = (ui.landscape = { kind, role });
  const asked = { seed, columns, rows, hexes, shifted };
  const made = await (role === "ground"
    ? attempt("POST", "/app/flashpoints/landscape", { ...asked, kind })
    : attempt("POST", "/app/flashpoints/siege", { ...asked, party_defends: role === "defends" }));
  if (!made || ui.landscape !== wish) return;
  const names = made.ground ?? made;
  const used = [...new Set(names.flat())];
  const map = withSymbols(ui.context.draft.map, used);
  const symbols = Object.fromEntries(used.map((name) => [name, symbolOf(map, name)]));
  const grid = gridText(
    names.map((row) => row.map((name) => symbols[name])),
    map,
  );
  const laid = { ...ui.context.draft, map: { ...map, grid } };
  ui.context.set([], settled(made.sides ? withSiege(laid, made) : laid));
}

function resize({ draft, ui }) {
  const { columns, rows } = sketch(draft).map.geometry;
  const size = (label, binding) =>
    numberField(label, binding, { min: 2, max: stock.limits.map, required: true });
  const shift = (growth, where) => Math.trunc(growth * { end: 0, both: 0.5, start: 1 }[where]);
  return openForm("Resize the map", {
    values: { columns, rows, across: "both", down: "both" },
    button: "Resize",
    fields: (bind) => [
      h(
        ".row",
        size("Columns", bind("columns")),
        field("Add or cut columns", bind("across"), {
          choices: { both: "on both sides", start: "on the left", end: "on the right" },
        }),
      ),
      h(
        ".row",
        size("Rows", bind("rows")),
        field("Add or cut rows", bind("down"), {
          choices: { both: "at top and bottom", start: "at the top", end: "at the bottom" },
        }),
      ),
      h(
        "small",
        "Units, labels, orders and objectives stay with their ground. Whoever is cut off steps back onto the map.",
      ),
    ],
    submit: (now) => (
      ui.context.set(
        [],
        resized(
          ui.context.draft,
          now.columns,
          now.rows,
          shift(now.columns - columns, now.across),
          shift(now.rows - rows, now.down),
        ),
      ),
      true
    ),
  });
}

async function importMap({ ui }) {
  const imported = await openImport({ want: "map", merge: (part) => withMap(ui.context.draft, part) });
  if (imported) ui.context.set([], imported.draft);
}
