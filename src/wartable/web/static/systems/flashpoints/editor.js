/** The start step: look the battle over, bring and place the party, and choose house rules. */

import { h } from "../../lib/dom.js";
import { field, segmented, bindTo } from "../../lib/forms.js";
import { iconButton } from "../../lib/icons.js";
import { partyEditor } from "../../pages/party.js";
import { Board } from "./board.js";
import { LOADS, houseRuleFields } from "./fields.js";
import { drawPieces, occupied } from "./pieces.js";

const TABS = { party: drawParty, rules: (context) => houseRuleFields((key) => context.bind("house_rules", key)) };

export function bar({ ui }) {
  ui.tab ??= "party";
  return segmented("Part", bindTo(ui, "tab"), { party: "Party", rules: "House rules" });
}

export function draw(context) {
  const { draft, ui, set } = context;
  ui.board ??= new Board();
  ui.view = context.lookup("view").value ?? ui.view;
  const party = draft.party ?? [];
  const view = ui.view && { ...ui.view, party: party.filter(({ name }) => name) };
  function place(at, piece) {
    if (piece?.pc && ui.placing == null) return (ui.placing = party.findIndex(({ name }) => name === piece.pc));
    set(["party"], party.map((pc, index) => ((ui.placing ?? index) === index ? { ...pc, at } : pc)));
    ui.placing = null;
  }
  const placing = party[ui.placing]?.name;
  return h(
    ".split.flashpoints",
    view
      ? ui.board.draw({
          map: view.map,
          action: occupied(view),
          pieces: (geometry) => drawPieces(geometry, view, { pcs: [placing] }),
          onTap: place,
          caption: party.length > 0 && h("span", `Tap a hex to start ${placing ?? "the whole party"} there.`),
        })
      : h(".board-frame"),
    h("aside.panel", TABS[ui.tab ?? "party"](context)),
  );
}

function drawParty(context) {
  const { draft, ui, bind } = context;
  const start = draft.party?.[0]?.at ?? (draft.sides.find((side) => side.party) ?? draft.sides[0])?.units[0]?.at;
  const more = (index) => [
    field(`Load of PC ${index + 1}`, bind("party", index, "load"), { choices: LOADS, fallback: "light", bare: true }),
    iconButton("point", `Place PC ${index + 1}`, () => (ui.placing = ui.placing === index ? null : index), { "aria-pressed": ui.placing === index }),
  ];
  return [
    draft.pitch && h("p.read-aloud", draft.pitch),
    h("section.card.party-editor", h("h2", "The party"), partyEditor(context, { more, entry: ({ name, load }) => ({ name, load, at: start }) })),
    draft.without_the_party && h(".gm-only", h("p.eyebrow", "Without the party"), draft.without_the_party),
    draft.notes && h(".gm-only", h("p.eyebrow", "Notes"), draft.notes),
  ];
}
