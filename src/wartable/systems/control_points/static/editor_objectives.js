/** The editor's list of objectives, with their opposition. */

import { h } from "../../lib/dom.js";
import { field, listEditor, numberField, openForm, renameField } from "../../lib/forms.js";
import { iconButton } from "../../lib/icons.js";
import { freshName, isSameName } from "../../lib/words.js";
import { ROSTERS } from "./editor_rosters.js";
import { linesField, objectiveFields, tidied } from "./forms.js";
/** @import { EditorContext } from "../../lib/types.js" */

/** The draft's rosters and inner battles, with the objective `was` renamed `now`, or forgotten if that is `undefined`. */
function following(draft, was, now) {
  // While two have one name, which is a fault, what names it goes on meaning the other.
  if (draft.objectives.filter(({ name }) => isSameName(name, was)).length > 1) return {};
  const isIt = (name) => isSameName(name, was);
  function renamed(names) {
    if (!names?.some(isIt)) return names;
    const left = names.map((name) => (isIt(name) ? now : name)).filter(Boolean);
    return left.length ? left : undefined;
  }
  const follow = (unit) => ({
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

function objectiveRow({ draft, bind, set }, objective, index) {
  const at = (...path) => bind("objectives", index, ...path);
  const foes = objective.opposition ?? [];
  const total = foes.reduce((sum, { cp = 1 }) => sum + cp, 0);

  const rename = (name) =>
    set([], {
      ...draft,
      ...following(draft, objective.name, name),
      objectives: draft.objectives.with(index, { ...objective, name }),
    });
  const isTaken = (name) =>
    draft.objectives.some((each) => each !== objective && isSameName(each.name, name));
  const setFoes = (opposition) =>
    at().set(tidied({ ...objective, opposition, threshold: opposition.length ? undefined : total }));
  const more = () =>
    openForm(objective.name ?? "Objective", {
      limits: at().limits,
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
      bare: true,
    }),
  ];
  const addFoe = () =>
    setFoes([
      ...foes,
      { name: freshName("Opponent", foes), cp: foes.length ? 1 : (objective.threshold ?? 1) },
    ]);
  const labels = (label) => ({ bare: index > 0, "aria-label": `${label} of objective ${index + 1}` });
  return [
    renameField("Name", { ...at("name"), set: rename }, isTaken, labels("Name")),
    numberField("Threshold", foes.length ? { value: total } : at("threshold"), {
      ...labels("Threshold"),
      disabled: foes.length > 0,
    }),
    numberField("Worth", at("worth"), { ...labels("Worth"), step: "any" }),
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
