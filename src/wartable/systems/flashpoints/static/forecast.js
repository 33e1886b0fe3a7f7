/** The forecast of a scenario that is being prepared: the map with its heat, and the figures beside it. */

import { Asking, outBy } from "../../lib/asking.js";
import { columnChart, meter } from "../../lib/charts.js";
import { h } from "../../lib/dom.js";
import { count, listing, percent } from "../../lib/words.js";
import { Board } from "./board.js";
import { lineChart } from "./lines.js";
import { counter, drawPieces, occupied } from "./pieces.js";
import { drawTuner } from "./tuner.js";
import { Watching, arrivalsIn } from "./watching.js";
/** @import { EditorContext } from "../../lib/types.js" */

const VERDICTS = {
  irrelevant: ["bad", "Irrelevant"],
  sweet_spot: ["good", "The sweet spot"],
  decisive: ["warn", "Decisive"],
};
const SKILL_STYLES = [
  { color: "var(--bad)", dash: "2 5" },
  { color: "var(--ink)" },
  { color: "var(--good)", dash: "9 5" },
];

/** The whole of an editor's page. @param {EditorContext} context */
export function drawForecast(context) {
  const own = (context.ui.forecast ??= {
    page: `${Math.random()}`,
    asking: new Asking(),
    board: new Board(),
    watching: new Watching(),
  });
  const { draft, faults } = context;
  const { answer, isStale, error, notice } = own.asking.latest(draft, "/app/drafts/forecast", {
    draft,
    page: own.page,
  });
  const trouble = faults.length ? "The forecast needs a sound scenario. Mend what is listed below." : error;
  if (trouble || !answer)
    return h(
      ".notice",
      h("h2", "Forecast"),
      h("p", { role: "status" }, trouble ?? notice ?? "Fighting the battle…"),
    );
  const { figures } = answer;
  const cards = [
    (notice || answer.is_rough) && h("p.banner", answer.is_rough && h("b", "Rough figures. "), notice),
    drawWins(figures, own.watching),
    drawEvents(figures),
    drawParty(figures),
    drawTuner(context, own, figures),
    drawLength(figures),
    drawSurvival(figures),
  ];
  return h(
    ".split.flashpoints.forecast",
    drawMap(own, figures),
    h("aside.panel", { class: { busy: isStale }, "aria-label": "Forecast" }, cards),
  );
}

function drawMap({ board, watching }, { view, heat, typical }) {
  const shown = watching.shown(view, typical);
  const hottest = Math.max(...Object.values(heat), 0);
  const glow = (geometry) => (hex) =>
    h("polygon.heat", {
      key: hex,
      points: geometry.outline(hex),
      style: { "fill-opacity": (0.8 * heat[hex]) / hottest },
    });
  return board.draw({
    map: (shown ?? view).map,
    action: occupied(view),
    marks: (geometry) =>
      !shown &&
      Object.keys(heat)
        .filter((hex) => heat[hex] > hottest / 25)
        .map(glow(geometry)),
    pieces: (geometry) => drawPieces(geometry, shown ?? view),
    onTap: () => {},
    caption: shown
      ? watching.drawControls(typical)
      : h(
          "span",
          hottest
            ? "The redder a hex, the more fighting falls there."
            : "The armies never meet. Check their orders, and the way between them.",
        ),
  });
}

function drawWins({ view, wins, undecided, margins, runs, left_out: leftOut, typical }, watching) {
  const leaders = view.sides.filter(
    (side, index) => !view.sides.slice(0, index).some(({ name }) => side.allies.includes(name)),
  );
  const teams = leaders.map(({ name, allies, color, pattern }) => ({
    label: listing([name, ...allies]),
    share: wins[name],
    color,
    pattern,
  }));
  const open = { label: "Undecided", share: undecided };
  const figure = ({ label, share }) =>
    h("div", h("p", h("b.figure", percent(share))), h("span", label));
  return h(
    "section.card",
    h("h2", "If the party stays out"),
    h(
      ".shares",
      [teams[0], open, ...teams.slice(1)].filter((each) => each !== open || undecided >= 0.005).map(figure),
    ),
    meter([teams[0], open, ...teams.slice(1)]),
    leftOut.length > 0 && h("p.banner", `Left out, being text for you to apply: ${listing(leftOut)}.`),
    h(
      ".row.spread",
      h(
        "details",
        h("summary", "How this is worked out"),
        h(
          "small",
          `The battle is fought ${runs.toLocaleString()} times by the units' orders, so a chance may be out by ${outBy(Math.max(margins.survives, ...Object.values(margins.wins)))}.`,
        ),
      ),
      h(
        "button.small",
        { disabled: !typical, onclick: () => watching.start(typical) },
        "Watch a typical one",
      ),
    ),
  );
}

function drawEvents({ events }) {
  const row = ([name, { chance, usual_turn: turn, text }]) =>
    h(
      "li",
      { key: name, title: text },
      h("span", name),
      h("small", turn ? `about turn ${turn}` : "never"),
      h("span.strength", h("i", { style: { width: `${100 * chance}%`, background: "var(--gold)" } })),
      h("b", percent(chance)),
    );
  return (
    Object.keys(events).length > 0 &&
    h(
      "section.card",
      h(".row.spread", h("h2", "Events"), h("small", "How often each happens before the end")),
      h("ul.plain.survivors.event-chances", Object.entries(events).map(row)),
    )
  );
}

function drawParty({ party }) {
  const title = h("h2", "With the party");
  if (!party)
    return h(
      "section.card",
      title,
      h(
        "p.muted",
        party === null
          ? "Mark the party's side, and not the enemy's, to see what the PCs change."
          : "Weighing the party…",
      ),
    );
  const [tone, verdict] = VERDICTS[party.verdict];
  const distinct = (key) => [...new Set(party.curve.map((point) => point[key]))];
  const line = (skill, index) => ({
    ...SKILL_STYLES[index],
    name: `win ${percent(skill)}`,
    points: [party.without, ...party.curve.filter((point) => point.skill === skill)],
  });
  return h(
    "section.card",
    h(".row.spread", title, h("span.tag", { class: tone }, verdict)),
    h("p", party.text.replace(/^.*?\. /, "")),
    lineChart(
      "The chance of victory",
      ["none", ...distinct("groups").map((groups) => count(groups, "group"))],
      distinct("skill").map(line),
    ),
    h(
      "small",
      `The chance of ${listing(party.sides)}, by how many groups the PCs split into and how many scenes they win.`,
    ),
  );
}

function drawLength({ ends_in_turn: ends, mean_turns: mean, turns }) {
  const seen = Object.keys(ends)
    .filter((turn) => ends[turn] >= 0.002)
    .map(Number);
  const columns = Array.from({ length: seen.length && seen.at(-1) - seen[0] + 1 }, (_, index) => ({
    label: seen[0] + index,
    value: ends[seen[0] + index] ?? 0,
  }));
  return h(
    "section.card",
    h("h2", "How long it lasts"),
    h(
      "p",
      turns.shortest === turns.longest
        ? `Nearly always ${count(turns.shortest, "turn")}.`
        : `Usually ${turns.shortest} to ${turns.longest} turns, and ${Math.round(mean)} on average.`,
    ),
    columnChart("The turn in which it ends", columns),
  );
}

function drawSurvival({ view, survives, withdraws, margins }) {
  const units = [...view.units, ...arrivalsIn(view)].filter(({ name }) => name in survives);
  const row = (color) => (unit) =>
    h(
      "li",
      { key: unit.name },
      counter(view, unit),
      h("span", unit.name, withdraws[unit.name] > 0 && h("small", ` withdraws in ${percent(withdraws[unit.name])}`)),
      h("span.strength", h("i", { style: { width: `${100 * survives[unit.name]}%`, background: color } })),
      h("b", percent(survives[unit.name])),
    );
  return h(
    "section.card",
    h("h2", "Still fighting at the end"),
    view.sides.map(({ name, color }) => [
      h("p.eyebrow", name),
      h("ul.plain.survivors", units.filter(({ side }) => side === name).map(row(color))),
    ]),
  );
}
