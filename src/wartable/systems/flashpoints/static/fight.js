// @ts-check
/** What Flashpoints adds to the fight screen. */

import { drawFights, drawRoundButton } from "../../fight/screen.js";
import { h } from "../../lib/dom.js";
import { iconButton, shortcut } from "../../lib/icons.js";
import { playOutEntries } from "../../lib/nesting.js";
import { openMenu } from "../../lib/overlays.js";
import { listing } from "../../lib/words.js";
import { joinScene, sceneEntries } from "./scene.js";

/** @import { Command, GmContext, GmFightView } from "wartable/flashpoints" */
/** @import { FightParts } from "../../fight/types.js" */

const MOST_OFFERED = 2;

/** @param {GmContext} context @param {() => unknown} drawMap */
export function drawFightsOrMap(context, drawMap) {
  return drawFights(context, {
    label: "Map and odds",
    battle: drawMap,
    parts: (fight) => partsOf(context, fight),
    more: drawOthers(context),
  });
}

/** @param {GmContext} context @param {GmFightView} fight */
function combatOf({ view }, fight) {
  const units = JSON.stringify(fight.next_round?.combat);
  return view.combats.find((each) => JSON.stringify(each.units) === units);
}

/** Those who have yet to say whether they join, so that the rest of a split party is one tap from its scene. @param {GmContext} context */
function drawOthers(context) {
  const offers = context.view.combats.flatMap((combat) => {
    const who = combat.may_join.filter((name) => !combat.declined.includes(name));
    if (!who.length) return [];
    const join = () => joinScene(context, combat, who);
    const words = `${listing(who)}: join ${combat.joined.length && context.view.fights.length < 2 ? "in" : combat.scene?.name}`;
    return h("button.small.late-join", { onclick: join, ...shortcut("J") }, words);
  });
  return offers.length > MOST_OFFERED ? h("small", "Others may join scenes, on the map.") : offers;
}

/** @param {GmContext} context @param {GmFightView} fight @returns {FightParts} */
function partsOf(context, fight) {
  const { view, send, played_as: playedAs } = context;
  const combat = combatOf(context, fight);
  if (!combat) return { eyebrow: "", party: [], clock: null };
  const { units, joined, declined, helping, warning } = combat;
  const there = joined.filter((name) => !declined.includes(name));
  const what = units.join(" against ");
  const ways = view.playable.find((each) => each.what === what)?.ways ?? [];
  const less = () => send({ do: "count_round", combat: [units[0], units[1]], round: fight.round - 2 });
  return {
    eyebrow: `${listing(there)} for ${helping}, against ${units.find((name) => name !== helping)}`,
    party: view.party.filter(({ name }) => there.includes(name)),
    tools: iconButton("more", "More for this scene", () =>
      openMenu(fight.title, fightEntries(context, fight)),
    ),
    clock: [
      h(
        ".round-buttons",
        iconButton("minus", "A round less", less, { disabled: fight.round === 1 }),
        drawRoundButton(context, fight),
      ),
      ways.map(
        (way) =>
          way.title &&
          h(
            "button",
            { onclick: () => send({ do: "open_battle", what, as: way.as }) },
            playedAs[way.as],
            h("span.tag.gold", way.title),
          ),
      ),
    ],
    details: warning && h("p.banner", warning),
  };
}

/** For a menu. @param {GmContext} context @param {GmFightView} fight */
export function fightEntries(context, fight) {
  const combat = combatOf(context, fight);
  return combat
    ? [...playOutEntries(context, combat.units.join(" against ")), ...sceneEntries(context, combat)]
    : [];
}

/** @param {GmContext} context @param {GmFightView} fight */
export function drawEndings({ send }, { success, failure }) {
  /** @param {string} label @param {string} tone @param {unknown} command */
  const ending = (label, tone, command) =>
    h(
      "button.large.scene-result",
      { class: tone, onclick: () => send(/** @type {Command} */ (command)), ...shortcut(label[0]) },
      label,
    );
  return h(
    ".fight-endings",
    ending("Success", "good", success?.command),
    ending("Failure", "bad", failure?.command),
  );
}
