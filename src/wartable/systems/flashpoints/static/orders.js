/** Giving a unit its orders, and having the armies follow them. */

import { h } from "../../lib/dom.js";
import { field, listEditor, named, openForm } from "../../lib/forms.js";
import { shortcut } from "../../lib/icons.js";
import { count } from "../../lib/words.js";
import { isTroops } from "./pieces.js";
import { wayTo } from "./scene.js";
/** @import { GmContext } from "../../lib/types.js" */

const ORDERS = {
  "seek victory": "Makes for the hexes that its side must hold, or the unit that it must destroy.",
  advance: "Closes with the nearest enemy that it has hope against.",
  hold: "Never moves, and shoots when it can.",
  wait: "Stays put. If hidden, it holds its fire.",
  "give ground": "Steps back a hex when an enemy comes within two.",
  "flank left": "Goes round the enemy's line on its army's left.",
  "flank right": "Goes round the enemy's line on its army's right.",
  "go to": "Makes for a hex, avoiding fights, and holds it.",
  guard: "Takes a hex, or fights within two hexes of it.",
  hunt: "Goes for one unit, and then advances.",
};
const needsHex = (order) => order === "go to" || order === "guard";

/** One unit's orders, or the same for several. @param {object[]} units as the GM's view has them */
function giveOrders({ view, send }, units) {
  const friends = view.sides
    .filter(({ name }) => units.some(({ side }) => side === name))
    .flatMap(({ name, allies }) => [name, ...allies]);
  const enemies = view.units
    .filter(({ side, status }) => status === "fighting" && !friends.includes(side))
    .map(({ name }) => name);
  const isTimed = (plan, index) => index < plan.length - 1 || plan[index].order === "wait";
  const soonest = (index) => view.turn + index + 1;
  const row = (plan) => (stage, index) => {
    const bind = (key) => ({ value: stage[key] ?? undefined, set: (value) => (stage[key] = value) });
    return [
      field(index ? "Then" : "Order", bind("order"), {
        choices: Object.keys(ORDERS),
        hint: ORDERS[stage.order],
      }),
      needsHex(stage.order) && field("Hex", bind("at"), { fallback: units[0].at }),
      stage.order === "hunt" &&
        field("Unit", bind("unit"), { choices: named(enemies), fallback: enemies[0] }),
      isTimed(plan, index) &&
        field("Until turn", bind("until"), { kind: "number", min: 1, fallback: soonest(index) }),
    ];
  };
  const written = ({ order, at, unit, until }, index, plan) => ({
    order,
    at: needsHex(order) ? (at ?? units[0].at) : null,
    unit: order === "hunt" ? (unit ?? enemies[0]) : null,
    until: isTimed(plan, index) ? (until ?? soonest(index)) : null,
  });
  return openForm(`Orders for ${units.length === 1 ? units[0].name : count(units.length, "unit")}`, {
    values: { plan: units[0].plan },
    fields: (bind, { plan }) =>
      h(
        ".orders",
        listEditor(bind("plan"), { noun: "order", row: row(plan), blank: () => ({ order: "advance" }) }),
      ),
    submit: ({ plan }) =>
      send({
        do: "give_orders",
        who: units.map(({ name }) => name),
        orders: plan.length ? plan.map(written) : "advance",
      }),
  });
}

/** For the card of the selected units. @param {GmContext} context @param {object[]} units */
export function drawOrders(context, units) {
  const { view, send } = context;
  const fighting = units.filter(isTroops);
  const told = new Set(fighting.map(({ orders }) => orders));
  const canMove = view.phase === "unit_movement" && fighting.some(({ moved }) => !moved);
  return (
    fighting.length > 0 &&
    h(
      ".row",
      h(
        "button.small.told",
        { onclick: () => giveOrders(context, fighting) },
        `Orders: ${told.size === 1 ? [...told][0] : "various"}`,
      ),
      canMove &&
        h(
          "button.small",
          { onclick: () => send({ do: "follow_orders", who: fighting.map(({ name }) => name) }) },
          "Follow them",
        ),
    )
  );
}

/** Whether the big button moves the armies. */
const isByOrders = ({ pending }) => pending.command?.do === "carry_on";

/** Beside the main button. @param {GmContext} context */
export function orderActions(context) {
  const { view, send } = context;
  const waiting = view.sides.filter(({ name }) =>
    view.units.some((unit) => unit.side === name && isTroops(unit) && !unit.moved),
  );
  const enemies = waiting.filter(({ party }) => !party);
  const isMoving = view.phase === "unit_movement" && waiting.length > 0;
  const onward = carryOnLabel(context);
  // Playing out stays in the menu, where no stray tap ends the battle.
  const skip = skipEntry(context);
  return [
    isMoving &&
      waiting.length > 1 &&
      enemies.length === 1 &&
      h(
        "button",
        { onclick: () => send({ do: "follow_orders", side: enemies[0].name }), ...shortcut("E") },
        "Move the enemy",
      ),
    isByOrders(view) && h("button", { onclick: () => send({ do: "next" }) }, "Let them stand"),
    onward && h("button.carry-on", { onclick: () => send({ do: "carry_on" }), ...shortcut("O") }, onward),
    view.phase === "unit_movement" &&
      skip &&
      h("button", { onclick: skip.run, ...shortcut("K", skip.hint) }, skip.label),
  ];
}

/** What going on to the next moment to tell of will do, where that is more than the big button does. */
function carryOnLabel(context) {
  const { view, extra } = context;
  const { phase, combats } = view;
  const open = combats.filter(({ result }) => !result);
  if (phase === "unit_movement") return !isByOrders(view) && "Move all by orders";
  if (phase === "aftermath")
    return Object.values(extra.steps).some((steps) => Object.values(steps).some((verb) => verb !== "flee")) && "End the turn by orders";
  const isWaiting = (combat) =>
    phase === "party_movement"
      ? wayTo(context, combat).pcs.length
      : combat.joined.length || combat.may_join.some((name) => !combat.declined.includes(name));
  return open.length > 0 && (phase === "combat" || !open.some(isWaiting)) && "Roll, and count the losses";
}

function skipEntry({ view, send }) {
  return (
    (view.party.some(({ at, down }) => at && !down) ||
      view.events.some(({ happened, cancelled }) => !happened && !cancelled)) && {
      label: "Skip ahead",
      hint: "The armies follow their orders until a PC can reach a flashpoint, or an event happens.",
      run: () => send({ do: "skip_ahead" }),
    }
  );
}

/** @param {GmContext} context */
export function skipEntries(context) {
  const { view, send } = context;
  if (view.phase === "over") return [];
  return [
    skipEntry(context),
    {
      label: "Play out the battle",
      hint: "By orders to the end, without the party. One undo takes it all back.",
      run: () => send({ do: "play_out" }),
    },
  ];
}
