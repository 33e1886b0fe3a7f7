/** What the GM's screen, the TV and the phones all show. It is drawn from the players' part of the view alone. */

import { h } from "../../lib/dom.js";
import { icon } from "../../lib/icons.js";
import { count, signed } from "../../lib/words.js";
/** @import { View } from "../../lib/types.js" */

/** The ways in which an encounter ends. */
export const ENDINGS = {
  defeated: "Defeated",
  evaded: "Evaded",
  parleyed: "Talked past",
  captured: "Captured",
  fell_back: "Fell back",
};

/** `+2`, `−1`. @param {number} number */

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

/**
 * The three numbers that the table watches.
 * @param {object} view
 * @param {{left?: string, roll?: string}} [reasons] where they came from
 */
export function drawGauges(view, reasons = {}) {
  const {
    encounters_left: left,
    next_modifier: modifier,
    rounds_to_deadline: spare,
    deadline,
    late,
    encounter,
  } = view;
  const gauge = (name, label, figure, note, tone) =>
    h(
      ".gauge",
      { class: [name, tone].join(" ") },
      h("span.eyebrow", label),
      h("span.figure", { key: figure }, figure),
      h("small", note),
    );
  const isLast = encounter && left !== null && left <= encounter.clears;
  return h(
    ".gauges",
    gauge(
      "left",
      "Encounters left",
      left ?? "?",
      reasons.left ?? (left === null ? "the opener decides" : encounter && "with this one"),
    ),
    gauge(
      "roll",
      "Next roll",
      modifier === null || isLast ? "–" : `d4${signed(modifier)}`,
      !isLast && (reasons.roll ?? (encounter && "if it ends now")),
    ),
    deadline === null
      ? gauge("clock", "Rounds gone", view.round)
      : gauge(
          "clock",
          spare < 0 ? "Rounds late" : "Rounds left",
          Math.abs(spare),
          `${view.round} of ${deadline} gone`,
          late ? "bad" : spare <= 3 && !view.reached ? "warn" : "",
        ),
  );
}

/**
 * The party's way through the press: what it has passed, where it is, and what is still in the way.
 * @param {object} view
 * @param {number} room how many stops fit; the rest are counted
 */
export function drawTrack({ track, encounter, encounters_left: left, phase, reached }, room) {
  const stop = (key, kind, mark, ...words) =>
    h("li.stop", { key, class: kind }, h("span.mark", mark), h("span.words", words));
  const ahead = left === null ? 0 : Math.max(left - (encounter?.clears ?? 0), 0);
  const aheadShown = Math.min(ahead, Math.max(room - 2 - track.length, Math.floor(room / 2) - 1));
  const firstShown = Math.max(track.length - (room - 2 - aheadShown), 0);

  const passed = ({ text, rounds, how }, index) => {
    if (index < firstShown) return null;
    if (index && index === firstShown) return stop(index, "passed more", index + 1, "earlier");
    const mark = icon(how === "fell_back" ? "undo" : "check");
    return stop(index, `passed ${how}`, mark, h("b", text), `${ENDINGS[how]}, ${count(rounds, "round")}`);
  };
  const unknown = (_, index) =>
    index === aheadShown - 1 && ahead > aheadShown
      ? stop("more", "ahead more", `+${ahead - index}`)
      : stop(`ahead ${index}`, "ahead", "?");
  const party = h(
    "svg.icon",
    { viewBox: "0 0 24 24", "aria-hidden": true },
    h("path", { d: encounter ? SWORDS : SHIELD }),
  );
  return h(
    "ol.track",
    { "aria-label": "The way through" },
    track.map(passed),
    !reached && stop(`here ${track.length}`, `here ${phase}`, party, h("b", encounter?.text ?? "The party")),
    left === null && h("li.stop.fog", { key: "fog" }, h("span.mark", "· · ·")),
    Array.from({ length: aheadShown }, unknown),
    stop("goal", reached ? "goal here" : "goal", icon("flag"), h("b", "The objective")),
  );
}

const SWORDS = "M4 4l13 13M20 4L7 17M14 19l5-5M5 14l5 5M17 17l3 3M7 17l-3 3";
const SHIELD = "M12 3l7.5 2.5v6c0 5-3.5 8-7.5 9.5-4-1.5-7.5-4.5-7.5-9.5v-6zM12 3v18";

/** The stray fire of the round that has just ended. @param {View} view */
export function latestHits({ stray_fire: hits, round }) {
  return hits.filter((hit) => hit.round === round);
}

/** @param {{who: ?string, what: string}} hit */
export const hitInWords = ({ who, what }) => `Stray fire hits ${who ?? "one of the party"}: ${what}`;
