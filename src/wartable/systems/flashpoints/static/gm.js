/** The GM's screen: the map, and beside it whatever the phase calls for. */

import { dealDamageBefore } from "../../fight/damage.js";
import { FIGHT_KEYS, onFightKey } from "../../fight/screen.js";
import { shownFight } from "../../fight/state.js";
import { h } from "../../lib/dom.js";
import { icon, iconButton, shortcut } from "../../lib/icons.js";
import { secretNote } from "../../lib/secrets.js";
import { count } from "../../lib/words.js";
import { pointAt } from "../../pages/players.js";
import { drawParty, drawRoster, drawSelected, drawSides } from "./armies.js";
import { Board, terrainAt } from "./board.js";
import { drawChances } from "./chances.js";
import { drawCombats, inOrder } from "./combats.js";
import { drawEndings, drawFightsOrMap, fightEntries } from "./fight.js";
import { orderActions, skipEntries } from "./orders.js";
import { addUnit, changeTerrain, overrideEntries } from "./overrides.js";
import {
  combatKey,
  drawPieces,
  drawRoute,
  drawShots,
  isFighting,
  lit,
  occupied,
  powerChanges,
  unitNamed,
} from "./pieces.js";
import { drawPitch, winnersInWords } from "./parts.js";
import { Selection } from "./selection.js";
import { drawTimetable, markArrivals } from "./timetable.js";
/** @import { GmContext, View } from "../../lib/types.js" */

export { phaseTrack as bar } from "./parts.js";

/** @param {GmContext} context */
export function menu(context) {
  const fight = shownFight(context);
  return [...(fight ? fightEntries(context, fight) : []), ...skipEntries(context), ...overrideEntries(context)];
}

/** @param {GmContext} context @param {object} command */
export const withTyped = (context, command) => dealDamageBefore(context, command) && command;

export const keys = {
  U: "Select the next unit or PC that can act. Arrows and Enter then move it.",
  M: "Go to the map",
  O: "Go on by orders: move the armies, roll the combats, or end the turn",
  E: "Move the enemy",
  K: "Skip ahead",
  V: "Shoot with all",
  C: "Select the next combat",
  G: "Go there: send the party, or set off",
  J: "Join the scene",
  R: "A round more",
  "S, F": "Success, failure",
  D: "Type dice",
  B: "All fall back",
  Esc: "Select nothing",
  ...FIGHT_KEYS,
};

/** @param {GmContext} context */
export function draw(context) {
  context.ui.chosen ??= new Selection();
  return drawFightsOrMap(context, () => drawMap(context));
}

function drawMap(context) {
  const { view, ui, table } = context;
  const { chosen } = ui;
  ui.board ??= new Board();
  const combat = view.combats.find((each) => combatKey(each) === chosen.combat);
  const outlined = combat ? combat.units.map((name) => unitNamed(view, name).at) : [chosen.hex];
  const board = ui.board.draw({
    map: view.map,
    action: occupied(view),
    named: true,
    show: combat
      ? outlined[0]
      : (chosen.unit(view) ?? view.party.find(({ name }) => name === chosen.pcs[0]))?.at,
    from: chosen.hex ?? chosen.unit(view)?.at,
    marks: (geometry) => [
      Object.entries(chosen.lights(context)).map(([kind, hexes]) => lit(geometry, hexes, kind)),
      lit(geometry, outlined.filter(Boolean), "chosen"),
      table.pointer && lit(geometry, [table.pointer], "pointer"),
      markArrivals(geometry, view),
      lit(geometry, [...new Set(view.aims.flatMap(({ holds }) => holds))], "aim"),
      drawShots(geometry, view),
      chosen.route && drawRoute(geometry, chosen.route.start, chosen.route.legs),
    ],
    pieces: (geometry) => drawPieces(geometry, view, { ...chosen, changes: ui.changes }),
    onTap: (hex, piece) => chosen.tap(context, hex, piece),
    caption: drawCaption(context),
  });
  return h(
    ".split.flashpoints",
    board,
    h(
      "aside.panel",
      { key: `${view.turn} ${view.phase}`, "aria-label": "Armies and combats" },
      view.lesson ? h("p.lesson", view.lesson) : drawPitch(view),
      view.phase === "over" && drawEnding(context),
      drawSides(context),
      drawChances(context),
      drawLastTurn(view),
      drawSelected(context),
      !hasOpenCombats(view) && drawTimetable(context),
      drawParty(context),
      drawCombats(context),
      hasOpenCombats(view) && drawTimetable(context),
      drawRoster(context),
    ),
  );
}

const hasOpenCombats = (view) => isFighting(view) && view.combats.length > 0;

/** What the end of this turn can decide. */
function drawLastTurn({ phase, turn, turn_limit, aims, victory }) {
  const deciding = victory.filter((_, index) => aims[index].turn === turn);
  if (phase === "over" || !(deciding.length || turn === turn_limit)) return null;
  return h("p.lesson", h("strong", turn === turn_limit ? "The last turn. " : "This turn can decide it. "), deciding.join(" "));
}

/** @param {GmContext} context @param {View} before */
export function changed(context, before) {
  context.ui.chosen?.settle(context, before);
  context.ui.changes = powerChanges(context.view, before);
}

/** @param {GmContext} context */
export function actions(context) {
  const { view, extra, send } = context;
  const fight = shownFight(context);
  if (fight) return drawEndings(context, fight);
  const idle = Object.keys(extra.targets)
    .map((name) => unitNamed(view, name))
    .filter((unit) => !unit.target && !unit.hidden);
  const canRetreat = Object.values(extra.steps).some((steps) => Object.values(steps).includes("retreat"));
  return [
    orderActions(context),
    idle.length > 0 &&
      h(
        "button",
        { onclick: () => send({ do: "volley" }), ...shortcut("V") },
        idle.length === 1 ? `Shoot with ${idle[0].name}` : `Shoot with ${idle.length} units`,
      ),
    canRetreat &&
      h("button", { onclick: () => send({ do: "fall_back" }), ...shortcut("B") }, "All fall back"),
    view.phase === "over" && h("button", { onclick: () => send({ do: "play_on" }) }, "Play on"),
  ];
}

/** @param {GmContext} context @param {string} key */
export function onKey(context, key) {
  const { chosen } = context.ui;
  const fight = shownFight(context);
  if (fight) return onFightKey(context, fight, key);
  if (key === "escape") chosen.only();
  else if (key === "o" && context.view.pending.command?.do === "carry_on") context.send({ do: "carry_on" });
  else if (key === "u") chosen.next(context);
  else if (key === "c") chosen.nextCombat(inOrder(context));
  else if (key === "d")
    (document.querySelector(".chosen input.face") ?? document.querySelector("input.face"))?.focus();
  else if (key !== "m") return false;
  if (key === "u" || key === "m") document.querySelector(".board")?.focus();
  return true;
}

/** What the last tapped hex is, and what can be done there. */
function drawCaption(context) {
  const { view, table, send, ui } = context;
  const { chosen } = ui;
  const { picking, route, hex } = chosen;
  const cancel = iconButton("close", "Cancel", () => chosen.only());
  const go = (label, onclick) => h("button.primary.small", { onclick, ...shortcut("G") }, label);
  const movers = chosen.movingPcs(context).filter(({ at }) => at !== hex);
  if (picking) return [h("strong", picking.prompt), cancel];
  if (!hex) {
    // While a tap on a hex would move the party, the tool comes first and then the hex.
    const tools = chosen.isSending(view) && movers.length > 0 && hexTools(context);
    if (!table.pointer) return tools && [h("span", "At a hex"), tools];
    return [
      h("span", `Pointing at ${table.pointer}`),
      iconButton("close", "Stop pointing", () => pointAt(null)),
      tools,
    ];
  }
  if (route)
    return [
      h("span", `${hex} is ${count(route.legs.length, "turn")} away.`),
      go("Set off", () => send(route.command)),
      hexTools(context, hex),
      cancel,
    ];
  const { name, effects, notes } = terrainAt(view.map, hex);
  const label = view.map.labels.find(({ at }) => at === hex);
  return [
    h(
      "span",
      h("strong", `${hex} `),
      [label?.name, name, effects, notes, label?.notes].filter(Boolean).join(" · "),
    ),
    !chosen.pcs.length && movers.length > 0 && go("Send the party here", () => chosen.sendParty(context, hex)),
    hexTools(context, hex),
  ];
}

/** Without a hex, each asks for one. */
function hexTools(context, hex) {
  const isPointed = Boolean(hex) && context.table.pointer === hex;
  const at = (prompt, use) => () => (hex ? use(hex) : context.ui.chosen.pick(prompt, use));
  const point = at("Tap the hex to point at.", (to) => pointAt(isPointed ? null : to));
  const change = at("Tap the hex to change.", (to) => changeTerrain(context, to));
  const add = at("Tap where they arrive.", (to) => addUnit(context, to));
  return [
    iconButton("point", "Point at it on the TV", point, { "aria-pressed": isPointed }),
    iconButton("edit", "Change the terrain", change),
    iconButton("add", hex ? "Add a unit here" : "Add a unit", add),
  ];
}

function drawEnding({ view }) {
  return h(
    "section.card.ending",
    icon("flag"),
    h("h2", winnersInWords(view)),
    h("p", view.ending),
    secretNote("Without the party", view.without_the_party),
  );
}
