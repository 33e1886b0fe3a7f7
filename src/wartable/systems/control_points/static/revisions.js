/** The dialogs in which the GM outranks the scenario. */

import { h } from "../../lib/dom.js";
import { field, openForm, segmented } from "../../lib/forms.js";
import { commandLimits } from "../../lib/limits.js";
import { openMenu } from "../../lib/overlays.js";
import { labelled, oneLine } from "../../lib/words.js";
import { cardFields, dieField, objectiveFields } from "./forms.js";
/** @import { GmContext } from "../../lib/types.js" */

const number = { kind: "number", required: true };
const namesIn = (view) => view.objectives.map(({ name }) => name);

/** A command leaves alone what it does not give, so an emptied field is sent as empty text. */
const emptied = (changed) =>
  Object.fromEntries(Object.entries(changed).map(([key, value]) => [key, value ?? ""]));

/** @param {GmContext} context @param {object} unit */
export function reviseAlly({ view, ui, send }, unit) {
  openForm(unit.name, {
    limits: commandLimits("control-points", "revise_ally"),
    values: unit,
    fields: (bind) => [
      h(".row.top", field("Name", bind("name"), { required: true }), field("CP", bind("cp"), number)),
      cardFields(bind, namesIn(view)),
    ],
    submit: async ({ name }, changed) =>
      (await send({ do: "revise_ally", who: unit.name, ...emptied(changed) })) && (ui.chosen = oneLine(name)),
  });
}

/** @param {GmContext} context @param {object} unit */
export function sendAnyway({ view, send }, unit) {
  const places = view.objectives.filter(({ name, result }) => !result && name !== unit.team);
  const to = (name, label = name) => ({ label, run: () => send({ do: "send", who: unit.name, to: name }) });
  openMenu(`Send ${unit.name}`, [
    ...places.map(({ name }) => to(name)),
    unit.team && to(null, "Out of the team"),
  ]);
}

const terms = (bind) =>
  h(
    ".row.top",
    field("Threshold", bind("threshold"), number),
    field("Worth", bind("worth"), { ...number, step: "any" }),
  );

/** @param {GmContext} context */
export function addObjective({ send }) {
  openForm("A new objective", {
    limits: commandLimits("control-points", "add_objective"),
    values: { threshold: 3, worth: 1 },
    fields: (bind) => [field("Name", bind("name"), { required: true }), terms(bind), objectiveFields(bind)],
    submit: (values) => send({ do: "add_objective", ...values }),
    button: "Add it",
  });
}

/** @param {GmContext} context */
export function announce({ view, send }) {
  openForm("The die and the thresholds", {
    limits: commandLimits("control-points", "announce"),
    values: { die: view.die.written, thresholds: view.thresholds },
    fields: (bind) => [dieField(bind("die")), segmented("Thresholds", bind("thresholds"))],
    submit: ({ die = "d6", thresholds }) => send({ do: "announce", die, thresholds }),
    button: "Announce",
  });
}

/** @param {GmContext} context @param {object} objective */
export function objectiveMenu({ view, send }, objective) {
  const tell = (verb, fields) => send({ do: verb, objective: objective.name, ...fields });
  const bonus = () =>
    openForm(`A bonus at ${objective.name}`, {
      limits: commandLimits("control-points", "give_bonus"),
      values: { cp: 1 },
      fields: (bind) =>
        h(
          ".row.top",
          field("CP", bind("cp"), { kind: "number", required: true }),
          field("What for", bind("why"), { fallback: "A good speech" }),
        ),
      submit: (values) => tell("give_bonus", values),
      button: "Give it",
    });
  const revise = () =>
    openForm(objective.name, {
      limits: commandLimits("control-points", "revise_objective"),
      values: {
        ...objective,
        hint: undefined,
        die: objective.die.words === view.die.words ? undefined : objective.die.written,
      },
      fields: (bind) => [terms(bind), objectiveFields(bind)],
      submit: (_, changed) =>
        tell("revise_objective", {
          ...emptied(changed),
          ...("die" in changed && { die: changed.die ?? view.die.written }),
        }),
    });
  const settle = () =>
    openMenu(
      `Settle ${objective.name}`,
      commandLimits("control-points", "settle", "result").options.choices.map((result) => ({
        label: labelled(result),
        run: () => tell("settle", { result }),
      })),
    );
  openMenu(objective.name, [
    { label: "Give a bonus", hint: "Or a penalty, with a minus sign.", run: bonus },
    { label: "Revise it", hint: "Its threshold, worth, die or words.", run: revise },
    view.phase === "revealing" && {
      label: "Just say how it went",
      hint: "Settle it without the die.",
      run: settle,
    },
    { label: "Call it off", run: () => tell("drop_objective") },
  ]);
}
