// @ts-check
/** What the fight screen remembers between draws: the open tab, the chosen foes and the damage being typed. */

import { toast } from "../lib/overlays.js";

/** @import { GmFightView, GmFoeView } from "wartable/shared" */
/** @import { FightContext } from "./types.js" */

class FightState {
  /** The id of the fight on the screen, or null for the rest of the battle. @type {string | null} */
  shown = null;
  /** The ids of the fights at the last look. @type {string[]} */
  known = [];
  /** @type {string[]} */
  chosen = [];
  /** Whether a tap on a foe adds it to those chosen. */
  isChoosingSeveral = false;
  typed = "";
  /** The kind of foe whose stat block is open. @type {string | null} */
  reading = null;
  /** The game that waits for its level. @type {string | undefined} */
  game;
  /** Whether a tap on an attack asks for its dice, and does not roll them. */
  hasOwnDice = localStorage.getItem("own dice") === "true";
  /** The attack whose dice are being typed. @type {{who: string, attack: string, sizes: number[]} | null} */
  rolling = null;

  /** @param {string | null} id */
  show(id) {
    if (id === this.shown) return;
    this.shown = id;
    this.rolling = null;
    this.reading = null;
    this.keepChosen([]);
  }

  /** @param {string[]} names */
  keepChosen(names) {
    this.chosen = names;
    if (names.length) return;
    if (this.typed) toast(`The fight has changed, so the ${this.typed} typed was not used.`, "warning");
    this.typed = "";
  }
}

/** @param {FightContext} context */
export function stateOf({ ui }) {
  ui.fight ??= new FightState();
  return /** @type {FightState} */ (ui.fight);
}

/**
 * A fight that has just begun takes the screen, unless a player began it while the GM is running another. One
 * that ends gives the screen back to the battle, not to another fight: its outcome is there to be read out.
 * @param {FightContext} context
 * @returns {GmFightView | undefined}
 */
export function shownFight(context) {
  const [state, { fights }] = [stateOf(context), context.view];
  const begun = fights.find(({ id }) => !state.known.includes(id));
  const running = fights.find(({ id }) => id === state.shown);
  const fight = context.isOwn ? (begun ?? running) : (running ?? begun);
  state.known = fights.map(({ id }) => id);
  state.show(fight?.id ?? null);
  state.keepChosen(state.chosen.filter((name) => fight?.foes.some((foe) => foe.name === name)));
  return fight;
}

/** @param {FightContext} context @param {GmFightView} fight */
export const chosenFoes = (context, fight) =>
  fight.foes.filter(({ name }) => stateOf(context).chosen.includes(name));

/** The creatures of each entry, which share one stat line. @param {GmFightView} fight */
export function kindsOf({ foes }) {
  /** @type {Map<string, GmFoeView[]>} */
  const kinds = new Map();
  for (const foe of foes) {
    const line = JSON.stringify([foe.kind_name, foe.max_hp, foe.ac, foe.text, foe.notes]);
    kinds.set(line, [...(kinds.get(line) ?? []), foe]);
  }
  return [...kinds.values()];
}
