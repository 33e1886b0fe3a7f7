/** The GM's card for each combat: its dice, its odds and what is at stake. */

import { meter } from "../../lib/charts.js";
import { diceEntry } from "../../lib/dice.js";
import { h } from "../../lib/dom.js";
import { iconButton } from "../../lib/icons.js";
import { openMenu } from "../../lib/overlays.js";
import { percent } from "../../lib/words.js";
import { drawSwing } from "./chances.js";
import { modifyDie } from "./overrides.js";
import { duel, verdict } from "./parts.js";
import { combatKey, sideOf, unitNamed } from "./pieces.js";
import { drawScene, drawSending, sceneEntries, wayTo } from "./scene.js";
/** @import { GmContext } from "../../lib/types.js" */

const MOST_IN_FULL = 4;
const MOST_AT_FIRST = 8;
const MANY = 30;

/** Those that the party is in, is at or can reach come first. @param {GmContext} context @returns {object[]} */
export function inOrder(context) {
  const { phase, combats } = context.view;
  const urgency = (combat) => {
    if (phase === "party_movement") return wayTo(context, combat).pcs.length;
    if (phase !== "scenes") return 0;
    if (combat.joined.length) return combat.result ? 1 : 3;
    return combat.may_join.length ? 2 : 0;
  };
  const ranks = new Map(combats.map((combat) => [combat, urgency(combat)]));
  return combats.toSorted((one, other) => ranks.get(other) - ranks.get(one));
}

/**
 * Each keeps the number that it has on the map. Of a great battle's scores, the first that are open come at once.
 * @param {GmContext} context
 */
export function drawCombats(context) {
  const { view, ui } = context;
  const numbers = new Map(view.combats.map((combat, index) => [combat, index + 1]));
  const all = inOrder(context);
  const nextOpen = all.filter(({ result }) => !result).slice(0, MOST_AT_FIRST);
  const isFirst = (combat, index) =>
    index < MOST_AT_FIRST || nextOpen.includes(combat) || combatKey(combat) === ui.chosen.combat;
  const shown = all.length <= MANY || ui.turnOfAllCombats === view.turn ? all : all.filter(isFirst);
  return [
    shown.map((combat) => drawCombat(context, combat, numbers.get(combat))),
    shown.length < all.length &&
      h("button", { onclick: () => (ui.turnOfAllCombats = view.turn) }, `Show all ${all.length} combats`),
  ];
}

function drawCombat(context, combat, number) {
  const { view, ui } = context;
  const key = combatKey(combat);
  const isChosen = ui.chosen.combat === key;
  const choose = () => ui.chosen.only({ combat: isChosen ? null : key, pcs: ui.chosen.pcs });
  // Among many, a flashpoint that nobody is at shows only what it takes to choose one. A tap opens it.
  const isBrief =
    view.combats.length > MOST_IN_FULL &&
    ["party_movement", "scenes"].includes(view.phase) &&
    !(
      isChosen ||
      combat.result ||
      combat.joined.length ||
      (view.phase === "scenes" && combat.may_join.length)
    );
  const isPerilous =
    combat.destroyed_if_it_loses.includes(true) ||
    combat.doom_elsewhere[combat.units.indexOf(combat.helping)] > 0;
  const hasScene =
    !isBrief &&
    combat.scene &&
    (combat.result ? combat.result.by === "scene" && view.phase === "scenes" : view.phase !== "combat");
  return h(
    "section.card.combat",
    {
      key,
      class: { chosen: isChosen, settled: combat.result, brief: isBrief },
      "aria-label": combat.units.join(" against "),
    },
    (isChosen || (combat.joined.length > 0 && !combat.result)) &&
      h("span.anchor", {
        key: isChosen,
        ref: (element) => element.parentElement.scrollIntoView({ block: "nearest" }),
      }),
    h(
      "button.number",
      { onclick: choose, "aria-pressed": isChosen, "aria-label": `Combat ${number}` },
      number,
    ),
    duel(view, combat),
    !combat.result && [
      drawOdds(view, combat),
      (!isBrief || isPerilous) && drawStakes(combat),
      drawSwing(context, combat),
      view.phase === "party_movement" && drawSending(context, combat),
    ],
    combat.result &&
      (isChosen || combat.result.by !== "dice" || combat.kind === "shooting") &&
      h(
        ".row.spread",
        h("p.verdict", verdict(combat)),
        ["scenes", "combat"].includes(view.phase) && moreButton(context, combat),
      ),
    hasScene &&
      drawScene(context, combat, { isChosen, choose, more: !combat.result && moreButton(context, combat) }),
    !combat.result && view.phase === "combat" && drawRolling(context, combat),
  );
}

function drawOdds(view, { units, odds }) {
  const [ours, theirs] = units.map((name) => {
    const { color, pattern } = sideOf(view, unitNamed(view, name));
    return { label: `A win for ${name}`, color, pattern };
  });
  return meter([
    { ...ours, share: odds.win },
    { label: "A tie", share: odds.tie },
    { ...theirs, share: odds.loss },
  ]);
}

function drawStakes(combat) {
  const column = (_, index) => {
    const [stake, doom] = [combat.stakes[index], combat.doom_elsewhere[index]];
    return h(
      "div",
      h("small", `d${combat.die_sizes[index]} = ${combat.reasons[index]}`),
      combat.destroyed_if_it_loses[index]
        ? h("span.tag.bad", "destroyed if it loses")
        : stake !== 2 && h("span.tag", stake ? `loses ${stake}` : "cannot be hurt"),
      doom > 0 &&
        combat.units[index] === combat.helping &&
        h("span.tag.warn", `${percent(doom)} to die in another combat`),
    );
  };
  return h(".stakes", combat.units.map(column));
}

function drawRolling(context, combat) {
  const { units, die_sizes: sizes } = combat;
  const won = (winner) =>
    h(
      "button.small",
      { "aria-label": `${winner} won`, onclick: () => context.send({ do: "decide", combat: units, winner }) },
      "Won",
    );
  const dice = diceEntry(context, {
    sizes,
    labels: units,
    command: { do: "roll", combat: units },
    ask: units.join(" against "),
  });
  return h(".rolling", won(units[0]), dice, won(units[1]), moreButton(context, combat));
}

function moreButton(context, combat) {
  const { view, send } = context;
  const decide = (winner) => ({
    label: winner ? `${winner} won` : "It was a tie",
    run: () => send({ do: "decide", combat: combat.units, winner }),
  });
  const entries = () => [
    ...(combat.scene && !combat.result && view.phase !== "combat" ? sceneEntries(context, combat) : []),
    !combat.result && {
      label: "Give a bonus or a penalty",
      run: () => modifyDie(context, combat.units, combat.units),
    },
    ...(view.phase === "party_movement" ? [] : [...combat.units, null].map(decide)),
  ];
  return iconButton("more", "More for this combat", () =>
    openMenu(combat.units.join(" against "), entries()),
  );
}
