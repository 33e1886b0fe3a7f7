/** The start step: look the battle over, and bring and place the party. */

import { h } from "../../../lib/dom.js";
import { field } from "../../../lib/forms.js";
import { iconButton } from "../../../lib/icons.js";
import { secretNote } from "../../../lib/secrets.js";
import { partyEditor } from "../../../pages/party.js";
import { LOADS } from "../fields.js";
import { sketch } from "./sketch.js";
/** @import { EditorContext } from "../../../lib/types.js" */

export const title = "Party";

/** @param {EditorContext} context */
export function panel(context) {
  const { draft, ui, bind } = context;
  const side = Math.max(draft.sides?.findIndex(({ party }) => party) ?? 0, 0) + 1;
  const start = draft.party?.[0]?.at ?? sketch(draft).units.find((unit) => unit.side === side && !unit.structure)?.at ?? undefined;
  const more = (index) => [
    field(`Load of PC ${index + 1}`, bind("party", index, "load"), { choices: LOADS, bare: true }),
    iconButton("point", `Place PC ${index + 1}`, () => (ui.placing = ui.placing === index ? null : index), {
      "aria-pressed": ui.placing === index,
    }),
  ];
  return [
    draft.pitch && h("p.read-aloud", draft.pitch),
    h(
      "section.card.party-editor",
      h("h2", "The party"),
      !draft.party?.length && h("small", "Name each player's character, then tap the hex where they start."),
      partyEditor(context, { more, entry: ({ name, load }) => ({ name, load, at: start }) }),
    ),
    secretNote("Without the party", draft.without_the_party),
    secretNote("Notes", draft.notes),
  ];
}

/** @param {EditorContext} context */
export function board({ draft, ui, set }) {
  const party = draft.party ?? [];
  function onTap(at, piece) {
    if (piece?.pc && ui.placing == null)
      return (ui.placing = party.findIndex(({ name }) => name === piece.pc));
    if (party.length)
      set(
        ["party"],
        party.map((pc, index) => ((ui.placing ?? index) === index ? { ...pc, at } : pc)),
      );
    ui.placing = null;
  }
  const placing = party[ui.placing]?.name;
  return {
    onTap,
    chosen: { pcs: [placing] },
    caption: party.length > 0 && `Tap a hex to start ${placing ?? "the whole party"} there.`,
  };
}
