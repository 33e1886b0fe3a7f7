/** What the GM has selected on the map, and what a tap does. The server says what is legal; this only asks. */

import { toast } from "../../lib/overlays.js";
import { combatKey, isTroops, unitNamed } from "./pieces.js";

const after = (list, isPresent) => list[(list.findIndex(isPresent) + 1) % list.length];

export class Selection {
  /** @type {string[]} */ units = [];
  /** @type {string[]} */ pcs = [];
  /** @type {?string} */ combat = null;
  /** @type {?string} */ hex = null;
  /** The way to a hex beyond reach. @type {?{start: string, legs: string[][], command: object}} */ route =
    null;
  /** A question that the next tap answers. @type {?{prompt: string, answer: (hex: string) => any}} */ picking =
    null;
  /** Whether a tap on a unit adds it to the selection. */ isAdding = false;

  /** Select just these things. */
  only(chosen = {}) {
    Object.assign(this, new Selection(), chosen);
  }

  /** Have the next tap give a hex to `use`. */
  pick(prompt, use) {
    this.only({ picking: { prompt, answer: (hex) => void use(hex) } });
  }

  toggle(name) {
    const units = this.units.includes(name)
      ? this.units.filter((each) => each !== name)
      : [...this.units, name];
    this.only({ units, isAdding: this.isAdding && units.length > 0 });
  }

  /** Select the next PC or unit that can act. */
  next({ view, extra }) {
    if (view.phase === "party_movement") {
      const able = view.party.filter(({ name }) => extra.reach[name].length);
      const pc = after(able, ({ name }) => name === this.pcs[0]);
      return this.only(pc && { pcs: [pc.name], hex: pc.at });
    }
    const able = view.units.filter((unit) =>
      view.phase === "aftermath" ? extra.steps[unit.name] : isTroops(unit) && !unit.moved,
    );
    const unit = after(able, (each) => each === this.unit(view));
    this.only(unit && { units: [unit.name], hex: unit.at ?? unit.fell_at });
  }

  nextCombat(combats) {
    this.only({ combat: after(combats.map(combatKey), (key) => key === this.combat), pcs: this.pcs });
  }

  /** The one selected unit, if there is just one. */
  unit(view) {
    return this.units.length === 1 ? unitNamed(view, this.units[0]) : null;
  }

  /** The PCs whom a tap would move: those selected, or else all who can. */
  movingPcs({ view, extra }) {
    return view.party.filter(
      ({ name }) => extra.reach[name].length && (!this.pcs.length || this.pcs.includes(name)),
    );
  }

  /** Whether a tap on a hex moves PCs at once. While the GM looks at a unit, it only selects. */
  isSending(view) {
    return view.phase === "party_movement" && !this.units.length;
  }

  /** The hexes to light, by kind of mark. @returns {Record<string, string[]>} */
  lights(context) {
    const { view, extra } = context;
    const unit = this.unit(view);
    if (this.isSending(view)) {
      const reaches = this.movingPcs(context).map(({ name }) => extra.reach[name]);
      const any = [...new Set(reaches.flat())];
      const isForAll = (hex) => reaches.every((reach) => reach.includes(hex));
      return { reach: any.filter(isForAll), partly: any.filter((hex) => !isForAll(hex)) };
    }
    if (view.phase === "aftermath" && !unit) {
      return {
        waiting: Object.keys(extra.steps)
          .map((name) => unitNamed(view, name))
          .map((each) => each.at ?? each.fell_at),
      };
    }
    if (view.phase === "aftermath") return { reach: Object.keys(extra.steps[unit.name] ?? {}) };
    if (view.phase !== "unit_movement" || !unit?.at || this.isAdding) return {};
    const reach = unit.moved ? null : context.lookup("reach", { who: unit.name });
    return {
      reach: reach?.busy ? [] : (reach?.value ?? []),
      target: (extra.targets[unit.name] ?? []).map((name) => unitNamed(view, name).at),
    };
  }

  /** @param {string} hex @param {{unit?: string, pc?: string, combat?: string}} [piece] what was under the finger */
  async tap(context, hex, piece = {}) {
    const { view } = context;
    if (this.picking) return (await this.picking.answer(hex)) !== false && (this.picking = null);
    const there = view.units
      .filter((unit) => (unit.at ?? unit.fell_at) === hex)
      .sort((one, other) => other.power - one.power);
    const tapped = piece.unit ? unitNamed(view, piece.unit) : there[0];
    const isPcTap =
      piece.pc && (view.phase !== "party_movement" || !this.pcs.length || this.pcs.includes(piece.pc));
    if (piece.combat)
      return this.only({ combat: piece.combat === this.combat ? null : piece.combat, pcs: this.pcs });
    const act = { unit_movement: this.#moveUnit, party_movement: this.#moveParty, aftermath: this.#step }[
      view.phase
    ];
    if (
      !(isPcTap && (view.phase === "party_movement" || !this.units.length)) &&
      (await act?.call(this, context, hex, tapped))
    )
      return;
    if (isPcTap) return this.only(this.pcs.includes(piece.pc) ? {} : { pcs: [piece.pc], hex });
    if (tapped && this.isAdding) return this.toggle(tapped.name);
    if (!tapped || tapped === this.unit(view)) return this.only(tapped || this.hex === hex ? {} : { hex });
    const combat = view.combats.find(({ units, result }) => !result && units.includes(tapped.name));
    this.only({ units: [tapped.name], hex, combat: combat && combatKey(combat) });
  }

  /** Each of these returns whether it has dealt with the tap. */
  async #moveUnit(context, to, tapped) {
    const { view, extra, send } = context;
    const unit = this.unit(view);
    if (!unit?.at || this.isAdding) return false;
    if (extra.targets[unit.name]?.includes(tapped?.name)) {
      return send({
        do: "shoot",
        who: unit.name,
        target: unit.target === tapped.name ? null : tapped.name,
      }).then(() => (this.only(), true));
    }
    if (tapped?.power || to === unit.at || unit.moved) return false;
    const legs = await this.#routeTo(context, unit, to);
    const command = legs && { do: "move", who: unit.name, to: legs[0].at(-1) };
    if (legs?.length === 1) await send(command);
    else if (legs) Object.assign(this, { hex: to, route: { start: unit.at, legs, command } });
    return true;
  }

  /** A tap on a unit is meant for that unit, unless the GM has chosen who goes. */
  #moveParty(context, to, tapped) {
    return this.isSending(context.view) && (!tapped || this.pcs.length > 0) && this.sendParty(context, to);
  }

  /** Move the PCs to a hex, or show the way if it is beyond them all. */
  async sendParty(context, to) {
    const pcs = this.movingPcs(context).filter((pc) => pc.at !== to);
    if (!pcs.length) return false;
    const command = { do: "move_party", to, who: pcs.map(({ name }) => name) };
    if (pcs.some(({ name }) => context.extra.reach[name].includes(to)))
      return context.send(command).then((isSent) => (isSent && this.only({ combat: this.combat }), true));
    const fastest = pcs.toSorted((one, other) => other.speed - one.speed)[0];
    const legs = await this.#routeTo(context, fastest, to, true);
    Object.assign(this, { hex: to, route: legs && { start: fastest.at, legs, command } });
    return true;
  }

  async #step({ view, extra, send }, to) {
    const who = this.unit(view)?.name;
    const verb = extra.steps[who]?.[to];
    return verb && send({ do: verb, who, to }).then(() => true);
  }

  #routeTo({ ask }, mover, to, is_pc = false) {
    return ask("route", { who: mover.name, to, is_pc }).catch((error) => toast(error.message, "refusal"));
  }

  /** Let go of what a change of the battle has dealt with. A shooter that has just moved stays, to take aim. */
  settle({ view, extra }, before) {
    if (view.phase !== before.phase || view.turn !== before.turn) return this.only();
    const hasMoved = (key) => (name) => {
      const [now, was] = [view, before].map((each) => each[key].find((one) => one.name === name));
      return !now || now.at !== was?.at;
    };
    if (this.units.some(hasMoved("units")) || this.pcs.some(hasMoved("party"))) {
      this.only({ units: this.units.length === 1 ? this.units.filter((name) => extra.targets[name]) : [] });
    }
    this.route = null;
  }
}
