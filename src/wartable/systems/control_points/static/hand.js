/** The card in the GM's hand: picked up by tap, drag or key, and put on a mat or the pile. */

import { byName } from "../../lib/words.js";
import { allyCard, canGo, pileOf, teamOf } from "./cards.js";
/** @import { GmContext } from "../../lib/types.js" */

/** The card that is being moved, while cards can be. */
const inHand = ({ view, ui }) => view.phase === "assigning" && byName(view.roster, ui.dragged ?? ui.chosen);

function put(context, to) {
  const { ui, send } = context;
  const unit = inHand(context);
  ui.chosen = ui.dragged = null;
  return unit && send({ do: "assign", who: unit.name, to });
}

/** @param {GmContext} context @param {object} unit */
export function gmCard(context, unit) {
  const { view, ui } = context;
  return allyCard(unit, {
    "aria-pressed": ui.chosen === unit.name,
    draggable: view.phase === "assigning",
    onclick: (event) => (event.stopPropagation(), (ui.chosen = ui.chosen === unit.name ? null : unit.name)),
    ondragstart: ({ dataTransfer }) => (
      dataTransfer.setData("application/x-ally", unit.name),
      (ui.dragged = unit.name)
    ),
    ondragend: () => (ui.dragged = null),
  });
}

/** What makes a mat, or the pile, a place to put the card in hand. @param {GmContext} context @param {?string} to */
export function dropZone(context, to) {
  const unit = inHand(context);
  if (!unit || unit.team === to) return {};
  return {
    class: !to || canGo(unit, to) ? "open" : "shut",
    onclick: ({ target }) => target.closest("header button, form") || put(context, to),
    ondragover: (event) => event.preventDefault(),
    ondrop: (event) => (event.preventDefault(), put(context, to)),
  };
}

/** The pile's cards come first, and then each team's. @param {GmContext} context */
export function pickUpNext({ view, ui }) {
  const teams = view.objectives.flatMap((objective) => teamOf(view, objective));
  const names = [...pileOf(view), ...teams].map(({ name }) => name);
  ui.chosen = names[(names.indexOf(ui.chosen) + 1) % names.length];
  requestAnimationFrame(() =>
    document.querySelector(".cp-card[aria-pressed=true]")?.scrollIntoView({ block: "nearest" }),
  );
}
