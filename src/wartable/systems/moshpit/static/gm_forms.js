/** The GM's forms during a Moshpit. */

import { h } from "../../lib/dom.js";
import { bindTo, field, listEditor, numberField, openForm } from "../../lib/forms.js";
import { commandLimits } from "../../lib/limits.js";
import { count } from "../../lib/words.js";
import { inBrief } from "./odds.js";
import { ENDINGS } from "./parts.js";
import { houseRuleFields, roadField } from "./rules.js";
/** @import { GmContext } from "../../lib/types.js" */

/** @param {GmContext} context */
export function newObjective({ view, send, lookup }) {
  const isThrough = view.phase === "through";
  const odds = isThrough ? {} : (lookup("forecast").value?.new_objective ?? {});
  const opener = (entry, index) => [
    field(`Opener ${index + 1}`, bindTo(entry, "name"), {
      bare: true,
      required: true,
      fallback: "Who is in the way?",
    }),
    roadField(`Road of opener ${index + 1}`, bindTo(entry, "road")),
  ];
  const cost = ({ cleared, rounds }) =>
    `The party gives up ${count(cleared, "cleared encounter")} and ${count(rounds, "round")}, and starts again with an opening fight.`;
  openForm(isThrough ? "Press on" : "Change objective", {
    limits: commandLimits("moshpit", "new_objective"),
    values: { openers: [{}, {}] },
    button: "Set out",
    fields: (bind, values) => [
      field("The new objective", bind("objective"), { required: true }),
      view.gives_up && h("p.banner", cost(view.gives_up)),
      !values.hasOwn &&
        h(
          "ul.plain",
          Object.entries(odds).map(([name, figures]) => h("li", name, h("small", ` · ${inBrief(figures)}`))),
        ),
      field("Offer other openers", bind("hasOwn"), { kind: "check" }),
      values.hasOwn && listEditor(bind("openers"), { noun: "opener", row: opener, blank: () => ({}) }),
      numberField("New deadline", bind("deadline"), {
        min: view.round + 1,
        fallback: (!isThrough && view.deadline) || "None",
        hint: `The clock runs on from ${view.round}.`,
      }),
    ],
    submit: ({ objective, deadline, hasOwn, openers }) =>
      send({
        do: isThrough ? "press_on" : "new_objective",
        objective,
        deadline,
        openers: hasOwn ? openers : undefined,
      }),
  });
}

/** @param {GmContext} context */
export function adjust({ view, send }) {
  const { encounters_left, round, next_modifier: modifier, objective } = view;
  openForm("Overrule", {
    limits: commandLimits("moshpit", "adjust"),
    values: { encounters_left, round, modifier, objective },
    fields: (bind) => [
      h(
        ".switches",
        encounters_left !== null &&
          numberField("Encounters left", bind("encounters_left"), { required: true }),
        numberField("Rounds gone", bind("round"), { required: true }),
        view.phase === "between" && numberField("Next modifier", bind("modifier"), { required: true }),
      ),
      field("The objective, in other words", bind("objective"), { required: true }),
      h("small", "To choose the encounter yourself, tap its row in the table."),
    ],
    submit: (_, changed) => send({ do: "adjust", ...changed }),
  });
}

/** @param {GmContext} context */
export function houseRules({ view, send }) {
  openForm("House rules", {
    limits: commandLimits("moshpit", "set_house_rules"),
    values: view.house_rules,
    fields: houseRuleFields,
    submit: (values) =>
      send({
        do: "set_house_rules",
        ...values,
        deadline: values.deadline ?? "none",
        stray_fire: values.stray_fire ?? "none",
        round_divisor: values.round_divisor ?? 1,
      }),
  });
}

/** @param {GmContext} context */
export function makeUp({ send }) {
  openForm("Make up an encounter", {
    limits: commandLimits("moshpit", "meet"),
    button: "They meet it",
    fields: (bind) => [
      field("What they meet", bind("name"), {
        required: true,
        hint: "Dice in it are rolled: 2d4 deserters.",
      }),
      field("It is an event, and takes one round", bind("event"), { kind: "check" }),
    ],
    submit: (values) => send({ do: "meet", ...values }),
  });
}

/** @param {GmContext} context @param {number | string} [typedRounds] */
export function endInFull({ view, send }, typedRounds) {
  const { encounter, stray_die: die, coin } = view;
  openForm("End the encounter", {
    limits: commandLimits("moshpit", "end_encounter"),
    values: { rounds: typedRounds ?? encounter.round, how: "defeated" },
    button: "End it",
    fields: (bind, { how }) =>
      h(
        ".switches",
        field("How", bind("how"), { choices: ENDINGS }),
        !encounter.event && numberField("Rounds it took", bind("rounds"), { required: true }),
        how === "captured" &&
          numberField(`Ransom, in ${coin}`, bind("ransom"), { fallback: encounter.ransom }),
        die &&
          numberField(`Stray fire, d${die.sides}`, bind("dice"), {
            min: 1,
            max: die.sides,
            fallback: "Roll for me",
          }),
      ),
    submit: ({ ransom, ...values }) =>
      send({ do: "end_encounter", ...values, ransom: values.how === "captured" ? ransom : undefined }),
  });
}

/** @param {GmContext} context */
export function setNumbers({ view, send }) {
  const { name, dice } = view.encounter;
  openForm(name, {
    limits: commandLimits("moshpit", "set_numbers", "totals"),
    fields: (bind) =>
      h(
        ".switches",
        dice.map(({ written }, index) => numberField(written, bind(index), { required: true })),
      ),
    submit: (values) => send({ do: "set_numbers", totals: dice.map((_, index) => values[index]) }),
  });
}

/** @param {object} context @param {object} [prisoner] none, for a new one */
export function editPrisoner({ view, send }, prisoner) {
  openForm(prisoner ? "A prisoner" : "Add a prisoner", {
    limits: commandLimits("moshpit", "change_prisoner"),
    values: prisoner,
    fields: (bind) => [
      field("Name", bind("name"), { required: true }),
      h(
        ".switches",
        numberField(`Ransom, in ${view.coin}`, bind("ransom")),
        prisoner && field("Status", bind("status")),
      ),
    ],
    submit: (values) =>
      send({ do: prisoner ? "change_prisoner" : "add_prisoner", ...values, ransom: values.ransom ?? 0 }),
  });
}

/** @param {GmContext} context */
export function addPc({ send }) {
  openForm("Add a PC", {
    limits: commandLimits("moshpit", "set_pc"),
    size: "small",
    fields: (bind) => field("Name", bind("who"), { required: true }),
    submit: (values) => send({ do: "set_pc", ...values }),
  });
}
