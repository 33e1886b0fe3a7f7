/** The table that every screen shows: a mat for each objective, with its team on it. */

import { dieFace } from "../../lib/dice.js";
import { h } from "../../lib/dom.js";
import { byName, count, labelled, signed } from "../../lib/words.js";
import { allyCard, teamOf } from "./cards.js";
/** @import { View } from "../../lib/types.js" */

/** @param {View} view */
export const lastRevealed = (view) => byName(view.objectives, view.revealed.at(-1));

/**
 * The mats, in rows as even as `most` to a row allows.
 * @param {View} view
 * @param {number} most
 * @param {(objective: object) => any} draw
 */
export function mats(view, most, draw) {
  const rows = Math.ceil(view.objectives.length / most);
  return h(
    ".cp-mats",
    { style: { "--across": Math.ceil(view.objectives.length / rows) } },
    view.objectives.map(draw),
  );
}

/**
 * @param {object} view
 * @param {object} objective
 * @param {{card?: (unit: object) => any, tools?: any, foot?: any, props?: object}} [parts] what a screen adds
 */
export function mat(view, objective, { card = allyCard, tools, foot, props } = {}) {
  const { name, about, worth, bonuses, result } = objective;
  const team = teamOf(view, objective);
  const hasOwnDie = objective.die.words !== view.die.words;
  return h(
    "section.cp-mat",
    { key: name, "aria-label": name, "data-result": result, ...props },
    h("header", h("h3", name), tools),
    about && h("p.cp-stakes", about),
    h(
      ".cp-tags",
      worth !== 1 && h("span.tag.gold", `Worth ${worth}`),
      hasOwnDie && h("span.tag", `Adds ${objective.die.words}`),
      oppositionTags(objective),
    ),
    tally(view, objective),
    h(
      ".cp-team",
      team.map((unit) => card(unit)),
      bonuses.map(({ cp, why }) => h("p.cp-bonus", h("b", signed(cp)), " ", why || "from the GM")),
      !team.length && h("p.cp-empty", view.phase === "assigning" ? "Nobody yet" : "Nobody came"),
    ),
    h("footer", result && stamp(objective), foot),
  );
}

/** @param {object} objective */
export const oppositionTags = ({ opposition }) =>
  (opposition ?? []).map(({ name, cp }) => h("span.tag.bad", `${name} ${cp}`));

/** The team's CP against what the final threshold can be, or turned out to be. */
function tally(view, { cp, range, margin, hint, result }) {
  const [least, most] = margin === null ? (range ?? []) : [cp - margin, cp - margin];
  const isSecret = range && !result && view.thresholds !== "shown";
  const needs = least === most ? least : `${least}–${most}`;
  return h(
    ".cp-tally",
    h(
      "p",
      h("span", h("b.cp-total", cp), " CP"),
      range
        ? h("span", { class: { "cp-secret": isSecret } }, result ? "needed " : "needs ", h("b", needs))
        : h("i", hint ?? "needs ?"),
    ),
    range && gauge(cp, least, most),
    isSecret && h("small.cp-secret", hint ? `Players see “${hint}”` : "Hidden from players"),
  );
}

function gauge(cp, least, most) {
  const end = Math.max(cp, most, 1);
  const share = (points) => `${(100 * Math.max(points, 0)) / end}%`;
  return h(
    ".cp-gauge",
    { "aria-hidden": true, class: cp >= most ? "safe" : cp >= least ? "chancy" : "short" },
    h(".cp-fill", { style: { width: share(cp) } }),
    h(".cp-range", { style: { left: share(least), right: share(end - most) } }),
  );
}

/** @param {object} objective */
export function stamp({ result, margin }) {
  const by = margin < 0 ? `${-margin} short` : margin ? `${margin} to spare` : "just enough";
  return h(
    ".cp-stamp",
    { key: result, "data-result": result },
    h("strong", labelled(result)),
    margin !== null && h("small", by),
  );
}

/** Where a revealed objective's margin came from. @param {object} objective */
export function workings({ cp, threshold, added, face, margin }) {
  if (margin === null) return h("p.cp-workings", "Settled without the die");
  const die = face !== null && [
    " ",
    added < 0 ? "−" : "+",
    " ",
    dieFace(Math.abs(added)),
    " = ",
    h("b", cp - margin),
  ];
  return h("p.cp-workings", h("b", cp), " CP against ", h(die ? "span" : "b", threshold), die);
}

/** The die, as it is announced before anybody is sent. @param {View} view */
export function announcedDie({ die }) {
  const isPlain = typeof die.written === "string";
  if (!die.faces.length) return h("span.cp-die", "No die");
  return h(
    "span.cp-die",
    "Each threshold adds",
    isPlain
      ? dieFace(die.written)
      : die.faces.length > 8
        ? dieFace("?")
        : die.faces.map((face) => dieFace(signed(face))),
  );
}

/** @param {View} view */
export function score({ won, objectives, worth, worth_won }) {
  const weighed = objectives.some((each) => each.worth !== 1)
    ? `, worth ${+worth_won.toFixed(2)} of ${+worth.toFixed(2)}`
    : "";
  return `${won.length} of ${count(objectives.length, "objective")} won${weighed}`;
}

/** What the players are told of a reveal. @param {object} objective */
export const told = ({ last_word, prompt }) => [
  last_word && h("p.cp-last-word", last_word),
  h("p.cp-prompt", { key: prompt }, prompt),
];
