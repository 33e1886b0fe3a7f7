/** The Troops tab: the GM's own unit types, and abilities built from their parts. */

import { call, lookups } from "../../../lib/api.js";
import { h } from "../../../lib/dom.js";
import { field, numberField } from "../../../lib/forms.js";
import { openMenu } from "../../../lib/overlays.js";
import { labelled } from "../../../lib/words.js";
import { counter } from "../pieces.js";
import {
  addButton,
  addOpen,
  area,
  check,
  drawFaults,
  fold,
  nameField,
  removeAt,
  section,
  wordChips,
  wordsField,
} from "./controls.js";
import { looksOf, sketch } from "./sketch.js";
import { legendOf, stock, unusedName, withStock } from "./stock.js";
/** @import { EditorContext } from "../../../lib/types.js" */

export const title = "Troops";
const lookup = lookups();
const heading = (name, words) => h("span.side-facts", h("strong", name), h("small", words));
const typeWords = ({ power, speed, abilities }) =>
  [`Power ${power ?? "?"}`, `speed ${speed ?? "?"}`, abilities ?? []].flat().join(", ");

/** @param {EditorContext} context */
export function panel(context) {
  const { draft } = context;
  const abilities = draft.abilities ?? [];
  const words =
    lookup("words", JSON.stringify(abilities), () =>
      call("POST", "/app/flashpoints/abilities", { abilities }),
    ).value ?? [];
  return [
    section(
      "Your unit types",
      (draft.unit_types ?? []).map((type, index) => drawType(context, type, ["unit_types", index])),
      addButton("Add a unit type", () =>
        start(context, "unit_types", { name: "New type", power: 6, speed: 2 }, typeWords),
      ),
    ),
    section(
      "Your abilities",
      abilities.map((ability, index) => drawAbility(context, ability, ["abilities", index], words[index])),
      addButton("Add an ability", () =>
        start(context, "abilities", { name: "New ability" }, ({ name }) => stock.ability_words[name]),
      ),
    ),
    section(
      "The stock abilities",
      h(
        "dl.facts.stock-words",
        Object.entries(stock.ability_words).map(([name, does]) => [h("dt", name), h("dd", does)]),
      ),
    ),
  ];
}

/** From nothing, or from a copy of a stock one. */
function start(context, key, blank, describe) {
  const add = (entry) =>
    addOpen(context, [key], { ...entry, name: unusedName(entry.name, withStock(context.draft, key)) });
  const like = (entry) => ({
    label: `Like ${labelled(entry.name)}`,
    hint: describe(entry),
    run: () => add(entry),
  });
  return openMenu("Start from", [{ label: "Nothing", run: () => add(blank) }, ...stock[key].map(like)]);
}

function drawType(context, type, path) {
  const { draft } = context;
  const [view, looks] = [sketch(draft), looksOf(draft, type)];
  const bind = (part) => ({ ...context.bind(...path, part), fault: undefined });
  const body = () => [
    h(
      ".row.top",
      nameField(context, path, "unit type", withStock(draft, "unit_types")),
      numberField("Power", bind("power"), { step: 2 }),
      numberField("Speed", bind("speed")),
    ),
    drawFaults(context, path),
    wordChips(
      "Abilities",
      bind("abilities"),
      withStock(draft, "abilities").map(({ name }) => name),
    ),
    h(
      ".row",
      field("Emblem", bind("emblem"), { fallback: looks.emblem }),
      wordsField("Tags", bind("tags"), { placeholder: "cavalry, undead" }),
    ),
    area("Your notes", bind("notes")),
  ];
  return fold(
    context,
    path,
    [view.sides.length > 0 && counter(view, { ...looks, side: 1 }), heading(type.name, typeWords(type))],
    body,
    () => removeAt(context, path),
  );
}

function drawAbility(context, ability, path, words) {
  const { draft } = context;
  const bind = (part) => ({ ...context.bind(...path, part), fault: undefined });
  const when = (part) => ({
    value: ability.when?.[part],
    limits: context.bind(...path, "when", part).limits,
    set: (value, now = { ...ability.when, [part]: value }) =>
      bind("when").set(Object.values(now).some(Boolean) ? now : undefined),
  });
  const kinds = (entries) => entries.flatMap(({ name, tags }) => [name, tags ?? []].flat());
  function body() {
    const terrain = Object.values(legendOf(draft.map)).filter(({ hole }) => !hole);
    const barriers = ["any", "rampart", ...kinds(terrain.filter((each) => each.impassable || each.fortified))];
    const troops = [
      ...kinds(withStock(draft, "unit_types")),
      "structure",
      ...(draft.sides ?? []).flatMap(({ units = [] }) => units.flatMap(({ tags }) => tags ?? [])),
    ];
    const part = (label, isUsed, ...fields) =>
      h(
        "details",
        { ref: (element) => (element.open = Boolean(isUsed)) },
        h("summary", label),
        h(".stack", fields),
      );
    return [
      nameField(context, path, "ability", withStock(draft, "abilities")),
      drawFaults(context, path),
      h(
        ".row.top.parts",
        numberField("Adds to its die", bind("power"), { step: 2 }),
        numberField("Loser loses", bind("inflicts"), { step: 2, fallback: 2 }),
        numberField("Gains by a kill", bind("gain"), { step: 2 }),
        numberField("Shoots as far as", bind("range")),
      ),
      part(
        "When the die, the loss and the gain apply",
        ability.when,
        field("In", when("combat"), { choices: { "": "any combat", melee: "melee", shooting: "shooting" } }),
        wordChips("Only against", when("against"), troops),
        wordChips("Never against", when("not_against"), troops),
        wordChips("Only when on", when("standing_on"), kinds(terrain)),
        wordChips("Only when the enemy is on", when("enemy_on"), kinds(terrain)),
      ),
      part(
        "Movement",
        ability.extra_move || ability.crosses || ability.climbs || ability.strides || ability.advance,
        h(
          ".row.bottom",
          numberField("More hexes", bind("extra_move")),
          check("Only in a straight line", bind("straight_line")),
        ),
        wordChips("Crosses", bind("crosses"), barriers),
        wordChips("Climbs onto, which ends its move", bind("climbs"), barriers),
        wordChips("Is not slowed by", bind("strides"), ["any", ...kinds(terrain.filter(({ slow }) => slow))]),
        check("May take the hex of a unit that it destroys", bind("advance")),
      ),
      part(
        "Sieges",
        ability.structure || ability.shoots_structures,
        check("Makes a unit a structure, such as a barricade", bind("structure")),
        check("Can shoot at structures", bind("shoots_structures")),
      ),
      area("Anything else, which you apply by hand", bind("text")),
    ];
  }
  return fold(context, path, heading(ability.name, words || "Does nothing yet."), body, () =>
    removeAt(context, path),
  );
}
