/** Fields that both the editor and the battle's own forms have. */

import { h } from "../../lib/dom.js";
import { field } from "../../lib/forms.js";

export const LOADS = {
  mounted: "Mounted, 4",
  light: "Light, 3",
  encumbered: "Encumbered, 2",
  morbid: "Overloaded, 1",
};

/** @param {(key: string) => import("../../lib/forms.js").Binding} bind */
export function houseRuleFields(bind) {
  const choice = (label, key, choices) => field(label, bind(key), { choices });
  const check = (label, key) => field(label, bind(key), { kind: "check" });
  return [
    h(
      ".row",
      choice("A tie", "ties", {
        stalemate: "does nothing",
        reroll: "is rolled again",
        both_lose: "hurts both",
      }),
      choice("Losses land", "resolution", {
        simultaneous: "all together",
        sequential: "one combat at a time",
      }),
    ),
    h(
      ".row",
      choice("Raise Dead gains by", "raise_dead_on", { destroy: "destroying a unit", win: "any win" }),
      field("Largest die", bind("largest_die"), { kind: "number", placeholder: "none" }),
    ),
    h(
      "div",
      check("A move ends next to an enemy", "zones_of_control"),
      check("Shooting has flashpoints", "ranged_flashpoints"),
      check("A melee keeps its flashpoint", "flashpoints_persist"),
      check("Scenes are easier or harder by the dice", "scene_difficulty"),
      check("Avoid scenes already played", "avoid_repeats"),
    ),
  ];
}
