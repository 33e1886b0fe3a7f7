/** The TV: the map close on the action, the armies' strength, and each moment held up for the room. */

import { drawPlayersFight } from "../../fight/players.js";
import { h } from "../../lib/dom.js";
import { fitText } from "../../lib/fit_text.js";
import { clearStage, stage } from "../../lib/stage.js";
import { count } from "../../lib/words.js";
import { Board } from "./board.js";
import { drawPitch, duel, fightingFor, sceneText, strength, verdict, winnersInWords } from "./parts.js";
import {
  combatKey,
  counter,
  drawPieces,
  drawShots,
  lit,
  occupied,
  powerChanges,
  token,
  unitNamed,
} from "./pieces.js";
import { announceEvents, drawCountdowns } from "./timetable.js";
/** @import { TvContext, View } from "../../lib/types.js" */

export { phaseTrack as bar } from "./parts.js";

const MOST_LISTED = 7;

/** @param {TvContext} context */
export function draw({ view, table, ui }) {
  const fights = view.fights.map((fight) =>
    h(".tv-fight", { key: fight.name, ...fitText(1.35) }, drawPlayersFight(fight, { eyebrow: fightingFor(view, fight) })),
  );
  if (fights.length > 1) return h(".tv-fights", { class: { many: fights.length > 3 } }, fights);
  // The events of the first turn have happened before there is any earlier view.
  if (!ui.board && view.turn === 1 && view.phase === "unit_movement") announceEvents(view, { events: [] }, []);
  ui.board ??= new Board();
  const playing =
    view.phase === "scenes" ? view.combats.filter(({ joined, result }) => joined.length && !result) : [];
  const board = ui.board.draw({
    map: view.map,
    action: [...actionIn(view, playing), table.pointer].filter(Boolean),
    follows: true,
    margin: 140,
    marks: (geometry) => [
      drawShots(geometry, view),
      table.pointer && lit(geometry, [table.pointer], "pointer"),
    ],
    pieces: (geometry) => drawPieces(geometry, view, { changes: ui.changes }),
  });
  if (fights.length) return h(".split.flashpoints.in-fight", board, fights);
  const panel =
    view.phase === "over"
      ? h(".card.ending", drawEnding(view))
      : view.combats.length
        ? drawCombats(view)
        : drawLull(view);
  return h(
    ".split.flashpoints",
    board,
    h(
      "aside.panel",
      h(
        ".sides",
        view.sides.map((side) => h(".side", strength(view, side))),
      ),
      drawCountdowns(view),
      panel,
    ),
  );
}

/** The scene that is being played; or else the fighting, once there are too many units to show them all well. */
function actionIn(view, playing) {
  const placesOf = (combats) =>
    combats
      .flatMap(({ units }) => units.map((name) => unitNamed(view, name)))
      .map((unit) => unit.at ?? unit.fell_at);
  if (playing.length) return placesOf(playing);
  return view.units.length > 40 && view.combats.length
    ? [...placesOf(view.combats), ...view.party.map(({ at }) => at)]
    : occupied(view);
}

function drawCombats(view) {
  // A third side, and each countdown, takes the room of a combat.
  const countdowns = view.events.filter(({ happened }) => !happened || happened === view.turn).length;
  const room = Math.max(MOST_LISTED - (view.sides.length - 2) - countdowns, 2);
  const more = view.combats.length - room;
  const card = (combat, index) =>
    h(".card.combat", { key: combatKey(combat) }, h("span.number", index + 1), duel(view, combat));
  return [view.combats.slice(0, room).map(card), more > 0 && h("p.muted", `and ${more} more`)];
}

/** Between fights: who the heroes are, and who has been lost. */
function drawLull(view) {
  const lost = view.units.filter(({ power }) => !power);
  const list = (title, rows) => rows.length > 0 && h("section.lull", h("p.eyebrow", title), rows);
  const row = (picture, name) => h("p", { key: name }, picture, h("span", name));
  return [
    drawPitch(view),
    list(
      "The party",
      view.party.filter(({ at }) => at).map((pc) => row(token(view, pc), pc.name)),
    ),
    list(
      "Lost",
      lost.map((unit) => row(counter(view, unit), unit.name)),
    ),
  ];
}

const drawEnding = (view) => [
  h("p.eyebrow", "The battle is over"),
  h("h2", winnersInWords(view)),
];

/** @param {TvContext} context @param {View} before */
export function changed({ view, ui }, before) {
  ui.changes = powerChanges(view, before);
  if (view.log_length <= before.log_length) return;
  const earlier = new Map(
    view.turn === before.turn ? before.combats.map((combat) => [combatKey(combat), combat]) : [],
  );
  const newly = (has) =>
    view.combats.filter(
      (combat) => has(combat) && !(earlier.has(combatKey(combat)) && has(earlier.get(combatKey(combat)))),
    );
  const portraits = (units) =>
    h(
      ".portraits",
      units
        .slice(0, 6)
        .map((unit) => h("div", counter(view, { ...unit, status: "fighting" }), h("strong", unit.name))),
    );

  const revealed = view.units.filter((unit) => !unitNamed(before, unit.name));
  if (!announceEvents(view, before, revealed) && revealed.length)
    stage([h("h2", "Something stirs"), portraits(revealed)]);
  const clashes = newly(() => true).filter(({ result }) => !result);
  if (clashes.length)
    stage(
      [
        h("h2", clashes.length > 1 ? count(clashes.length, "clash", "clashes") : "A clash"),
        duels(view, clashes),
      ],
      3,
    );
  // The room is to read the scene now, and no longer the news from before it.
  if (view.fights.length > before.fights.length) clearStage();
  const settled = newly(({ result }) => result);
  for (const combat of settled.filter(({ result }) => result.by === "scene"))
    stage([h("h2", verdict(combat)), h(".outcome", fitText(), sceneText(combat.scene))], 6);
  const rolled = settled.filter(({ result }) => result.by !== "scene");
  if (rolled.length)
    stage(
      [duels(view, rolled), rolled.length === 1 && h("h2", verdict(rolled[0]))],
      Math.min(2.5 + rolled.length * 0.7, 8),
    );
  const fallen = view.units.filter(
    (unit) => unit.status === "destroyed" && unitNamed(before, unit.name)?.power,
  );
  if (fallen.length)
    stage([
      h(".fallen", portraits(fallen)),
      h("h2", fallen.length > 1 ? `${fallen.length} units destroyed` : "Destroyed"),
    ]);
  if (view.phase === "over" && before.phase !== "over") stage(drawEnding(view), 7);
}

const MOST_DUELS = 12;
const duels = (view, combats) =>
  h(
    ".duels",
    { class: { many: combats.length > 4, one: combats.length === 1 } },
    combats.slice(0, MOST_DUELS).map((each) => duel(view, each)),
    combats.length > MOST_DUELS && h("p.muted", `and ${combats.length - MOST_DUELS} more`),
  );
