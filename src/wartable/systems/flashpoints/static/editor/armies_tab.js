/** The Armies tab: sides, and their units on the map. */

import { openImport } from "../../../importing/dialog.js";
import { h } from "../../../lib/dom.js";
import { icon } from "../../../lib/icons.js";
import { count, labelled } from "../../../lib/words.js";
import { withArmies } from "../importing/merging.js";
import { counter, lit } from "../pieces.js";
import { addButton, area, check, colorChips, faultsIn, nameField, section, wordChips } from "./controls.js";
import { stagesOf } from "./orders.js";
import { removeWith, withoutSide } from "./removals.js";
import { looksOf, sketch } from "./sketch.js";
import { among, isSame, stock, unusedName, withStock } from "./stock.js";
import { copy, drawUnit, place, remove, selected } from "./units.js";
/** @import { EditorContext } from "../../../lib/types.js" */

export const title = "Armies";

/** @param {EditorContext} context */
export function panel(context) {
  const { draft, ui, set } = context;
  const [view, sides, unit] = [sketch(draft), draft.sides ?? [], selected(context)];
  const number = (ui.side = unit?.path[1] ?? Math.max(Math.min(ui.side ?? 0, sides.length - 1), 0));
  const choose = (index) => Object.assign(ui, { side: index, unit: null, mustering: null });
  const drawSide = (side, index) => {
    const units = view.units.filter(({ path, structure }) => path[1] === index && !structure);
    const facts = `${count(units.length, "unit")}, Power ${units.reduce((sum, { power }) => sum + power, 0)}`;
    const leader = units[0] ?? { ...looksOf(draft, { power: 6 }), side: index + 1 };
    return h(
      "button.side",
      { "aria-pressed": index === number, onclick: () => choose(index) },
      counter(view, leader),
      h("span.side-facts", h("strong", side.name), h("small", facts)),
    );
  };
  const addSide = () => (
    set(["sides"], [...sides, { name: unusedName("New side", sides), units: [] }]),
    choose(sides.length)
  );
  return [
    h(".sides", sides.map(drawSide)),
    unit && !ui.mustering && drawUnit(context, unit),
    sides[number] && [drawMuster(context, number), drawSideCard(context, number)],
    h(
      ".row.tight",
      addButton("Add a side", addSide, { disabled: sides.length >= stock.limits.sides }),
      h("button", { onclick: () => importArmies(context) }, icon("file"), "Import armies"),
    ),
  ];
}

/** @param {EditorContext} context */
export function board(context) {
  const { draft, ui, set } = context;
  const [view, unit] = [sketch(draft), selected(context)];
  if (!draft.sides?.[ui.mustering?.side]) ui.mustering = null;
  function onTap(at) {
    const there = view.units.find((each) => each.at === at);
    if (there)
      Object.assign(ui, { unit: there === unit && !ui.mustering ? null : there.path, mustering: null });
    else if (ui.mustering) place(context, ui.mustering.side, ui.mustering.entry, at);
    else if (unit) set([...unit.path, "at"], at);
  }
  const stages = (unit && stagesOf(context.bind(...unit.path, "orders").value)) || [];
  const goals = stages
    .map(({ at, unit: quarry }) => at ?? (quarry && among(view.units, quarry)?.at))
    .filter((at) => view.map.has(at));
  const done = h("button.small", { onclick: () => (ui.mustering = null) }, "Done");
  const caption = ui.mustering
    ? [h("span", `Each tap on a free hex places ${ui.mustering.entry.name}.`), done]
    : unit
      ? `Tap a free hex to move ${unit.name}.`
      : "Tap a unit to move or change it.";
  return {
    onTap,
    caption,
    chosen: { units: [unit?.name] },
    marks: (geometry) => lit(geometry, [...new Set(goals)], "target"),
  };
}

/** @param {EditorContext} context @param {string} key */
export function onKey(context, key) {
  const unit = selected(context);
  const job = unit && { delete: remove, backspace: remove, c: copy }[key];
  job?.(context, unit);
  return Boolean(job);
}

function drawMuster(context, number) {
  const { draft, ui } = context;
  const view = sketch(draft);
  const drawType = ({ name }) => {
    const isChosen = ui.mustering?.type === name;
    const muster = () =>
      Object.assign(ui, {
        unit: null,
        mustering: isChosen
          ? null
          : { side: number, type: name, entry: { name: labelled(name), type: name } },
      });
    return h(
      "button.chip",
      { "aria-pressed": isChosen, "aria-label": `Muster ${name}`, onclick: muster },
      counter(view, { ...looksOf(draft, { type: name }), side: number + 1 }),
      labelled(name),
    );
  };
  const drawChip = (unit) => {
    const choose = () => (
      Object.assign(ui, { unit: unit.path, mustering: null }),
      unit.at && ui.board.camera.reveal(view.map.geometry.centre(unit.at))
    );
    return h(
      "button.chip",
      { "aria-pressed": unit === selected(context), onclick: choose },
      counter(view, unit),
      unit.name,
      faultsIn(context, unit.path).length > 0 && h("span.fault", icon("warning")),
    );
  };
  const units = view.units.filter(({ path }) => path[1] === number);
  return [
    section(
      "Muster",
      h("small", "Choose a type, then tap the map."),
      h(
        ".chips",
        withStock(draft, "unit_types").map(drawType),
        h("button.chip.add", { onclick: () => (ui.tab = "troops") }, icon("add"), "Your own type"),
      ),
    ),
    units.length > 0 && section("On the field", h(".chips", units.map(drawChip))),
  ];
}

function drawSideCard(context, number) {
  const { draft } = context;
  const bind = (part) => context.bind("sides", number, part);
  const side = draft.sides[number];
  const others = draft.sides.filter((each) => each !== side);
  const namesUs = others.filter(({ allies }) =>
    [allies ?? []].flat().some((name) => isSame(name, side.name)),
  );
  return section(
    "The side",
    h(
      ".row.bottom",
      nameField(context, ["sides", number], "side", others, "Name of the side"),
      check("The party's side", bind("party")),
    ),
    check("The garrison: the ramparts are its own", bind("garrison")),
    colorChips("Colour", bind("color"), sketch(draft).sides[number].color),
    (others.length > 1 || side.allies) &&
      wordChips(
        "Allies",
        bind("allies"),
        others.map(({ name }) => name),
        { fixed: namesUs.map(({ name }) => name) },
      ),
    area("Your notes on the side", bind("notes")),
    h(
      "button",
      { onclick: () => removeWith(context, withoutSide(draft, number)) },
      icon("trash"),
      `Remove ${side.name}`,
    ),
  );
}

async function importArmies({ ui }) {
  const merge = (part, isReplacing) => withArmies(ui.context.draft, part, isReplacing);
  const imported = await openImport({ want: "army", merge, replacing: "Replace the units that are there" });
  if (imported) ui.context.set([], imported.draft);
}
