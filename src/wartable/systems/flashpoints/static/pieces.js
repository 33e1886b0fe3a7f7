/** What stands on the board, and what is marked on it. */

import { h, memo } from "../../lib/dom.js";
import { icon } from "../../lib/icons.js";
import { terrainAt } from "./board.js";
import { hexName, PITCH } from "./geometry.js";
import { drawNames, MANY } from "./names.js";
/** @import { View } from "../../lib/types.js" */

const unitsByName = new WeakMap();
/** By what they show. A large battle has hundreds of counters, and few kinds. */
const counterAddresses = new Map();
const standingAt = ([x, y]) => ({ translate: `${x.toFixed(1)}px ${y.toFixed(1)}px` });

/** @param {View} view @param {string} name */
export function unitNamed({ units }, name) {
  if (!unitsByName.has(units)) unitsByName.set(units, new Map(units.map((unit) => [unit.name, unit])));
  return unitsByName.get(units).get(name);
}

/** @param {View} view @param {object} unit */
export const sideOf = (view, unit) => view.sides.find((side) => side.name === unit.side);

/** Whether it is on the field and may be ordered about. @param {object} unit */
export const isTroops = (unit) => unit.status === "fighting" && !unit.structure;

/** @param {object} combat */
export const combatKey = (combat) => JSON.stringify(combat.units);

/** The hexes where anybody stands. @param {View} view @returns {string[]} */
export const occupied = (view) => [...view.units, ...view.party].map((each) => each.at).filter(Boolean);

/**
 * A unit's counter.
 * @param {View} view
 * @param {object} unit
 * @param {number} [power] to show another die than its own
 */
export function counter(view, unit, power = unit.power || unit.start_power) {
  const { color, pattern } = sideOf(view, unit);
  const shown = { power, color, pattern, emblem: unit.emblem, fleeing: unit.status === "fleeing" };
  // One that has fallen is shown as it began, with every crack.
  if (unit.structure) shown.structure_of = unit.power ? (unit.start_power ?? power) : 4 * power;
  else if (unit.climbs) shown.climbs = true;
  if (unit.onRampart) shown.on_rampart = true;
  const key = Object.entries(shown).join();
  if (!counterAddresses.has(key))
    counterAddresses.set(key, `/table/flashpoints/unit.svg?${new URLSearchParams(shown)}`);
  return h("img.counter", { src: counterAddresses.get(key), alt: "", draggable: false });
}

/**
 * A PC's token. Their portrait, if the cast has one, lies over the device.
 * @param {View} view
 * @param {object} pc
 */
export function token(view, pc) {
  const src = `/table/flashpoints/pc.svg?${new URLSearchParams({ name: pc.name, down: !!pc.down })}`;
  const style = { "--portrait": `url("/table/portrait?${new URLSearchParams({ name: pc.name })}")` };
  return h("span.token", { class: { down: pc.down }, style }, h("img", { src, alt: "", draggable: false }));
}

/**
 * The units, the fallen, the flashpoints and the party.
 * @param {import("./geometry.js").Geometry} geometry
 * @param {View} view
 * @param {{units?: string[], pcs?: string[], combat?: string, changes?: object[]}} [chosen] what is selected, and what has just changed
 */
export function drawPieces(geometry, view, { units = [], pcs = [], combat, changes = [] } = {}) {
  const held = new Set(view.units.filter((unit) => unit.status === "fighting").map((unit) => unit.at));
  // Seen from afar, a great battle's ticks would be specks.
  const hasTicks = view.phase === "unit_movement" && !(geometry.isFar && view.units.length > MANY);
  const isSpent = (unit) => hasTicks && unit.moved && !unit.structure;
  const drawUnit = (unit) => {
    const at = unit.at ?? unit.fell_at;
    const onRampart = unit.at && terrainAt(view.map, unit.at).fortified;
    return h(
      ".piece.unit",
      {
        key: `unit ${unit.name}`,
        class: {
          [unit.status]: true,
          chosen: units.includes(unit.name),
          hidden: unit.hidden,
          square: unit.structure || unit.climbs || onRampart,
          aside: held.has(at) && unit.status !== "fighting",
        },
        style: standingAt(geometry.centre(at)),
        title: `${unit.name} (${unit.side}) at ${at}`,
        "data-at": at,
        "data-unit": unit.name,
      },
      counter(view, onRampart ? { ...unit, onRampart } : unit),
      unit.hidden ? h("span.badge", icon("secret")) : isSpent(unit) && h("span.badge", icon("check")),
    );
  };
  const keptUnit = (unit) => {
    const at = unit.at ?? unit.fell_at;
    const { color, pattern } = sideOf(view, unit);
    const own = [JSON.stringify(unit), color, pattern, units.includes(unit.name), held.has(at)];
    const around = [isSpent(unit), ...geometry.centre(at), terrainAt(view.map, at)?.fortified];
    return memo(`unit ${unit.name}`, [...own, ...around], () => drawUnit(unit));
  };
  const seated = view.party
    .filter((pc) => pc.at)
    .map((pc) => {
      const together = view.party.filter((each) => each.at === pc.at);
      const [x, y] = geometry.centre(pc.at);
      const [dx, dy, scale] = seat(together.indexOf(pc), together.length, held.has(pc.at), geometry.isFlat && held.has(geometry.hexAt(x, y - PITCH)));
      return { pc, x: x + dx, y: y + dy, scale, radius: 19 * scale };
    });
  const badges = [];
  const clashes = (isFighting(view) ? view.combats : []).map((each) => {
    const spots = badgeSpots(...endsOf(geometry, view, each.units));
    const room = ([x, y]) =>
      Math.min(30, ...[...seated, ...(view.combats.length > MANY ? [] : badges)].map((it) => Math.hypot(it.x - x, it.y - y)));
    const [x, y] = spots.reduce((best, spot) => (room(spot) > room(best) ? spot : best));
    badges.push({ x, y });
    return { combat: each, x, y, radius: 15 };
  });
  const sign = (key, name, at, color) => {
    const [x, y] = geometry.centre(at);
    return { key, name, x, y, color };
  };
  const named = view.units
    .filter((unit) => (unit.status === "fighting" || (unit.status === "due" && !held.has(unit.at))) && unit.at)
    .map((unit) => sign(`name ${unit.name}`, unit.name, unit.at, sideOf(view, unit).color));
  const places = view.map.labels.map(({ name, at, hidden }, index) =>
    sign(`place ${index} ${name}`, hidden ? `(${name})` : name, at),
  );
  const box = geometry.box(["A1", hexName(geometry.columns - 1, geometry.rows - 1)], 92);
  const drawPc = ({ pc, x, y, scale }) => {
    const style = { ...standingAt([x, y]), scale };
    const props = {
      key: `pc ${pc.name}`,
      class: { chosen: pcs.includes(pc.name) },
      style,
      title: pc.name,
      "data-at": pc.at,
      "data-pc": pc.name,
    };
    return h(".piece.pc", props, token(view, pc));
  };
  const drawChange = ({ key, at, by }) =>
    h(
      ".piece.change",
      { key, class: by > 0 ? "gain" : "loss", style: standingAt(geometry.centre(at)) },
      h("span", by > 0 ? `+${by}` : `−${-by}`),
    );
  return [
    view.units.filter((unit) => unit.at ?? unit.fell_at).map(keptUnit),
    drawNames({ units: named, places, tokens: [...seated, ...clashes], box, isFar: geometry.isFar }, String(units)),
    clashes.map((each, index) => drawClash(view, each, index, combat)),
    seated.map(drawPc),
    changes.map(drawChange),
  ];
}

/**
 * Where a combat's number may stand, the best first. They are on the edge of the first unit's hex: halfway along a
 * shot, it could cover a unit in between. Beside a unit's foot it would take the room of the name.
 */
function badgeSpots([x1, y1], [x2, y2]) {
  const length = Math.hypot(x2 - x1, y2 - y1);
  const [across, down] = [(x2 - x1) / length, (y2 - y1) / length];
  const up = across > 0 ? 1 : -1;
  const slides = Math.abs(across) > 0.3 ? [14 * up, 0, -20 * up] : [0, 24, -24];
  return slides.map((by) => [x1 + (across * PITCH) / 2 + down * by, y1 + (down * PITCH) / 2 - across * by]);
}

/** Where one of several PCs stands in a hex: around the top of a unit, or in a ring. The name of a unit above keeps its room. */
function seat(index, among, isHeld, hasUnitAbove) {
  const step = Math.min(0.86, (hasUnitAbove ? 3.2 : 4.3) / among);
  const angle = isHeld
    ? hasUnitAbove
      ? (index % 2 ? 1 : -1) * (0.95 + (index >> 1) * step)
      : (index - (among - 1) / 2) * step
    : (index / among) * 2 * Math.PI + (among === 2 ? -Math.PI / 2 : 0);
  const radius = isHeld ? 50 : among === 1 ? 0 : 20 + 3.5 * Math.min(among, 7);
  return [
    radius * Math.sin(angle),
    -radius * Math.cos(angle),
    among > 6 ? 0.8 : isHeld ? 1.05 : among === 1 ? 1.7 : 1.15,
  ];
}

/** Whether this turn's combats are on the map. @param {View} view */
export const isFighting = (view) => ["party_movement", "scenes", "combat"].includes(view.phase);
const endsOf = (geometry, view, names) =>
  names.map((name) => unitNamed(view, name)).map((unit) => geometry.centre(unit.at ?? unit.fell_at));

function drawClash(view, { combat, x, y }, index, chosen) {
  const props = {
    key: `clash ${combatKey(combat)}`,
    class: { chosen: combatKey(combat) === chosen, settled: combat.result, joined: combat.joined.length },
    style: standingAt([x, y]),
    "data-at": combat.flashpoint_at[0] ?? unitNamed(view, combat.units[1]).at,
    "data-combat": combatKey(combat),
  };
  return h(".piece.clash", props, h("span", index + 1));
}

/**
 * @param {import("./geometry.js").Geometry} geometry
 * @param {string[]} hexes
 * @param {string} kind a class: `reach`, `partly`, `target`, `chosen` or `pointer`
 */
export function lit(geometry, hexes, kind) {
  return hexes.map((hex) =>
    h("polygon", { key: `${kind} ${hex}`, class: kind, points: geometry.outline(hex), "data-hex": hex }),
  );
}

/**
 * An arrow for each shot that is aimed or under way.
 * @param {import("./geometry.js").Geometry} geometry
 * @param {View} view
 */
export function drawShots(geometry, view) {
  const aimed =
    view.phase === "unit_movement"
      ? view.units.filter((unit) => unit.target).map((unit) => [unit.name, unit.target])
      : [];
  const flying = isFighting(view)
    ? view.combats.filter(({ kind }) => kind === "shooting").map(({ units }) => units)
    : [];
  return [...aimed, ...flying].map((names) => {
    const [[x1, y1], [x2, y2]] = endsOf(geometry, view, names);
    const length = Math.hypot(x2 - x1, y2 - y1) - 42;
    const transform = `translate(${x1} ${y1}) rotate(${(Math.atan2(y2 - y1, x2 - x1) * 180) / Math.PI})`;
    return h(
      "g.shot",
      { transform },
      h("path.flight", { d: `M38 0H${length - 14}` }),
      h("path", { d: `M${length} 0l-20 -10v20z` }),
    );
  });
}

/**
 * A way across the map, numbered where each turn's move ends.
 * @param {import("./geometry.js").Geometry} geometry
 * @param {string} start
 * @param {string[][]} legs
 */
export function drawRoute(geometry, start, legs) {
  const stop = (leg, index, [x, y] = geometry.centre(leg.at(-1))) => [
    h("circle", { cx: x, cy: y, r: 19 }),
    h("text", { x, y }, index + 1),
  ];
  const points = [start, ...legs.flat()].map((hex) => geometry.centre(hex)).join(" ");
  return h(
    "g.route",
    h("polyline", { points }),
    legs.map((leg, index) => stop(leg, index)),
  );
}

/**
 * The gains and losses of Power between two views, to float up from the map.
 * @param {View} view
 * @param {View} before
 */
export function powerChanges(view, before) {
  const was = new Map(before.units.map((unit) => [unit.name, unit]));
  return view.units
    .filter((unit) => was.get(unit.name)?.at && unit.at && unit.power && unit.power !== was.get(unit.name).power)
    .map((unit) => ({
      key: `${unit.name} ${view.log_length}`,
      at: unit.at,
      by: unit.power - was.get(unit.name).power,
    }));
}
