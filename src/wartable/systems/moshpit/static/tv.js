/** The players' screen for a Moshpit. */

import { drawPlayersFight } from "../../fight/players.js";
import { dieFace } from "../../lib/dice.js";
import { h } from "../../lib/dom.js";
import { fitText } from "../../lib/fit_text.js";
import { icon } from "../../lib/icons.js";
import { clearStage, stage } from "../../lib/stage.js";
import { count, signed } from "../../lib/words.js";
import { backdrop, drawVoters, ENDINGS, kindOf, verdict } from "./parts.js";
import { drawGauges, drawTrack } from "./way.js";
/** @import { TvContext, View } from "../../lib/types.js" */

const MOST_OFFERED = 8;

/** @param {TvContext} context */
export function draw({ view }) {
  const isFighting = view.fights.length > 0;
  const scene = isFighting ? drawFight : ({ opening: drawOpening, between: drawBetween }[view.phase] ?? drawEnd);
  // A fight, or many choices, need the track's room.
  const isCrowded = isFighting || view.openers.length > 2;
  return h(
    ".moshpit.moshpit-tv",
    h(
      ".vista",
      { style: backdrop(view.backdrop) },
      h("p.objective", icon("flag"), h("span", view.objective)),
      h(".scene", { key: `${view.phase} ${view.encounter?.name}`, ...fitText(isFighting ? 1.35 : 1) }, scene(view)),
    ),
    h(".way", !isCrowded && drawTrack(view, 8), drawGauges(view)),
  );
}

/** Longer words are set smaller, so that any fit. */
const headline = (text, weight = text.length) =>
  h("h2", { class: weight > 130 ? "longest" : weight > 48 ? "long" : "" }, text);

function drawOpening({ openers }) {
  const card = ({ name, read_aloud: readAloud, preferred_by: voters }) =>
    h(
      ".option",
      { key: name },
      h("h3", name),
      readAloud && openers.length <= 3 && h("p", readAloud),
      drawVoters(voters),
    );
  return [
    h("h2.long", "Which way in?"),
    h(".options", { class: { many: openers.length > 3 } }, openers.map(card)),
  ];
}

function drawFight(view) {
  const { encounter, tougher, fights: [fight] } = view;
  const card = ({ row, alias, clears, preferred_by: voters }) =>
    h(
      ".option",
      { key: row },
      h("h3", alias),
      h("small", `row ${row} · worth ${clears}`),
      drawVoters(voters),
    );
  if (tougher.length) {
    const more = tougher.length - MOST_OFFERED;
    return [
      h(".row", headline(encounter.title, encounter.title.length + 75), drawVoters(encounter.preferred_by)),
      h("p.eyebrow", "Or take on something worse, which is worth more encounters"),
      h(".options.many", tougher.slice(0, MOST_OFFERED).map(card)),
      more > 0 && h("p", `…and ${more} worse still.`),
    ];
  }
  const eyebrow = encounter ? kindOf(encounter) : verdict(view);
  return drawPlayersFight(fight, { eyebrow, hasGoal: false, hasRounds: !encounter?.event });
}

function drawBetween({ track, next_modifier: modifier }) {
  const { how, rounds, event } = track.at(-1);
  return [
    h("p.eyebrow", event ? "It passes" : `${how === "fell_back" ? "You" : "Foes"} ${ENDINGS[how]} after ${count(rounds, "round")}`),
    h("h2", "What comes next?"),
    h("p.told", `Roll d4${signed(modifier)}. The higher, the worse.`),
  ];
}

function drawEnd(view) {
  const held = view.prisoners.filter(({ status }) => status === "held").length;
  return [
    h("h2.verdict", verdict(view)),
    h("p.told", count(view.round, "round"), held > 0 && `, and ${count(held, "prisoner")}`),
  ];
}

/** @param {TvContext} context @param {View} before */
export function changed({ view }, before) {
  if (view.log_length <= before.log_length) return;
  const show = (eyebrow, title, ...more) => stage([h("p.eyebrow", eyebrow), h("h2", title), more]);
  const { encounter } = view;
  if (encounter?.roll && !before.encounter) {
    const { face, modifier } = encounter.roll;
    // The room waits on this roll, and no longer on the news of the fight before it.
    clearStage();
    stage(
      [
        h("p.eyebrow", "What comes next"),
        h("p.moshpit-sum", dieFace(face), ` ${signed(modifier)} = ${face + modifier}`),
      ],
      2,
    );
  }
  if (encounter?.clears > 1 && before.tougher.length) show("They go for something worse", encounter.title);
  for (const { who, what } of view.stray_fire.slice(before.stray_fire.length).slice(-3))
    show("Stray fire", who ?? "One of the party", h("p", what));
  for (const { name, ransom } of view.prisoners.slice(before.prisoners.length)) {
    show("Taken prisoner", name, ransom > 0 && h("p", `Worth ${ransom.toLocaleString("en")} ${view.coin}`));
  }
  if (before.encounters_left === null && view.encounters_left > 0)
    show("Between you and the objective", count(view.encounters_left, "encounter"));
  if (view.reached && !before.reached && view.fights.length) show("At the objective", verdict(view));
  if (view.late && !before.late) show(`Round ${view.deadline} has ended`, "Time has run out");
}
