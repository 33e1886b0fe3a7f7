/** What the GM's screen, the TV and the phones all draw. */

import { dieFace } from "../../lib/dice.js";
import { h } from "../../lib/dom.js";
import { icon } from "../../lib/icons.js";
import { count, listing } from "../../lib/words.js";
import { counter, unitNamed } from "./pieces.js";
/** @import { TvContext, View } from "../../lib/types.js" */

const PHASES = {
  unit_movement: "Armies",
  party_movement: "Party",
  scenes: "Scenes",
  combat: "Combat",
  aftermath: "Aftermath",
};

/** The steps of a turn, with the present one lit. @param {TvContext} context */
export function phaseTrack({ view }) {
  const step = ([phase, name]) => h("li", { "aria-current": phase === view.phase ? "step" : null }, name);
  return (
    view.phase !== "over" && h("ol.phases", { "aria-label": "The turn" }, Object.entries(PHASES).map(step))
  );
}

/** A side's name and what is left of its Power. @param {View} view @param {object} side */
export function strength(view, side) {
  const share = (power) => `${Math.min((100 * power) / (side.start_power || 1), 100)}%`;
  const strongest = view.units
    .filter((unit) => unit.side === side.name && !unit.structure)
    .sort((one, other) => other.power - one.power)[0];
  return [
    strongest && counter(view, { ...strongest, status: "fighting" }),
    h(
      "span.side-facts",
      h("strong", side.name),
      h(
        "span.strength",
        h("i", { style: { width: share(side.power), background: side.color } }),
        side.breaks_at != null && h("b", { style: { left: share(side.breaks_at) } }),
      ),
      h(
        "small",
        side.broken
          ? "Broken"
          : side.breaks_at == null
            ? `Power ${side.power}`
            : [h("span.unseen", "Power "), `${side.power}, breaks at ${side.breaks_at}`],
      ),
    ),
  ];
}

/**
 * A combat's two units, each as the die that it rolls, and the faces once they are rolled.
 * @param {View} view
 * @param {object} combat
 */
export function duel(view, combat) {
  const { winner, dice = [] } = combat.result ?? {};
  const fighter = (name, index) =>
    h(
      ".fighter",
      { class: { won: winner === name, lost: winner && winner !== name } },
      counter(view, { ...unitNamed(view, name), status: "fighting" }, combat.die_sizes[index]),
      h("strong", name),
      dice.length > 0 && dieFace(dice[index], { key: dice[index] }),
    );
  return h(
    ".duel",
    fighter(combat.units[0], 0),
    combat.kind === "shooting" && !dice.length
      ? h("span.between", { role: "img", title: "shooting at" }, icon("arrow"))
      : h("span.between", "v"),
    fighter(combat.units[1], 1),
  );
}

/** What the battle is about, until the armies have first moved. @param {View} view */
export const drawPitch = ({ pitch, turn, phase }) =>
  pitch && turn === 1 && phase === "unit_movement" && h("p.read-aloud.pitch", pitch);

/** @param {View} view */
export const winnersInWords = ({ winners }) =>
  winners.length ? `Victory to ${listing(winners.map((name) => name.replace(/^The /, "the ")))}` : "Undecided";

/** How a combat came out, in a few words. @param {object} combat */
export function verdict({ result, helping, units, kind }) {
  if (!result.winner) return "A tie";
  if (result.by === "scene")
    return result.winner === helping ? `The party won it for ${helping}` : `The party failed ${helping}`;
  return kind === "shooting" && result.winner === units[1]
    ? `${result.winner} weathered it`
    : `${result.winner} won`;
}

/** What the players know of a scene. @param {object} scene */
export function sceneText({ hook, goal, outcome, rounds }) {
  if (outcome) return h("p.read-aloud", outcome);
  return [
    hook && h("p.read-aloud", hook),
    goal &&
      h(
        "p.goal",
        h("strong", "Goal: "),
        goal,
        rounds > 0 && [" ", h("span.unbroken", `(${count(rounds, "round")})`)],
      ),
  ];
}

/** Whom the PCs in a fight are helping, in a line. @param {View} view @param {object} fight */
export function fightingFor({ combats }, { name, pcs }) {
  const combat = combats.find(
    ({ scene, joined, result }) =>
      !result && joined.length && scene?.name === name && pcs.every((pc) => joined.includes(pc)),
  );
  return combat && `${listing(combat.joined.filter((pc) => !combat.declined.includes(pc)))} for ${combat.helping}`;
}
