/** The editor's list of objectives, with their opposition. */

import { h } from "../../lib/dom.js";
import { field, listEditor, numberField, openForm } from "../../lib/forms.js";
import { iconButton } from "../../lib/icons.js";
import { freshName } from "../../lib/words.js";
import { everyAlly, ROSTERS } from "./editor_rosters.js";
import { linesField, objectiveFields, tidied } from "./forms.js";
/** @import { EditorContext } from "../../lib/types.js" */

/** The draft's rosters and inner battles, with the objective `was` renamed `now`, or forgotten if that is `undefined`. */
function following(draft, was, now) {
  const isIt = (name) => name && name.toLowerCase() === was?.toLowerCase();
  const renamed = (names) => names?.map((name) => (isIt(name) ? now : name)).filter(Boolean);
  const follow = (unit) =>
    tidied({
      ...unit,
      team: isIt(unit.team) ? now : unit.team,
      tied_to: renamed(unit.tied_to),
      barred_from: renamed(unit.barred_from),
    });
  const inner = draft.inner_battles?.map((each) => (isIt(each.name) ? { ...each, name: now } : each));
  return {
    ...Object.fromEntries(ROSTERS.filter((key) => draft[key]).map((key) => [key, draft[key].map(follow)])),
    ...(inner && { inner_battles: inner.filter(({ name }) => name) }),
  };
}

const isNamedElsewhere = (draft, name) =>
  everyAlly(draft)
    .flatMap(({ team, tied_to = [], barred_from = [] }) => [team, ...tied_to, ...barred_from])
    .concat(draft.inner_battles?.map((each) => each.name))
    .some((each) => each && each.toLowerCase() === name?.toLowerCase());

/** @param {EditorContext} context */
export function objectivesEditor(context) {
  const { draft, bind, set } = context;
  function setList(objectives) {
    const gone = draft.objectives?.find((each) => !objectives.includes(each));
    set([], { ...draft, objectives, ...(gone && following(draft, gone.name)) });
  }
  return listEditor(
    { ...bind("objectives"), set: setList },
    {
      noun: "objective",
      ordered: true,
      blank: () => ({ name: freshName("Objective", draft.objectives), threshold: 3 }),
      row: (objective, index) => objectiveRow(context, objective, index),
    },
  );
}

function objectiveRow({ draft, bind, set, ui }, objective, index) {
  const at = (...path) => bind("objectives", index, ...path);
  const foes = objective.opposition ?? [];
  const total = foes.reduce((sum, { cp = 1 }) => sum + cp, 0);

  // Teams and ties follow from the name as it was before the typing began: on the way it may be empty, or another's.
  function rename(name) {
    const before = ui.beforeRenaming ?? draft;
    const was = before.objectives[index].name;
    if (isNamedElsewhere(before, was))
      set([], {
        ...draft,
        ...following(before, was, name),
        objectives: draft.objectives.with(index, { ...objective, name }),
      });
    else at("name").set(name);
  }
  const setFoes = (opposition) =>
    at().set(tidied({ ...objective, opposition, threshold: opposition.length ? undefined : total }));
  const more = () =>
    openForm(objective.name ?? "Objective", {
      values: objective,
      fields: (inner) => [
        objectiveFields(inner),
        linesField(
          "What may go wrong here, one to a line",
          inner("setbacks"),
          "{a} becomes one of the team.",
        ),
      ],
      submit: (values) => (at().set(tidied(values)), true),
    });
  const foeRow = (_, foe) => [
    field(`Opponent ${foe + 1} at objective ${index + 1}`, at("opposition", foe, "name"), { bare: true }),
    numberField(`CP of opponent ${foe + 1} at objective ${index + 1}`, at("opposition", foe, "cp"), {
      min: 0,
      bare: true,
      fallback: 1,
    }),
  ];
  const addFoe = () =>
    setFoes([
      ...foes,
      { name: freshName("Opponent", foes), cp: foes.length ? 1 : (objective.threshold ?? 1) },
    ]);
  const labels = (label) => ({ bare: index > 0, "aria-label": `${label} of objective ${index + 1}` });
  return [
    field(
      "Name",
      { ...at("name"), set: rename },
      {
        ...labels("Name"),
        onfocus: () => (ui.beforeRenaming = draft),
        onblur: () => (ui.beforeRenaming = null),
      },
    ),
    numberField("Threshold", foes.length ? { value: total } : at("threshold"), {
      min: 0,
      ...labels("Threshold"),
      disabled: foes.length > 0,
    }),
    numberField("Worth", at("worth"), { min: 0, ...labels("Worth"), fallback: 1, step: "any" }),
    h(
      ".cp-row-tools",
      h(
        "button",
        { onclick: addFoe, "aria-label": `Add an opponent at objective ${index + 1}` },
        "+ Opponent",
      ),
      iconButton("edit", `More about objective ${index + 1}`, more),
    ),
    foes.length > 0 &&
      h(".cp-foes", listEditor({ ...at("opposition"), set: setFoes }, { noun: "opponent", row: foeRow })),
  ];
}
