/** A chart of chances, as lines. */

import { h } from "../../lib/dom.js";
import { percent } from "../../lib/words.js";

const [WIDTH, LEFT, TOP, FOOT] = [380, 36, 8, 20];

/**
 * @param {string} title what it shows, for screen readers
 * @param {string[]} labels along the foot
 * @param {{color: string, name?: string, dash?: string, points: {chance: number, margin: number}[]}[]} lines
 * @param {number} [height]
 */
export function lineChart(title, labels, lines, height = 170) {
  const right = WIDTH - (lines.some(({ name }) => name) ? 62 : 16);
  const x = (index) => LEFT + 6 + ((right - LEFT - 6) * index) / Math.max(labels.length - 1, 1);
  const y = (chance) => TOP + (height - TOP - FOOT) * (1 - Math.min(Math.max(chance, 0), 1));
  const path = (points, spread) =>
    points.map(({ chance, margin }, index) => `${x(index)},${y(chance + spread * margin)}`);
  // Names are pushed apart where lines end together: down from the top, and then back up from the foot.
  const ends = lines.map(({ points }, index) => ({ index, at: y(points.at(-1).chance) }));
  ends.sort((one, other) => one.at - other.at || other.index - one.index);
  ends.forEach((end, place) => (end.at = Math.max(end.at, (ends[place - 1]?.at ?? -Infinity) + 13)));
  ends.reduceRight((below, end) => (end.at = Math.min(end.at, below - 13)), height - FOOT + 13);
  const line = ({ color, name, dash, points }, number) => {
    return h(
      "g",
      { style: { color } },
      h("polygon.margin", { points: [...path(points, 1), ...path(points, -1).reverse()].join(" ") }),
      h("polyline", { points: path(points, 0).join(" "), "stroke-dasharray": dash }),
      points.map(({ chance }, index) =>
        h(
          "circle",
          { cx: x(index), cy: y(chance), r: 3 },
          h("title", `${labels[index]}: ${percent(chance)}`),
        ),
      ),
      name && h("text.name", { x: right + 8, y: ends.find(({ index }) => index === number).at + 4 }, name),
    );
  };
  const rule = (chance) => [
    h("line", { x1: LEFT, x2: right, y1: y(chance), y2: y(chance) }),
    h("text.level", { x: LEFT - 5, y: y(chance) + 4 }, percent(chance)),
  ];
  const every = Math.ceil((labels.length * 7 * Math.max(...labels.map((words) => `${words}`.length + 1))) / WIDTH);
  const label = (words, index) =>
    (labels.length - 1 - index) % every === 0 && h("text.foot", { x: x(index), y: height - 4 }, words);
  const told = lines
    .map(({ name, points }) => `${name ?? ""} ${points.map(({ chance }) => percent(chance)).join(", ")}`)
    .join("; ");
  return h(
    "svg.line-chart",
    { viewBox: `0 0 ${WIDTH} ${height}`, role: "img", "aria-label": `${title}:${told}` },
    [0, 0.5, 1].map(rule),
    labels.map(label),
    lines.map(line),
  );
}
