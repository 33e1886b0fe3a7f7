// @ts-check
/** What a fight is about: the words to read aloud, the goal, its track, the stakes and the GM's notes. */

import { h } from "../lib/dom.js";
import { icon, iconButton, shortcut } from "../lib/icons.js";
import { drawNotes } from "./notes.js";
import { drawGoal, drawMarks } from "./parts.js";

/** @import { GmFightView } from "wartable/shared" */
/** @import { Command, FightContext } from "./types.js" */

/** @param {GmFightView} fight @param {unknown} details */
export function drawStory(fight, details) {
  /** @param {"success" | "failure"} result */
  const stake = (result) => {
    const ending = fight[result];
    const words = h("span", ending?.effect, ending?.story && h("small", ending.story));
    return ending?.effect && h("p", { class: result }, icon(result === "success" ? "check" : "close"), words);
  };
  return h(
    ".fight-story",
    fight.read_aloud && h("p.read-aloud", fight.read_aloud),
    drawGoal(fight.goal),
    details,
    drawNotes(fight.notes),
    fight.next_round && h(".fight-stakes", stake("success"), stake("failure")),
  );
}

/** @param {FightContext} context @param {GmFightView} fight */
export function drawTrack({ send }, { id, track }) {
  if (!track) return null;
  /** @param {"success" | "failure"} result @param {string} label @param {string} key @param {number} marked @param {number} length */
  const row = (result, label, key, marked, length) => {
    const command = { do: "mark_track", fight: id, result };
    return h(
      ".row",
      h("button", { onclick: () => send(command), ...shortcut(key) }, label),
      drawMarks(result, marked, length),
      marked > 0 &&
        iconButton("minus", `One ${label.toLowerCase()} less`, () => send({ ...command, by: -1 })),
    );
  };
  return h(
    "section.check-track",
    { "aria-label": "The checks" },
    h("p", h("span.eyebrow", "Checks"), track.dc !== null && h("b", `DC ${track.dc}`)),
    row("success", "Passed", "Y", track.successes, track.successes_needed),
    row("failure", "Missed", "U", track.failures, track.failures_allowed),
  );
}

/** The result is offered, and never taken. @param {FightContext} context @param {GmFightView} fight */
export function drawOffer({ send }, { offer }) {
  const end = () => send(/** @type {Command} */ (offer?.command));
  return (
    offer &&
    h(
      ".fight-offer",
      { key: offer.result, class: offer.result, role: "status" },
      h("strong", offer.why),
      offer.command &&
        h(
          "button",
          { class: offer.result === "success" ? "good" : "bad", onclick: end },
          offer.result === "success" ? "They win" : "They lose",
        ),
    )
  );
}
