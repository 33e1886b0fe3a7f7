/** The table for the room to watch. Each reveal is held up on its own. */

import { h } from "../../lib/dom.js";
import { stage } from "../../lib/stage.js";
import { byName } from "../../lib/words.js";
import {
  announcedDie,
  lastRevealed,
  mat,
  mats,
  oppositionTags,
  score,
  stamp,
  told,
  workings,
} from "./board.js";
import { allyCard, pileOf, teamOf } from "./cards.js";
/** @import { TvContext, View } from "../../lib/types.js" */

const SMALLEST = 0.3;
/** Below this size, a long word of a name is broken instead. */
const SMALLEST_FOR_A_WORD = 0.6;

/** @param {TvContext} context */
export const bar = ({ view }) => announcedDie(view);

/** @param {TvContext} context */
export function draw({ view }) {
  requestAnimationFrame(fit);
  const watch = (table) => new ResizeObserver(fit).observe(table.parentElement);
  return h(
    ".cp-table.cp-tv",
    { ref: watch },
    mats(view, view.objectives.length > 18 ? 10 : 6, (objective) => mat(view, objective)),
    view.phase === "assigning" ? pile(view) : latest(view),
  );
}

/** Everything on the table is in em, so smaller type makes any number of cards fit. */
function fit() {
  const table = document.querySelector(".cp-tv");
  for (let size = 1.1; table && size >= SMALLEST; size *= 0.95) {
    table.style.fontSize = `${size}rem`;
    table.dataset.measuring = "";
    const names = size > SMALLEST_FOR_A_WORD ? [...table.querySelectorAll(".cp-team strong")] : [];
    const isBroken = names.some((name) => name.scrollWidth > name.clientWidth);
    delete table.dataset.measuring;
    if (!isBroken && table.scrollHeight <= table.clientHeight) return;
  }
}

function pile(view) {
  const cards = pileOf(view).filter(({ status }) => status !== "unavailable");
  const proposal = ({ name, by }) =>
    h(
      ".cp-card.proposed",
      { key: `proposal ${name}` },
      h("span.cp-portrait", "?"),
      h("span.cp-words", h("strong", name), by && h("span.cp-about", `proposed by ${by}`)),
    );
  const isEmpty = !cards.length && !view.proposals.length && !view.has_cast;
  return h(
    "section.cp-pile",
    h(
      ".cp-hand",
      cards.map((unit) => allyCard(unit)),
      view.proposals.map(proposal),
      view.has_cast && h(".cp-back", "Whom do you remember?"),
    ),
    isEmpty && h("p.cp-prompt", view.roster.length ? "Is there anybody else?" : "Whom can you call on?"),
  );
}

function latest(view) {
  const objective = lastRevealed(view);
  return h(
    "section.cp-latest",
    view.phase === "over" && h("p.cp-score", score(view)),
    objective ? [h("h3", objective.name), told(objective)] : h("p.cp-prompt", "The teams are on their way."),
  );
}

/** @param {TvContext} context @param {View} before */
export function changed({ view }, before) {
  for (const { name, by } of view.remembered.slice(before.remembered.length))
    stage(
      h(
        ".cp-moment",
        h("h2", `${by ?? "The table"} remembers`),
        h(".cp-turning", h(".cp-hand", allyCard(byName(view.roster, name))), h(".cp-back")),
      ),
      by ? 4 : 1.8,
    );
  if (before.phase === "assigning" && view.phase === "revealing")
    stage([h("p.eyebrow", "No turning back"), h("h2", "The teams are locked")], 2.5);
  for (const objective of view.objectives.filter(({ result }) => result)) {
    const was = byName(before.objectives, objective.name)?.result;
    if (!was) stage(reveal(view, objective), 7);
    else if (was !== objective.result)
      stage(
        h(
          ".cp-moment.ruled",
          h("p.eyebrow", "The GM's last word"),
          h("h2", objective.name),
          stamp(objective),
        ),
        3,
      );
  }
}

function reveal(view, objective) {
  const foes = oppositionTags(objective).slice(0, 6);
  const cards = teamOf(view, objective).slice(0, 6);
  return h(
    ".cp-moment",
    h("h2", objective.name),
    h(
      ".cp-hand",
      cards.map((unit) => allyCard(unit)),
    ),
    foes.length > 0 && h(".cp-tags", foes),
    workings(objective),
    stamp(objective),
  );
}
