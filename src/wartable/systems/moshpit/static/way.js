/** How far the party has got, on every screen. It is drawn from the players' part of the view alone. */

import { h } from "../../lib/dom.js";
import { icon } from "../../lib/icons.js";
import { count, signed } from "../../lib/words.js";
import { ENDINGS } from "./parts.js";

const SWORDS = "M4 4l13 13M20 4L7 17M14 19l5-5M5 14l5 5M17 17l3 3M7 17l-3 3";
const SHIELD = "M12 3l7.5 2.5v6c0 5-3.5 8-7.5 9.5-4-1.5-7.5-4.5-7.5-9.5v-6zM12 3v18";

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

  const passed = ({ text, rounds, how, event }, index) => {
    if (index < firstShown) return null;
    if (index && index === firstShown) return stop(index, "passed more", index + 1, "earlier");
    const mark = icon(how === "fell_back" ? "undo" : "check");
    return stop(index, `passed ${how}`, mark, h("b", text), `${event ? "An event" : ENDINGS[how]}, ${count(rounds, "round")}`);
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
    !reached && stop(`here ${track.length}`, `here ${phase}`, party, h("b", encounter?.title ?? "The party")),
    left === null && h("li.stop.fog", { key: "fog" }, h("span.mark", "· · ·")),
    Array.from({ length: aheadShown }, unknown),
    stop("goal", reached ? "goal here" : "goal", icon("flag"), h("b", "The objective")),
  );
}
