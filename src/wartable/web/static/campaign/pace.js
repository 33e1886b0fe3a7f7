// @ts-check
/** How long a battle takes this table, and what else its record says of it. */

import { call, lookups } from "../lib/api.js";
import { h } from "../lib/dom.js";
import { count, percent } from "../lib/words.js";
import { campaignUrl } from "./addresses.js";

/** @import { PaceView } from "wartable/shared" */

const lookup = lookups();

/** @param {string} [id] @returns {PaceView | null} */
const paceOf = (id = "present") => lookup(id, "", () => call("GET", `${campaignUrl(id)}/pace`)).value;

/** Whether `tableMinutes` goes by the table's own record. */
export const isPaced = () => Boolean(paceOf()?.factor);

/**
 * A battle's length at this table's pace, or as it is written until there is enough to go by.
 * @param {string} system
 * @param {number} [minutes] as written
 * @returns {number | undefined}
 */
export function tableMinutes(system, minutes) {
  const pace = paceOf();
  const factor = pace?.factors[system] ?? pace?.factor;
  if (!minutes) return pace?.minutes[system];
  return factor ? Math.max(Math.round((minutes * factor) / 5) * 5, 5) : minutes;
}

/** To follow other words, if the record can tell. @param {{system: string, minutes?: number}} draft */
export function pacedLength({ system, minutes }) {
  const length = (isPaced() || !minutes) && tableMinutes(system, minutes);
  return length ? ` · about ${length} minutes at your table` : null;
}

/** @param {string} id */
export function drawPace(id) {
  const pace = paceOf(id);
  if (!pace) return null;
  const facts = [
    pace.scenes_won !== null && [
      "Scenes won",
      `${percent(pace.scenes_won)} of ${pace.scenes}. Forecasts use this in place of 70%.`,
    ],
    pace.rounds && [
      "A fight takes",
      `${pace.rounds} rounds, by ${count(pace.fights, "fight")}. Forecasts use this in place of d4+1.`,
    ],
    pace.fight_minutes && ["Play for each fight", `${pace.fight_minutes} minutes`],
    pace.factor && ["A battle takes", `${percent(pace.factor)} of the time that is written for it`],
  ].filter((fact) => Array.isArray(fact));
  return h(
    "section.card",
    h("h2", "Your table's pace"),
    facts.length
      ? h(
          "dl.facts",
          facts.map(([name, fact]) => [h("dt", name), h("dd", fact)]),
        )
      : h("p.muted", "After a battle or two, forecasts and lengths go by how your table really plays."),
    pace.battles > 0 &&
      h("small", `From ${count(pace.battles, "finished battle")}. Breaks and trial runs do not count.`),
  );
}
