/** An ally, as a card. */

import { h } from "../../lib/dom.js";
import { likenessUrl } from "../../lib/likeness.js";
import { listing } from "../../lib/words.js";
/** @import { View } from "../../lib/types.js" */

const STATUS = { to_recruit: "To recruit", unavailable: "Unavailable", captured: "Captured", lost: "Lost" };

/**
 * @param {object} unit one of the view's `roster`
 * @param {object} [props] with an `onclick`, the card is a button
 */
export function allyCard(unit, props = {}) {
  const limits = limitsOf(unit);
  const status = STATUS[unit.fate ?? unit.status];
  return h(
    props.onclick ? "button.cp-card" : "div.cp-card",
    {
      key: unit.name,
      class: unit.status,
      "aria-label": props.onclick && `${unit.name}, ${unit.cp} CP`,
      ...props,
    },
    portrait(unit),
    h("span.cp-points", unit.cp),
    h(
      "span.cp-words",
      h("strong", unit.name),
      unit.about && h("span.cp-about", unit.about),
      limits && h("span.cp-limits", limits),
      status && h("span.cp-status", status),
    ),
  );
}

/** Its picture, or else its device. */
function portrait(unit) {
  return h("img.cp-portrait", {
    class: { device: !unit.portrait },
    src: likenessUrl(unit),
    alt: "",
    draggable: false,
  });
}

/** Its ties and bars, in words. @param {object} unit */
export function limitsOf({ tied_to = [], barred_from = [] }) {
  if (tied_to.length) return `Only: ${tied_to.join(", ")}`;
  return barred_from.length > 0 && `Not: ${listing(barred_from)}`;
}

/**
 * Whether to offer an objective as a place to send it. The referee has the last word.
 * @param {object} unit
 * @param {string} objective
 */
export const canGo = (unit, objective) =>
  unit.status !== "unavailable" &&
  !unit.barred_from.includes(objective) &&
  (!unit.tied_to.length || unit.tied_to.includes(objective));

/** @param {View} view @param {object} objective */
export const teamOf = (view, objective) => view.roster.filter(({ team }) => team === objective.name);

/** Those in no team, the unavailable last. @param {View} view */
export const pileOf = (view) =>
  view.roster
    .filter(({ team }) => !team)
    .sort((one, other) => (one.status === "unavailable") - (other.status === "unavailable"));
