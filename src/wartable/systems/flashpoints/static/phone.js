/** A player's phone: move their own PC, and join or decline what they have reached. */

import { drawPlayersFight } from "../../fight/players.js";
import { h } from "../../lib/dom.js";
import { Board, terrainAt } from "./board.js";
import { duel, fightingFor, sceneText, verdict, winnersInWords } from "./parts.js";
import { combatKey, drawPieces, drawShots, lit, occupied, powerChanges } from "./pieces.js";
import { drawCountdowns } from "./timetable.js";
/** @import { PhoneContext, View } from "../../lib/types.js" */

const WAITING = {
  unit_movement: "The armies are moving.",
  party_movement: "The others are moving.",
  scenes: "The scenes are being played.",
  combat: "The dice are rolling.",
  aftermath: "The dust settles.",
};

/** @param {PhoneContext} context */
export function draw(context) {
  const { view, seat, mine, table, ui } = context;
  ui.board ??= new Board();
  const pc = view.party.find(({ name }) => name === seat);
  const reach = table.control ? mine.reach : [];
  const scenes = view.combats.filter(
    ({ scene, may_join, joined }) => scene && [...may_join, ...joined].includes(seat),
  );
  const open = scenes.filter(({ result }) => !result);
  const isOffered = open.some(({ joined, declined }) => ![...joined, ...declined].includes(seat));
  if (view.fights.length && !isOffered) return drawFights(context, scenes);
  const board = ui.board.draw({
    map: view.map,
    action: reach.length ? reach : pc?.at ? [pc.at] : occupied(view),
    follows: true,
    margin: reach.length ? 55 : 190,
    marks: (geometry) => [
      lit(geometry, reach, "reach"),
      ui.hex && lit(geometry, [ui.hex], "chosen"),
      table.pointer && lit(geometry, [table.pointer], "pointer"),
      drawShots(geometry, view),
    ],
    pieces: (geometry) => drawPieces(geometry, view, { pcs: [seat], changes: ui.changes }),
    onTap: (hex) => (ui.hex = hex),
  });
  return h(
    ".on-phone.flashpoints",
    { class: { moving: reach.length } },
    board,
    h(
      ".pane",
      drawMove(context, reach, scenes),
      scenes.map((combat) => drawScene(context, combat)),
      drawCountdowns(view),
    ),
  );
}

/** The PC's own fight or scene comes first. */
function drawFights(context, scenes) {
  const { view, seat, table, send } = context;
  const own = scenes.find(({ joined, declined, result }) => !result && joined.includes(seat) && !declined.includes(seat));
  const leave = () => send({ do: "decline", combat: own.units, who: seat });
  const fights = view.fights.toSorted((one, other) => other.pcs.includes(seat) - one.pcs.includes(seat));
  return h(
    ".pane.phone-fights",
    !own && scenes.map((combat) => drawScene(context, combat)),
    fights.map((fight, index) =>
      h(
        ".card",
        drawPlayersFight(fight, { eyebrow: fightingFor(view, fight), seat }),
        own && index === 0 && table.control && h("button.small", { onclick: leave }, "Leave the scene"),
      ),
    ),
  );
}

/** @param {PhoneContext} context @param {View} before */
export function changed({ view, ui }, before) {
  ui.changes = powerChanges(view, before);
  if (view.phase !== before.phase) ui.hex = null;
}

function drawMove({ view, seat, ui, send }, reach, scenes) {
  if (view.phase === "over") return h("h2", winnersInWords(view));
  const unit = view.units.find(({ at, power }) => power && at === ui.hex);
  const terrain = ui.hex && terrainAt(view.map, ui.hex);
  const facts =
    terrain &&
    [ui.hex, unit && `${unit.name}, Power ${unit.power}`, terrain.name, terrain.effects]
      .filter(Boolean)
      .join(" · ");
  const go = async (to) => (await send({ do: "move", who: seat, to })) && (ui.hex = null);
  const offer = (combat, index) => {
    const to = !combat.may_join.includes(seat) && combat.flashpoint_at.find((at) => reach.includes(at));
    const props = { key: combatKey(combat), onclick: () => go(to), "aria-label": `Go to ${combat.units.join(" against ")}` };
    return to && h("button.offer", props, h("b.clash-number", index + 1), duel(view, combat));
  };
  const offers = view.combats.map(offer).filter(Boolean);
  return [
    reach.includes(ui.hex)
      ? h("button.primary.large", { onclick: () => go(ui.hex) }, `Move to ${ui.hex}`)
      : (reach.length > 0 || !scenes.length) &&
        h("h3", reach.length ? `Your move: tap a lit hex${offers.length ? ", or a clash" : ""}.` : WAITING[view.phase]),
    facts && h("p.muted", facts),
    offers.length > 0 && h(".offers", offers),
  ];
}

function drawScene({ view, seat: who, table, send }, combat) {
  const { scene, units, joined, declined, helping, result } = combat;
  const isIn = joined.includes(who) && !declined.includes(who);
  const join = (name) =>
    h(
      "button.primary",
      { onclick: () => send({ do: "join", combat: units, who, helping: name }) },
      helping ? "Join" : `Help ${name}`,
    );
  const choices = [
    !joined.includes(who) && (helping ? [helping] : units).map(join),
    !declined.includes(who) &&
      h(
        "button",
        { onclick: () => send({ do: "decline", combat: units, who }) },
        isIn ? "Leave the scene" : "Stay out",
      ),
  ];
  return h(
    "section.card",
    { key: combatKey(combat) },
    h("h2", scene.name),
    duel(view, combat),
    result && h("h3", verdict(combat)),
    view.phase === "scenes" && !result && table.control && h(".row.joining", choices),
    sceneText(scene),
  );
}
