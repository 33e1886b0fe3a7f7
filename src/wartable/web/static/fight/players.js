// @ts-check
/** A fight as the TV and the phones show it. */

import { h } from "../lib/dom.js";
import { icon } from "../lib/icons.js";
import { listing } from "../lib/words.js";
import { drawGoal, drawMarks, roundInWords } from "./parts.js";
import { areFoesElsewhere } from "./preference.js";

/** @import { FightView, FoeView } from "wartable/shared" */

const MOST_FOES = 24;

/**
 * Its sizes are in em, so that `fitText` can shrink it.
 * @param {FightView} fight
 * @param {{eyebrow?: unknown, seat?: string, hasGoal?: boolean, hasRounds?: boolean}} options
 */
export function drawPlayersFight(fight, { eyebrow, seat, hasGoal = true, hasRounds = true }) {
  const { title, read_aloud: readAloud, stakes, track, turn } = fight;
  const foes = areFoesElsewhere() ? [] : fight.foes;
  const isMine = !turn.foes && turn.who.includes(seat ?? "");
  const whose = isMine ? "Your turn" : `To act: ${turn.name.replace(/^The (party|foes)$/, "the $1")}`;
  // Of a crowd, the fallen are the first to be counted instead of named.
  const named = foes.length > MOST_FOES ? foes.filter(({ down }) => !down).slice(0, MOST_FOES) : foes;
  const rest = foes.filter((foe) => !named.includes(foe));
  const down = rest.filter((foe) => foe.down).length;
  const more = [rest.length > down && `${rest.length - down} more`, down > 0 && `${down} down`];
  return h(
    "section.players-fight",
    { "aria-label": title },
    h("header", h("p.eyebrow", eyebrow), h("h2", title)),
    readAloud && h("p.read-aloud", readAloud),
    hasGoal && drawGoal(fight.goal),
    hasRounds &&
      h(
        ".fight-clock",
        h("strong", { key: fight.round }, roundInWords(fight)),
        foes.length > 0 &&
          h("span.fight-turn", { key: whose, class: { mine: isMine, theirs: turn.foes } }, whose),
      ),
    track &&
      h(
        ".fight-clock",
        drawMarks("success", track.successes, track.successes_needed),
        drawMarks("failure", track.failures, track.failures_allowed),
      ),
    foes.length > 0 && h("ul.seen-foes", named.map(drawFoe)),
    rest.length > 0 && h("p.muted", `…and ${listing(more.filter((each) => each !== false))}`),
    hasRounds &&
      h(
        ".fight-stakes",
        stakes.map((words, at) =>
          h("p", { class: at ? "failure" : "success" }, icon(at ? "close" : "check"), words),
        ),
      ),
  );
}

/** @param {FoeView} foe */
const drawFoe = ({ name, health }) =>
  h("li", { key: name, class: health }, h("strong", name), h("span", { key: health }, health));
