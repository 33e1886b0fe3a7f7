/** The words and small pieces that the GM's screen, the TV and the phones share. */

import { h } from "../../lib/dom.js";
import { icon } from "../../lib/icons.js";
import { count } from "../../lib/words.js";
/** @import { View } from "../../lib/types.js" */

/** The ways in which an encounter ends. */
export const ENDINGS = {
  defeated: "Defeated",
  evaded: "Evaded",
  parleyed: "Talked past",
  captured: "Captured",
  fell_back: "Fell back",
};

/** The style that puts a backdrop behind an element. @param {string} [name] */
export const backdrop = (name = "field") => ({
  "background-image": `url(/table/moshpit/backdrops/${name}.svg)`,
});

/** The PCs who would choose something. @param {string[]} names */
export const drawVoters = (names) =>
  names.length > 0 &&
  h(
    "span.voters",
    names.map((name) => h("span.voter", { key: name }, name)),
  );

/** What kind of encounter it is, and what it is worth. @param {object} encounter */
export function kindOf({ opener, event, clears }) {
  return opener
    ? "The opening fight"
    : `${event ? "An event" : "In the way"}${clears > 1 ? `, worth ${clears} encounters` : ""}`;
}

/** How a battle that has ended came out, in a few words. @param {View} view */
export function verdict({ phase, dead, late, reached }) {
  if (dead) return "The party has fallen";
  if (phase === "over" && !reached) return "The battle is over";
  return late ? "Through, but too late" : "Through!";
}

/** The stray fire of the round that has just ended. @param {View} view */
export function latestHits({ stray_fire: hits, round }) {
  return hits.filter((hit) => hit.round === round);
}

/** @param {{who: ?string, what: string}} hit */
export const hitInWords = ({ who, what }) => `Stray fire hits ${who ?? "one of the party"}: ${what}`;

/** Rounds that were not counted are all rolled when the fight ends, so then every hit is news. */
export function drawHits(view) {
  const hits = view.encounter ? latestHits(view) : view.stray_fire.slice(-4);
  const earlier = view.encounter ? 0 : view.stray_fire.length - hits.length;
  return [
    earlier > 0 && h("small", `The log has ${count(earlier, "earlier hit")} of stray fire.`),
    hits.map((hit) =>
      h(
        "p.banner.hit",
        { key: hit.round, role: "status" },
        icon("warning"),
        `Round ${hit.round}. ${hitInWords(hit)}`,
      ),
    ),
  ];
}
