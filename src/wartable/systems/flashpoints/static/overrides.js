/** The forms with which the GM outranks the rules. */

import { h } from "../../lib/dom.js";
import { field, named, openForm } from "../../lib/forms.js";
import { commandLimits } from "../../lib/limits.js";
import { openMenu } from "../../lib/overlays.js";
import { labelled } from "../../lib/words.js";
import { LOADS, houseRuleFields } from "./fields.js";
/** @import { GmContext } from "../../lib/types.js" */

const sideNames = (view) => named(view.sides.map(({ name }) => name));
const isEmpty = (changed) => !Object.keys(changed).length;

/** A type's own abilities are ticked, and stay so. */
function abilityFields({ extra }, { value = [], set }, own = []) {
  const box = (name) => {
    const binding = {
      value: value.includes(name) || own.includes(name),
      set: (has) => set(has ? [...value, name] : value.filter((each) => each !== name)),
    };
    return field(name, binding, { kind: "check", title: extra.abilities[name], disabled: own.includes(name) });
  };
  return h(".abilities", { role: "group", "aria-label": "Abilities" }, Object.keys(extra.abilities).map(box));
}

/** @param {GmContext} context @param {object} unit */
export function editUnit(context, unit) {
  const { name, side, status, at, power, speed, abilities, hidden } = unit;
  return openForm(name, {
    limits: commandLimits("flashpoints", "set_unit"),
    values: { side, status, at, power: power || undefined, speed, abilities, hidden },
    fields: (bind) => [
      h(
        ".row",
        field("Power", bind("power"), { kind: "number", fallback: power || null }),
        field("Speed", bind("speed"), { kind: "number", fallback: speed }),
        field("Hex", bind("at"), { fallback: at }),
      ),
      h(
        ".row",
        field("Side", bind("side"), { choices: sideNames(context.view) }),
        field("Status", bind("status")),
      ),
      abilityFields(context, bind("abilities")),
      field("Hidden from the players", bind("hidden"), { kind: "check" }),
    ],
    submit: (_, changed) => isEmpty(changed) || context.send({ do: "set_unit", who: name, ...changed }),
  });
}

/** @param {GmContext} context @param {string} at */
export async function addUnit(context, at) {
  const { types } = await context.ask("choices");
  return openForm(`Reinforcements at ${at}`, {
    limits: commandLimits("flashpoints", "add_unit"),
    values: { side: context.view.sides[0].name, type: types[0].name },
    button: "Add",
    fields: (bind, values) => {
      const type = types.find(({ name }) => name === values.type);
      return [
        h(
          ".row",
          field("Name", bind("name"), { required: true }),
          field("Side", bind("side"), { choices: sideNames(context.view) }),
        ),
        h(
          ".row",
          field("Type", bind("type"), { choices: { ...named(types.map(({ name }) => name)), "": "none" } }),
          field("Power", bind("power"), { kind: "number", fallback: type?.power }),
          field("Speed", bind("speed"), { kind: "number", fallback: type?.speed }),
        ),
        abilityFields(context, bind("abilities"), type?.abilities),
        field("Hidden from the players", bind("hidden"), { kind: "check" }),
      ];
    },
    submit: (values) => context.send({ do: "add_unit", at, ...values }),
  });
}

/** @param {GmContext} context @param {object} pc */
export function editPc(context, { name, load, down, abilities }) {
  return openForm(name, {
    limits: commandLimits("flashpoints", "set_pc"),
    values: { load, down, abilities },
    fields: (bind) => [
      field("Load", bind("load"), { choices: LOADS }),
      field("Down", bind("down"), { kind: "check" }),
      abilityFields(context, bind("abilities")),
    ],
    submit: (_, changed) => isEmpty(changed) || context.send({ do: "set_pc", who: name, ...changed }),
  });
}

/** @param {GmContext} context @param {string} at */
export async function changeTerrain({ ask, send }, at) {
  const entry = ([terrain, effects]) => ({
    label: labelled(terrain),
    hint: effects,
    run: () => send({ do: "set_terrain", at, terrain }),
  });
  return openMenu(`${at} becomes`, Object.entries((await ask("choices")).terrain).map(entry));
}

/**
 * @param {GmContext} context
 * @param {string[]} units those whose die it may be
 * @param {string[]} [combat] without it, the change holds in all this turn's combats
 */
export function modifyDie({ send }, units, combat) {
  return openForm(combat ? "Change a die in this combat" : "Change its die this turn", {
    limits: commandLimits("flashpoints", "modify"),
    values: { who: units[0], by: 2 },
    fields: (bind) => [
      h(
        ".row",
        field("Unit", bind("who"), { choices: named(units) }),
        field("By", bind("by"), { kind: "number", required: true }),
      ),
      field("Why", bind("reason"), { placeholder: "a stirring speech", hint: "The players see this." }),
    ],
    submit: (values) => send({ do: "modify", combat, ...values }),
  });
}

/** For the battle's menu. @param {GmContext} context */
export function overrideEntries(context) {
  const { view, send, ui } = context;
  const addPc = (at) =>
    openForm(`A PC arrives at ${at}`, {
      limits: commandLimits("flashpoints", "add_pc"),
      button: "Add",
      fields: (bind) =>
        h(
          ".row",
          field("Name", bind("name"), { required: true }),
          field("Load", bind("load"), { choices: LOADS }),
        ),
      submit: (values) => send({ do: "add_pc", at, ...values }),
    });
  const changeRules = () =>
    openForm("House rules", {
      limits: commandLimits("flashpoints", "set_rules"),
      values: { ...view.house_rules, turn_limit: view.turn_limit },
      fields: (bind) => [
        houseRuleFields(bind),
        field("Turn limit", bind("turn_limit"), { kind: "number", required: true }),
      ],
      submit: (values, changed) =>
        isEmpty(changed) || send({ do: "set_rules", ...changed, largest_die: values.largest_die ?? "none" }),
    });
  const ending = (winners) => ({
    label: winners.length ? `Victory to ${winners[0]}` : "Undecided",
    run: () => send({ do: "call", winners }),
  });
  return [
    {
      label: "Bring on reinforcements",
      run: () => ui.chosen.pick("Tap where they arrive.", (hex) => addUnit(context, hex)),
    },
    { label: "Add a PC", run: () => ui.chosen.pick("Tap where the PC arrives.", addPc) },
    { label: "House rules", run: changeRules },
    {
      label: "Call the battle",
      run: () => openMenu("How does it end?", [...view.sides.map(({ name }) => [name]), []].map(ending)),
    },
  ];
}
