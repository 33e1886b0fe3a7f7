// @ts-check
/** What the GM and the players see alike. */

import { h } from "../lib/dom.js";
import { icon } from "../lib/icons.js";

/** @import { FightView } from "wartable/shared" */

/** @param {Pick<FightView, "round" | "rounds">} fight */
export const roundInWords = ({ round, rounds }) =>
  !rounds ? `Round ${round}` : round > rounds ? `Round ${round}: time is up` : `Round ${round} of ${rounds}`;

/** One row of a track. @param {"success" | "failure"} result @param {number} marked @param {number} length */
export const drawMarks = (result, marked, length) =>
  h(
    "span.check-marks",
    { class: result, role: "img", "aria-label": `${marked} of ${length} towards ${result}` },
    Array.from({ length }, (_, at) =>
      h(
        "i",
        { class: { marked: at < marked } },
        at < marked && icon(result === "success" ? "check" : "close"),
      ),
    ),
  );

/** @param {string} goal */
export const drawGoal = (goal) => goal && h("p.fight-goal", icon("flag"), h("span", goal));
