/** The editor's lists of allies: those on the table, and those that the GM expects. */

import { openImport } from "../../importing/dialog.js";
import { h } from "../../lib/dom.js";
import { field, listEditor, numberField, openForm, segmented } from "../../lib/forms.js";
import { iconButton } from "../../lib/icons.js";
import { toast } from "../../lib/overlays.js";
import { count, freshName, isSameName, labelled, listing } from "../../lib/words.js";
import { limitsOf } from "./cards.js";
import { cardFields, teamField, tidied } from "./forms.js";
/** @import { EditorContext } from "../../lib/types.js" */

export const ROSTERS = ["roster", "expected_roster"];
/** @param {object} draft */
export const everyAlly = (draft) => ROSTERS.flatMap((key) => draft[key] ?? []);

/** @param {EditorContext} context @param {string} key @param {string} noun */
export function rosterEditor(context, key, noun) {
  const { draft, bind } = context;
  const objectives = (draft.objectives ?? []).map(({ name }) => name).filter(Boolean);
  function row(unit, index) {
    const at = (...path) => bind(key, index, ...path);
    const labels = (label) => ({ bare: index > 0, "aria-label": `${label} of ${noun} ${index + 1}` });
    const more = () =>
      openForm(unit.name ?? "Ally", {
        limits: at().limits,
        values: unit,
        fields: (inner) => [
          h(
            ".row.cp-foot",
            segmented("Status", inner("status")),
            key === "roster" && teamField("Pencilled onto", inner("team"), objectives),
          ),
          cardFields(inner, objectives),
        ],
        submit: (values) => (at().set(tidied(values)), true),
      });
    const tags = [
      unit.status !== "available" && unit.status && labelled(unit.status),
      unit.team && `Team: ${unit.team}`,
      limitsOf(unit),
    ].filter(Boolean);
    return [
      field("Name", at("name"), labels("Name")),
      numberField("CP", at("cp"), labels("CP")),
      h(".cp-wide", field("A line about them", at("about"), labels("Line"))),
      h(".cp-row-tools", iconButton("edit", `More about ${noun} ${index + 1}`, more)),
      tags.length > 0 &&
        h(
          ".cp-tags",
          tags.map((tag) => h("span.tag", tag)),
        ),
    ];
  }
  return [
    listEditor(bind(key), {
      noun,
      row,
      blank: () => ({ name: freshName("Ally", everyAlly(draft)) }),
    }),
    key === "roster" && h(".row", h("button", { onclick: () => importRoster(context) }, "Import a roster")),
  ];
}

/** Adds the allies that are new, and any objective that they are pencilled onto. @param {EditorContext} context */
async function importRoster({ draft, set }) {
  const without = (list, known) =>
    list.filter(({ name }) => !known.some((each) => isSameName(each.name, name)));
  const names = (list) => listing(list.map(({ name }) => name));
  function merge(part) {
    const allies = without(part.roster, everyAlly(draft));
    const known = without(part.roster, allies);
    const added = without(part.objectives, draft.objectives ?? []).filter(({ name }) =>
      allies.some(({ team }) => isSameName(team, name)),
    );
    const elsewhere = JSON.stringify({ ...draft, objectives: part.objectives });
    const isPlaceholder = ({ name, threshold, ...rest }) =>
      part.placeholders.includes(name) && !Object.values(rest).some(Boolean) && !elsewhere.includes(name);
    const gone = added.length ? without(draft.objectives ?? [], part.objectives).filter(isPlaceholder) : [];
    const objectives = [...without(draft.objectives ?? [], gone), ...added];
    const changes = [
      `The roster gains ${count(allies.length, "ally", "allies")}.`,
      known.length && `Left as they are, since they have cards: ${names(known)}.`,
      added.length && `New objectives, whose thresholds are placeholders: ${names(added)}.`,
      gone.length && `They take the place of ${names(gone)}.`,
    ];
    const roster = [...(draft.roster ?? []), ...allies];
    return { draft: { ...draft, objectives, roster }, changes: changes.filter(Boolean) };
  }
  const imported = await openImport({ want: "roster", merge });
  if (!imported) return;
  set([], imported.draft);
  const added = imported.draft.roster.length - (draft.roster?.length ?? 0);
  const known = imported.part.roster.length - added;
  toast(`Added ${count(added, "ally", "allies")}.${known ? ` ${known} already had a card.` : ""}`);
}
