/** The GM's panel on the sides, the selected units and the party. */

import { h, memo } from "../../lib/dom.js";
import { icon, iconButton } from "../../lib/icons.js";
import { count, labelled } from "../../lib/words.js";
import { drawOrders } from "./orders.js";
import { editPc, editUnit, modifyDie } from "./overrides.js";
import { strength } from "./parts.js";
import { counter, isTroops, token, unitNamed } from "./pieces.js";
/** @import { GmContext } from "../../lib/types.js" */

/** As they lie on the compass, row by row, with each arrow's angle. */
const COMPASS = {
  northwest: 225,
  north: 270,
  northeast: 315,
  west: 180,
  "": 0,
  east: 0,
  southwest: 135,
  south: 90,
  southeast: 45,
};

const fightingFor = (view, side) =>
  view.units.filter((unit) => unit.side === side.name && isTroops(unit));

/**
 * A tap on a side selects all its units that can still move. Hidden ones stay where they hide.
 * @param {GmContext} context
 */
export function drawSides({ view, ui: { chosen } }) {
  const button = (side) => {
    const units = fightingFor(view, side)
      .filter((unit) => !unit.moved && !unit.hidden)
      .map(({ name }) => name);
    const isChosen = units.length > 0 && String(units) === String(chosen.units);
    if (view.phase !== "unit_movement" || !units.length)
      return h(".side", { key: side.name }, strength(view, side));
    return h(
      "button.side",
      { key: side.name, "aria-pressed": isChosen, onclick: () => chosen.only(isChosen ? {} : { units }) },
      strength(view, side),
    );
  };
  return h(".sides", view.sides.map(button));
}

/** @param {GmContext} context */
export function drawSelected(context) {
  const { view, ui } = context;
  const units = ui.chosen.units.map((name) => unitNamed(view, name));
  const canMarch = view.phase === "unit_movement" && units.some((unit) => isTroops(unit) && !unit.moved);
  const several = [
    h("h3", count(units.length, "unit")),
    h("p.muted", "Choose a direction. They keep their line, and halt on meeting the enemy."),
  ];
  return (
    units.length > 0 &&
    h(
      "section.card.selected",
      h(".stack", units.length === 1 ? drawUnit(context, units[0]) : several, drawOrders(context, units)),
      canMarch && drawCompass(context),
    )
  );
}

function drawUnit(context, unit) {
  const { view, extra, send, ui } = context;
  const facts = [
    unit.type,
    unit.status === "fighting"
      ? `Power ${unit.power}${unit.structure ? ` of ${unit.start_power}` : ""}`
      : unit.status,
    !unit.structure && `Speed ${unit.speed}`,
    ...unit.tags.filter((tag) => tag !== unit.type),
  ];
  const steps = new Set(Object.values(extra.steps[unit.name] ?? {}));
  const place = () =>
    (ui.chosen.picking = {
      prompt: `Tap where ${unit.name} should be.`,
      answer: (at) => send({ do: "set_unit", who: unit.name, at }),
    });
  return [
    h(
      ".unit-head",
      counter(view, unit),
      h("div", h("h3", unit.name), h("small", facts.filter(Boolean).join(" · "))),
    ),
    unit.abilities.map((name) => h("p.ability", h("strong", `${name}. `), extra.abilities[name])),
    steps.size > 0 && h("p.banner", `Tap a lit hex to ${[...steps].join(" or ")}.`),
    extra.targets[unit.name] &&
      h("p.banner", unit.target ? `Aiming at ${unit.target}.` : "Tap a marked enemy to shoot at it."),
    unit.notes && h(".gm-only", unit.notes),
    h(
      ".row",
      unit.hidden &&
        h(
          "button.small",
          { onclick: () => send({ do: "set_unit", who: unit.name, hidden: false }) },
          "Show the players",
        ),
      h("button.small", { onclick: () => editUnit(context, unit) }, "Change"),
      unit.at && h("button.small", { onclick: place }, "Place"),
      unit.status === "fighting" &&
        !["aftermath", "over"].includes(view.phase) &&
        h("button.small", { onclick: () => modifyDie(context, [unit.name]) }, "Bonus"),
    ),
  ];
}

function drawCompass({ send, ui }) {
  const { chosen } = ui;
  const march = (direction) =>
    send({ do: "march", who: chosen.units, direction, hexes: ui.pace || undefined });
  const pace = {
    title: "The most hexes that they march",
    "aria-label": `Pace: ${ui.pace || "full"}`,
    onclick: () => (ui.pace = ((ui.pace ?? 0) + 1) % 4),
  };
  const point = ([direction, angle]) =>
    direction
      ? iconButton("arrow", `March ${direction}`, () => march(direction), {
          style: { "--angle": `${angle}deg` },
        })
      : h("button.square.pace", pace, ui.pace || "max");
  return h(
    ".stack.marching",
    h(".compass", Object.entries(COMPASS).map(point)),
    h(
      "button.small",
      { "aria-pressed": chosen.isAdding, onclick: () => (chosen.isAdding = !chosen.isAdding) },
      "Pick several",
    ),
  );
}

/** @param {GmContext} context */
export function drawParty(context) {
  const { view, ui, send } = context;
  const { chosen } = ui;
  const pc = chosen.pcs.length === 1 && view.party.find(({ name }) => name === chosen.pcs[0]);
  if (!view.party.length || !(view.phase === "party_movement" || pc || view.party.some(({ at }) => !at)))
    return null;
  const toggle = (name) =>
    chosen.only({
      pcs: chosen.pcs.includes(name) ? chosen.pcs.filter((each) => each !== name) : [...chosen.pcs, name],
    });
  const chip = (each) =>
    h(
      "button.chip",
      { key: each.name, "aria-pressed": chosen.pcs.includes(each.name), onclick: () => toggle(each.name) },
      token(view, each),
      each.name,
      !each.at ? h("small", "off the map") : each.moved && view.phase === "party_movement" && icon("check"),
    );
  const place = () =>
    (chosen.picking = {
      prompt: `Tap where ${pc.name} should be.`,
      answer: (at) => send({ do: "set_pc", who: pc.name, at }),
    });
  return h(
    "section.card",
    h(".chips", view.party.map(chip)),
    chosen.isSending(view) &&
      chosen.movingPcs(context).length > 0 &&
      h("small", chosen.pcs.length ? "Tap a lit hex." : "Tap a free hex to send them all, or choose who goes."),
    pc && [
      h(
        ".row",
        h("span", pc.down ? "Down" : `${labelled(pc.load)}: moves ${pc.speed}`),
        h("button.small", { onclick: () => editPc(context, pc) }, "Change"),
        h("button.small", { onclick: place }, "Place"),
      ),
      pc.notes && h(".gm-only", pc.notes),
    ],
  );
}

/** Every unit by name, and how the battle is won. @param {GmContext} context */
export function drawRoster({ view, ui }) {
  const { chosen } = ui;
  const isSmall = view.units.length <= 40;
  const chip = (unit) =>
    h(
      "button.chip",
      {
        key: unit.name,
        class: { gone: unit.status !== "fighting" },
        "aria-pressed": chosen.units.includes(unit.name),
        onclick: () => chosen.toggle(unit.name),
      },
      counter(view, unit),
      unit.name,
      unit.moved && isTroops(unit) && view.phase === "unit_movement" && icon("check"),
    );
  const keptChip = (unit) => memo(unit.name, [view, chosen, chosen.units.includes(unit.name)], () => chip(unit));
  const army = (side) => [
    h("p.eyebrow", side.name, side.party && " · the party's side"),
    h(".chips", (isSmall || ui.isRosterOpen) && view.units.filter((unit) => unit.side === side.name).map(keptChip)),
    side.notes && h(".gm-only", side.notes),
  ];
  const scale = [
    view.scale.hex && `A hex is ${view.scale.hex}.`,
    view.scale.turn && `A turn is ${view.scale.turn}.`,
  ];
  const isWonByLasting = view.aims.some(({ turn, holds }) => turn && !holds.length);
  const terms = [...view.victory, !isWonByLasting && `It is undecided after turn ${view.turn_limit}.`, ...scale].filter(Boolean);
  return h(
    "details.roster",
    {
      open: !view.combats.length && isSmall,
      ref: () => (ui.isRosterOpen = false),
      ontoggle: ({ target }) => (ui.isRosterOpen = target.open),
    },
    h("summary", "The armies"),
    h(".stack", view.sides.map(army), h("small", terms.join(" "))),
  );
}
