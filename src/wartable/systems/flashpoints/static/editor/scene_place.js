// @ts-check
/** When a flashpoint comes up: by a roll, or with a unit or at a place; in any combat, or in one kind. */

import { h } from "../../../lib/dom.js";
import { field } from "../../../lib/forms.js";
import { iconButton } from "../../../lib/icons.js";
import { check, listed } from "./controls.js";
import { counterOf, hexesInWords, many, pickButton, pickHexes, pickUnit } from "./event_fields.js";

/** @import { EditorContext, Flashpoint } from "wartable/flashpoints" */
/** @import { Path } from "wartable/frames" */
/** @import { Binding } from "../../../lib/forms.js" */

/** For a row's heading. @param {Partial<Flashpoint>} row */
export const placeInWords = (row) =>
  [
    row.with && `with ${row.with}`,
    many(row.at).length && `at ${hexesInWords(many(row.at))}`,
    row.once && "once",
  ]
    .filter(Boolean)
    .join(", ");

/**
 * @param {EditorContext} context
 * @param {Path} path
 * @param {(now: EditorContext, part: string) => Binding} bind
 * @param {Partial<Flashpoint>} plain the row that is being dressed, if any
 */
export function drawPlace(context, path, bind, plain) {
  const [unit, hexes] = [bind(context, "with"), listed(bind(context, "at"))];
  const [name, at] = [unit.value ?? plain.with, many(hexes.value ?? plain.at)];
  const [unitPath, hexesPath] = ["with", "at"].map((part) => [...path, part]);
  const [tapUnit, tapHexes] = ["Tap the unit whose scene it is.", "Tap the hexes where it is played."];
  const chooseUnit = () => pickUnit(context, unitPath, tapUnit, (now) => bind(now, "with"));
  const chooseHexes = () => pickHexes(context, hexesPath, tapHexes, (now) => listed(bind(now, "at")));
  const kinds = { "": plain.combat ?? "any combat", melee: "melees only", shooting: "shooting only" };
  return h(
    ".sentence",
    { role: "group", "aria-label": "When it comes up" },
    h(
      ".row.order",
      name || at.length ? "Never rolled. It comes" : "It is rolled. Or tie it",
      pickButton(
        context,
        unitPath,
        tapUnit,
        chooseUnit,
        name ? ["with", counterOf(context, name), name] : at.length ? "with a unit" : "to a unit",
      ),
      unit.value && iconButton("close", "Free it from the unit", () => unit.set(undefined)),
      pickButton(
        context,
        hexesPath,
        tapHexes,
        chooseHexes,
        at.length ? `at ${hexesInWords(at)}` : name ? "at a place" : "to a place",
      ),
      hexes.value && iconButton("close", "Free it from the place", () => hexes.set([])),
    ),
    h(
      ".row.order",
      "in",
      field("Kind of combat", bind(context, "combat"), { choices: kinds, bare: true }),
      check("Only once", { ...bind(context, "once"), value: bind(context, "once").value ?? plain.once }),
    ),
  );
}
