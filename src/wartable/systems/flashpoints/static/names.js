// @ts-check
/** The names of units and places. The server finds room for them; until it has, each keeps its last place. */

import { call } from "../../lib/api.js";
import { h, redraw } from "../../lib/dom.js";

/** @typedef {{lines: string[], size: number, width: number, dx: number, dy: number, towards: string}} PlateView */
/** @typedef {{key: string, name: string, x: number, y: number, color?: string}} Sign */
/** @typedef {Map<string, PlateView | null | undefined>} Plates */

/** With more units than this, a battle seen from afar goes without its small print. */
export const MANY = 60;
const MOST_KEPT = 8;
const RETRY_MS = 1500;
const PADDING = 8;

const pen = /** @type {CanvasRenderingContext2D} */ (document.createElement("canvas").getContext("2d"));
/** By what was asked. @type {Map<string, Plates>} */
const answers = new Map();
/** The width of each line in type of size 1. @type {Map<string, number>} */
const widths = new Map();
/** @type {Plates} */
let latest = new Map();
let isAsking = false;

/**
 * @param {object} standing
 * @param {Sign[]} standing.units
 * @param {Sign[]} standing.places
 * @param {{x: number, y: number, radius: number}[]} standing.tokens what else must not be covered
 * @param {number[]} standing.box the whole board
 * @param {boolean} standing.isFar whether units' names would be too small to read
 * @param {string} [chosen] the unit whose name shows even if there is no room for it
 */
export function drawNames({ units, places, tokens, box, isFar }, chosen) {
  // Seen from afar, a great battle needs no new answer after each move.
  const [placed, avoided] = isFar && units.length > MANY ? [[], []] : [units, tokens];
  const brief = (/** @type {Sign} */ { name, x, y }) => [name, Math.round(x), Math.round(y)];
  const asked = {
    units: placed.map(brief),
    places: places.map(brief),
    tokens: avoided.map(({ x, y, radius }) => [x, y, radius].map(Math.round)),
    box: box.map(Math.round),
  };
  const question = JSON.stringify(asked);
  const answer = answers.get(question);
  if (!answer && !isAsking) ask(question, asked, [...placed, ...places]);
  latest = answer ?? latest;
  return [
    places.map((place) => drawName(place, "place", false)),
    units.map((unit) => (!isFar || unit.name === chosen) && drawName(unit, "name", unit.name === chosen)),
    !answer && h("i.unseen", { key: "placing", "aria-busy": true }),
  ];
}

/** @param {string} question @param {object} asked @param {Sign[]} signs */
async function ask(question, asked, signs) {
  isAsking = true;
  try {
    /** @type {(PlateView | null)[]} */
    const plates = await call("POST", "/table/flashpoints/names", asked);
    latest = new Map(signs.map(({ key }, index) => [key, plates[index]]));
    answers.set(question, latest);
  } catch (error) {
    if (/** @type {{isPassing?: boolean}} */ (error).isPassing)
      await new Promise((resume) => setTimeout(resume, RETRY_MS));
    else answers.set(question, new Map());
  }
  for (const old of [...answers.keys()].slice(0, -MOST_KEPT)) answers.delete(old);
  isAsking = false;
  redraw();
}

/** @param {Sign} sign @param {"name" | "place"} kind @param {boolean} isChosen */
function drawName({ key, name, x, y, color }, kind, isChosen) {
  const anyway = { lines: [name], size: 19, width: Infinity, dx: 0, dy: 40, towards: "up" };
  const plate = latest.get(key) ?? (isChosen && anyway);
  if (!plate) return null;
  const { lines, size, width, dx, dy, towards } = plate;
  const room = width - (kind === "name" ? PADDING : 0);
  const fitted = Math.min(size, ...lines.map((line) => room / widthOf(line, kind)));
  const style = {
    translate: `${(x + dx).toFixed(1)}px ${(y + dy).toFixed(1)}px`,
    "font-size": `${fitted.toFixed(1)}px`,
    "--side": color,
    "--slid": `${dx}px`,
  };
  return h(
    `.piece.${kind}`,
    { key, class: { chosen: isChosen, [towards]: true }, style, "data-name": name },
    h("span", lines.join("\n")),
  );
}

/** @param {string} line @param {"name" | "place"} kind */
function widthOf(line, kind) {
  const key = `${kind} ${line}`;
  if (!widths.has(key)) {
    const [weight, family] = kind === "name" ? ["600", "--sans"] : ["italic 700", "--serif"];
    pen.font = `${weight} 100px ${getComputedStyle(document.body).getPropertyValue(family)}`;
    widths.set(key, pen.measureText(line).width / 100);
  }
  return widths.get(key) ?? 0;
}
