/** The Scenes tab: the flashpoint table, and how it is dressed for each enemy. */

import { fightEditor } from "../../../foes_editor/fight.js";
import { openImport } from "../../../importing/dialog.js";
import { h } from "../../../lib/dom.js";
import { field, numberField, segmented } from "../../../lib/forms.js";
import { icon } from "../../../lib/icons.js";
import { lit } from "../pieces.js";
import {
  addButton,
  addOpen,
  area,
  drawFaults,
  fold,
  listed,
  nameField,
  removeAt,
  section,
} from "./controls.js";
import { drawPlace, placeInWords } from "./scene_place.js";
import { sketch } from "./sketch.js";
import { among, stock, unusedName } from "./stock.js";
/** @import { EditorContext } from "../../../lib/types.js" */

export const title = "Scenes";
export const isWide = true;
const PARTS = {
  hook: "To read aloud",
  goal: "What the PCs must do",
  success: "If they succeed",
  failure: "If they fail",
  notes: "For you alone: tactics, twists",
};

/** @param {EditorContext} context */
export function panel(context) {
  const { draft, ui } = context;
  const sides = draft.sides ?? [];
  if (!sides[ui.enemy]) ui.enemy = sides.length > 1 ? sides.findLastIndex(({ party }) => !party) : "all";
  const choices = Object.fromEntries([
    ...sides.map(({ name }, index) => [`side ${index}`, `Against ${name}`]),
    ["all", "The table itself"],
  ]);
  const side = !ui.showsTable && sides[ui.enemy];
  const choose = (key) =>
    Object.assign(ui, { showsTable: key === "all" }, key !== "all" && { enemy: Number(key.slice(5)) });
  const table = draft.flashpoints?.length ? draft.flashpoints : stock.flashpoints;
  return [
    segmented("Scenes", { value: side ? `side ${ui.enemy}` : "all", set: choose }, choices),
    !side && drawTable(context, ["flashpoints"], stock.flashpoints, "Go back to the stock table"),
    side &&
      side.flashpoints?.length > 0 &&
      drawTable(context, ["sides", ui.enemy, "flashpoints"], table, "Go back to the battle's table"),
    side &&
      (!side.flashpoints?.length || side.dressing) &&
      drawDressing(context, ui.enemy, side.flashpoints?.length ? side.flashpoints : table),
  ];
}

function heading(index, row, tag) {
  const small = [row.title && row.name, placeInWords(row)].filter(Boolean).join(" · ");
  return [
    h("b", index + 1),
    h("span.side-facts", h("strong", row.title ?? row.name), small && h("small", small)),
    tag && h("span.tag.gold", tag),
  ];
}

/** The map marks the open scene's unit and hexes. @param {EditorContext} context */
export function board({ draft, ui }) {
  const side = !ui.showsTable && draft.sides?.[ui.enemy];
  const table = [side?.flashpoints, draft.flashpoints, stock.flashpoints].find((rows) => rows?.length);
  const plain = table[ui.open?.match(/(?:flashpoints|dressing\/\d+)\/(\d+)$/)?.[1]];
  const row = { ...plain, ...(plain && among(side?.dressing, plain.name)) };
  const hexes = [...new Set([row.at ?? []].flat())].filter(sketch(draft).map.has);
  return { showsArrivals: true, chosen: { units: [row.with] }, marks: (geometry) => lit(geometry, hexes, "reach") };
}

/**
 * @param {EditorContext} context
 * @param {import("../../../foes_editor/fight.js").FightPlace} place
 * @param {(now: EditorContext, part: string) => object} [bindIn] a part of the row, in the draft as it is by then
 */
function sceneFields(context, place, bindIn = (now, part) => now.bind(...place.path, part)) {
  const { path, plain = {} } = place;
  const bind = (part) => bindIn(context, part);
  return [
    h(
      ".row.top",
      field("What the players hear it called", bind("title"), { fallback: plain.title ?? plain.name }),
      numberField("Rounds", bind("rounds"), { fallback: plain.rounds }),
    ),
    drawPlace(context, path, bindIn, plain),
    fightEditor(context, { ...place, bind, hasClock: true }),
    Object.entries(PARTS).map(([part, label]) =>
      area(label, bind(part), { fallback: plain[part], rows: part === "goal" ? 2 : 3 }),
    ),
  ];
}

function importButton({ ui }, path) {
  async function bring() {
    const was = ui.context.bind(...path).value?.map(({ name }) => name) ?? [];
    const changes = [`It replaces ${was.length ? `your table: ${was.join(", ")}` : "the table now in use"}.`];
    const imported = await openImport({ want: "scenes", merge: (draft) => ({ draft, changes }) });
    if (imported) ui.context.set(path, imported.draft.flashpoints);
  }
  return h("button", { onclick: bring }, icon("file"), "Import a table");
}

/** A table is shown as `inherited` until its first change makes it the draft's own. */
function drawTable(context, path, inherited, goBack) {
  const { value: own, set } = context.bind(...path);
  const rows = own?.length ? own : inherited;
  const row = (entry, index) => {
    const at = [...path, index];
    const fields = () => [
      nameField(context, at, "flashpoint", rows),
      drawFaults(context, at),
      sceneFields(context, { path: at }),
    ];
    const words = () => [
      h("p.read-aloud", entry.hook),
      h("p", h("strong", "Goal: "), entry.goal),
      fightEditor(context, { path: at, isFixed: true }),
      h(".gm-only", entry.notes),
    ];
    return fold(
      context,
      at,
      heading(index, entry),
      own?.length ? fields : words,
      own?.length && (() => removeAt(context, at)),
    );
  };
  return section(
    own?.length ? "Your table" : "The stock table",
    h("small", "Each combat rolls one of these."),
    rows.map(row),
    h(
      ".row.tight",
      own?.length
        ? [
            addButton("Add a flashpoint", () =>
              addOpen(context, path, { name: unusedName("New flashpoint", rows) }),
            ),
            h("button", { onclick: () => set(undefined) }, goBack),
          ]
        : h("button", { onclick: () => set(inherited) }, icon("edit"), "Make it my own"),
      importButton(context, path),
    ),
  );
}

/** A row has dressing only while some part of that is filled in. */
function dressingPart(context, enemy, plain, part) {
  const { value: dressing = [], set } = listed(context.bind("sides", enemy, "dressing"));
  const dressed = among(dressing, plain.name);
  const place = dressed ? dressing.indexOf(dressed) : dressing.length;
  const path = ["sides", enemy, "dressing", place, part];
  function dress(value) {
    const { name, ...parts } = { name: plain.name, ...dressed, [part]: value };
    if (dressed && Object.values(parts).some(Boolean)) context.set(path, value);
    else set(dressed ? dressing.toSpliced(place, 1) : [...dressing, { name, ...parts }]);
  }
  return { ...context.bind(...path), set: dress };
}

function drawDressing(context, enemy, table) {
  const side = context.draft.sides[enemy];
  const { value: dressing = [], set } = listed(context.bind("sides", enemy, "dressing"));
  const row = (plain, index) => {
    const dressed = among(dressing, plain.name);
    const place = dressed ? dressing.indexOf(dressed) : dressing.length;
    const undress = dressed && (() => set(dressing.toSpliced(place, 1)));
    return fold(
      context,
      ["dressing", enemy, index],
      heading(index, { ...plain, ...dressed }, dressed && "Dressed"),
      () =>
        sceneFields(
          context,
          { path: ["sides", enemy, "dressing", place], at: ["sides", enemy, "dressing", index], plain },
          (now, part) => dressingPart(now, enemy, plain, part),
        ),
      undress,
    );
  };
  const stray = (entry, index) =>
    !among(table, entry.name) &&
    h(
      ".row.spread",
      h("small.fault", `“${entry.name}” is not in the table.`),
      h("button.small", { onclick: () => set(dressing.toSpliced(index, 1)) }, "Remove it"),
    );
  const path = ["sides", enemy, "flashpoints"];
  return section(
    `Against ${side.name}`,
    h("small", "Give each scene this enemy's face. What you leave empty stays as the table has it."),
    dressing.map(stray),
    table.map(row),
    !side.flashpoints?.length &&
      h(
        ".row.tight",
        h(
          "button",
          { onclick: () => context.set(path, structuredClone(table)) },
          icon("edit"),
          "Give them a table of their own",
        ),
        importButton(context, path),
      ),
  );
}
