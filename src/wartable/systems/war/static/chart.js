/** The war's map: battles as plaques, endings as seals, and the roads that results take between them. */

import { h } from "../../lib/dom.js";
import { labelled, listing, percent, systemTitle } from "../../lib/words.js";

const MARKS = { victory: "✓", draw: "=", defeat: "✕" };
const HALF_A_PLACE = 0.38;
/** Each system's sign, on a square of 24. */
const SIGNS = {
  flashpoints: "M12 2l8.7 5v10L12 22l-8.7-5V7zM12 8l3.5 6h-7z",
  moshpit: "M4 4l13 13M20 4L7 17M14 20l6-6M4 14l6 6M17 17l4 4M7 17l-4 4",
  "control-points": "M6 22V3M6 4h13l-3.5 4.5L19 13H6",
};

/**
 * @param {object} chart a view's
 * @param {object} [options]
 * @param {string} [options.chosen] the place that is looked at
 * @param {(name: string) => any} [options.choose] makes each place a button
 * @param {string} [options.next] where the party is heading
 * @param {object} [options.odds] a forecast
 */
export function drawChart({ columns, rows, places, roads }, { chosen, choose, next, odds } = {}) {
  const at = ([column, height]) => [column + 0.5, height + rows / 2];
  const over = (point) => ({
    left: `${(100 * at(point)[0]) / columns}%`,
    top: `${(100 * at(point)[1]) / rows}%`,
  });
  const here = places.find((each) => each.here)?.name;
  const open = reachable(roads, next ?? here);
  const isAhead = (road) => road.from === here && road.to === next;
  const stateOf = (road) =>
    road.taken ? "taken" : isAhead(road) ? "ahead" : open.has(road.from) ? "open" : "shut";

  const line = (road) =>
    h("path", {
      key: `${road.from}\n${road.to}`,
      d: curve(road.points.map(at)),
      class: stateOf(road),
      "data-result": toneOf(road.results),
    });
  const signpost = (road) => {
    const [[column, from], [, to]] = road.points;
    const words = `From ${road.from} to ${road.to}, on a ${road.results.join(" or ")}`;
    const props = {
      style: over([column + 0.5, (from + to) / 2]),
      class: stateOf(road),
      "data-result": toneOf(road.results),
      role: "img",
      "aria-label": words,
    };
    return (
      toneOf(road.results) && h(".war-signpost", props, road.results.map((result) => MARKS[result]).join(""))
    );
  };
  const place = ({ name, system, result, point }) => {
    const isReached = name === here || (system && result);
    const classes = {
      ending: !system,
      here: name === here,
      next: name === next,
      shut: !isReached && !open.has(name),
    };
    const choice = choose ? { onclick: () => choose(name), "aria-pressed": name === chosen } : {};
    return h(
      choose ? "button.war-place" : ".war-place",
      {
        key: `${name === here} ${name}`,
        ref: name === here && centre,
        style: over(point),
        class: classes,
        "data-result": result,
        "aria-current": name === here ? "location" : null,
        ...choice,
      },
      system && h("svg", { viewBox: "0 0 24 24", "aria-hidden": true }, h("path", { d: SIGNS[system] })),
      h("strong", name),
      h("small", captionOf(name, system, result, odds)),
    );
  };
  return h(
    ".war-chart",
    { role: "group", "aria-label": `The map of the war: ${listing(places.map(({ name }) => name))}` },
    h(
      ".war-sheet",
      { style: { "--columns": columns, "--rows": rows } },
      h(
        "svg.war-roads",
        { viewBox: `0 0 ${columns} ${rows}`, preserveAspectRatio: "none", "aria-hidden": true },
        roads.map(line),
      ),
      roads.map(signpost),
      places.map(place),
    ),
  );
}

export const chartKey = () =>
  h(
    "p.war-key",
    Object.entries(MARKS).map(([result, mark]) =>
      h("span", h("b", { "data-result": result }, mark), ` after a ${result}`),
    ),
  );

/** A long war scrolls, and opens where the party is. */
function centre(place) {
  const chart = place.closest(".war-chart");
  requestAnimationFrame(() => (chart.scrollLeft = place.offsetLeft - chart.clientWidth / 2));
}

function captionOf(name, system, result, odds) {
  if (!system) return odds ? percent(odds.endings[name] ?? 0) : "The end";
  if (result) return labelled(result);
  return odds?.battles[name] ? `${percent(odds.battles[name].victory)} to win` : systemTitle(system);
}

/** A road that every result takes needs no colour. */
const toneOf = (results) =>
  results.length % 3 === 0 ? null : results.includes("victory") ? "victory" : results.at(-1);

function reachable(roads, start) {
  const found = new Set([start]);
  for (const name of found) for (const road of roads) if (road.from === name) found.add(road.to);
  return found;
}

function curve([[x, y], ...rest]) {
  const bend = ([toX, toY], index) => {
    const fromY = index ? rest[index - 1][1] : y;
    return `H${toX - 1 + HALF_A_PLACE}C${toX - 0.5} ${fromY} ${toX - 0.5} ${toY} ${toX - HALF_A_PLACE} ${toY}H${toX}`;
  };
  return `M${x} ${y}${rest.map(bend).join("")}`;
}
