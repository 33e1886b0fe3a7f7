// @ts-check
/** The Siege map: which side the party is on, and the armies that come with the ground. */

import { h } from "../../../lib/dom.js";
import { openDialog } from "../../../lib/overlays.js";
import { replaced } from "../../../pages/draft.js";
import { many } from "./event_fields.js";
import { among } from "./stock.js";

/** @import { Flashpoint, FlashpointsScenario as Draft, Side, Victory } from "wartable/flashpoints" */

/** @typedef {"defends" | "attacks" | "ground"} Role */

/** @type {[Role, string, string][]} */
const ROLES = [
  ["defends", "The party defends", "They hold the gate and the walls against a ram and ladders."],
  ["attacks", "The party attacks", "They must break in, and take the keep."],
  [
    "ground",
    "Only the ground",
    "Your armies stay. Muster a gate for the gap, and mark a side as the garrison.",
  ],
];

/** @returns {Promise<Role | undefined>} */
export const askForRole = () =>
  openDialog(
    "A siege",
    (close) =>
      h(
        ".menu",
        ROLES.map(([role, label, hint]) =>
          h("button.menu-item", { onclick: () => close(role) }, h("strong", label), h("small", hint)),
        ),
        h(
          "small",
          "The first two replace the armies, their events and the ways to win. Undo brings them back.",
        ),
      ),
    { size: "small" },
  );

/**
 * A draft with a siege's armies in place of its own. What spoke of the old armies goes with them.
 * @param {Draft} draft
 * @param {{sides: Side[], victory: Victory, party_at: string}} siege
 * @returns {Draft}
 */
export function withSiege(draft, { sides, victory, party_at: at }) {
  const table = many(draft.flashpoints).map((row) => replaced(row, ["with"], undefined));
  /** @param {Flashpoint} row */
  const isInTable = ({ name }) => !table.length || among(table, name);
  return {
    ...replaced(draft, ["events"], undefined),
    ...(table.length && { flashpoints: table }),
    ...(draft.party && { party: draft.party.map((pc) => ({ ...pc, at })) }),
    sides: sides.map((side) =>
      side.dressing ? { ...side, dressing: side.dressing.filter(isInTable) } : side,
    ),
    victory,
  };
}
