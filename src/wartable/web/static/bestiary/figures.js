// @ts-check
/** A monster's numbers in a line. */

/** @import { EntrySummary } from "wartable/shared" */

/** What a rank is called in each game that entries can be of. @type {Record<string, string>} */
export const RANKS = { "5e": "CR", pf2e: "Level", "old-school": "HD" };

/** `CR 1/4 · AC 15 · 7 hp`. @param {EntrySummary} entry */
export function figures({ rank, game, ac, hp }) {
  const parts = [rank && `${RANKS[game ?? ""] ?? "Rank"} ${rank}`, ac !== null && `AC ${ac}`, `${hp} hp`];
  return parts.filter(Boolean).join(" · ");
}
