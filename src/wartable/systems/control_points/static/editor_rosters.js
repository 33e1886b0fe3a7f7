/** The editor's lists of allies: those on the table, and those that the GM expects. */

import { openImport } from "../../importing/dialog.js";
import { h } from "../../lib/dom.js";
import { field, listEditor, numberField, openForm, segmented } from "../../lib/forms.js";
import { iconButton } from "../../lib/icons.js";
import { toast } from "../../lib/overlays.js";
import { count, freshName, labelled } from "../../lib/words.js";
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
  const imported = await openImport({ want: "roster" });
  if (!imported) return;
  const without = (list, known) =>
    list.filter(({ name }) => !known.some((each) => each.name?.toLowerCase() === name.toLowerCase()));
  const allies = without(imported.draft.roster, everyAlly(draft));
  const objectives = without(imported.draft.objectives, draft.objectives ?? []).filter(({ name }) =>
    allies.some(({ team }) => team === name),
  );
  set([], {
    ...draft,
    objectives: [...(draft.objectives ?? []), ...objectives],
    roster: [...(draft.roster ?? []), ...allies],
  });
  const known = imported.draft.roster.length - allies.length;
  toast(`Added ${count(allies.length, "ally", "allies")}.${known ? ` ${known} already had a card.` : ""}`);
}
