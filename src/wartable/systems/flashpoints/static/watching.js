/** Playing back one of the forecast's battles on the map. */

import { h, redraw } from "../../lib/dom.js";
import { iconButton } from "../../lib/icons.js";
import { listing } from "../../lib/words.js";
import { stock } from "./editor/stock.js";
import { parseHex } from "./geometry.js";

const BEAT_MS = 1100;

/** The units that events have yet to bring. @param {object} view */
export const arrivalsIn = ({ events }) =>
  events
    .flatMap(({ happened, arrivals }) => (happened ? [] : arrivals))
    .map((unit) => ({ ...unit, at: null, start_power: unit.power, status: "fighting" }));

/** A map on which some hexes have the terrains of those names. */
function withTerrain(map, changes) {
  const [rows, legend] = [map.grid.map((row) => [...row]), { ...map.legend }];
  for (const [hex, name] of Object.entries(changes)) {
    const known = Object.keys(legend).find((symbol) => legend[symbol].name === name);
    const index = stock.terrain.findIndex((each) => each.name === name);
    const symbol = known ?? String.fromCodePoint(0x2460 + index);
    const [column, row] = parseHex(hex);
    legend[symbol] ??= stock.terrain[index];
    rows[row][column] = symbol;
  }
  return { ...map, legend, grid: rows.map((row) => row.join("")) };
}

/** Each turn takes two beats: the moves and the combats that they bring, then the losses. */
export class Watching {
  #battle = null;
  #beat = 0;
  #timer = null;

  start(battle) {
    this.#battle = battle;
    this.#goTo(0, true);
  }

  /** The view at the present beat, or null if no battle of this forecast is being watched. */
  shown(view, battle) {
    if (!this.#battle || JSON.stringify(battle) !== JSON.stringify(this.#battle)) return null;
    const units = new Map([...view.units, ...arrivalsIn(view)].map((unit) => [unit.name, { ...unit }]));
    const place = (hexes) => Object.entries(hexes).forEach(([name, at]) => (units.get(name).at = at));
    let combats = [];
    const terrain = {};
    for (let beat = 1; beat <= this.#beat; beat++) {
      const turn = battle.turns[(beat - 1) >> 1];
      combats = beat % 2 ? turn.combats : [];
      if (beat % 2) {
        place(turn.arrivals);
        for (const name of turn.withdrawals) Object.assign(units.get(name), { status: "withdrawn", at: null });
        for (const [name, side] of Object.entries(turn.turncoats)) units.get(name).side = side;
      } else Object.assign(terrain, turn.terrain);
      for (const name of combats.flat()) units.get(name).hidden = false;
      place(beat % 2 ? turn.moves : turn.steps);
      for (const [name, power] of Object.entries(beat % 2 ? {} : turn.powers)) {
        const fallen = !power && {
          status: "destroyed",
          at: null,
          fell_at: beat === this.#beat ? units.get(name).at : null,
        };
        Object.assign(units.get(name), { power }, fallen);
      }
    }
    return {
      ...view,
      map: withTerrain(view.map, terrain),
      phase: "combat",
      party: [],
      units: [...units.values()],
      combats: combats.map((names) => ({ units: names, joined: [], flashpoint_at: [] })),
    };
  }

  drawControls({ turns, winners }) {
    const last = 2 * turns.length;
    const ending = winners.length ? `${listing(winners)} won` : "Undecided";
    const { turn, events } = turns[(this.#beat - 1) >> 1] ?? {};
    const words = this.#beat === last ? ending : this.#beat ? `Turn ${turn}` : "Drawn up";
    const slider = {
      type: "range",
      min: 0,
      max: last,
      value: this.#beat,
      "aria-label": "The moment of the battle",
      oninput: ({ target }) => this.#goTo(Number(target.value), false),
    };
    return [
      h("strong.moment-name", words),
      h("input", slider),
      h(
        "button.small",
        { onclick: () => this.#goTo(this.#beat === last ? 0 : this.#beat, !this.#timer) },
        this.#timer ? "Pause" : "Play",
      ),
      iconButton("close", "Stop watching", () => (this.#goTo(0, false), (this.#battle = null))),
      events?.length > 0 && h("strong.moment-name", listing(events)),
    ];
  }

  #goTo(beat, playsOn) {
    clearTimeout(this.#timer);
    this.#beat = beat;
    this.#timer =
      playsOn && beat < 2 * this.#battle.turns.length
        ? setTimeout(() => this.#goTo(beat + 1, true), BEAT_MS)
        : null;
    redraw();
  }
}
