/**
 * Where each unit's name goes, so that it is whole and hides as little as it can. Sizes are in the units of the
 * map's picture, and a box is its middle and half its width and height.
 *
 * @typedef {{x: number, y: number, across: number, down: number}} Box
 */

/** From the middle of a counter to the edge of what a name should not cover. */
const FACE = 34;
const SIZES = [18, 15];
const WIDEST = 170;
const OVER_THE_PCS = 36;
const BUCKET = 200;

const pen = document.createElement("canvas").getContext("2d");
const knownShapes = new Map();
/** Most draws move nothing. */
let last = {};

/** The ways to set a name, the best first: on one line or two, large or small. */
function shapesOf(name) {
  if (!knownShapes.has(name)) {
    pen.font = `600 100px ${getComputedStyle(document.body).fontFamily}`;
    const widthOf = (lines) => Math.max(...lines.map((line) => pen.measureText(line).width)) / 100;
    const words = name.split(" ");
    const splits = words
      .slice(1)
      .map((_, n) => [words.slice(0, n + 1).join(" "), words.slice(n + 1).join(" ")]);
    const settings = [[name], ...splits.sort((one, other) => widthOf(one) - widthOf(other)).slice(0, 1)];
    const shape = (size, lines) => {
      const width = widthOf(lines) * size + 6;
      const [across, down] = [Math.min(width, WIDEST) / 2, (lines.length * size + 2) / 2];
      const cost = 260 * (size < SIZES[0]) + 60 * (lines.length - 1) + 3000 * (width > WIDEST);
      return { lines, size, across, down, cost };
    };
    knownShapes.set(
      name,
      SIZES.flatMap((size) => settings.map((lines) => shape(size, lines))),
    );
  }
  return knownShapes.get(name);
}

/** Below a counter if there is room, or else above or beside it. */
function placesFor({ x, y }, { across, down }) {
  const [aside, under, slide] = [FACE + 6 + across, FACE + down, Math.max(across - FACE, 12)];
  return [
    [0, under, 0],
    [0, -under - 8, 150],
    [aside, 6, 130],
    [-aside, 6, 130],
    [slide, under, 90],
    [-slide, under, 90],
    [slide, -under - 8, 240],
    [-slide, -under - 8, 240],
    [0, -under - OVER_THE_PCS, 500],
  ].map(([dx, dy, cost]) => ({ x: x + dx, y: y + dy, across, down, cost }));
}

const overlap = (one, other) =>
  Math.max(
    Math.min(one.x + one.across, other.x + other.across) -
      Math.max(one.x - one.across, other.x - other.across),
    0,
  ) *
  Math.max(
    Math.min(one.y + one.down, other.y + other.down) - Math.max(one.y - one.down, other.y - other.down),
    0,
  );

/** Boxes, kept by neighbourhood so that a great battle costs no more for each unit than a small one. */
class Crowd {
  #buckets = new Map();

  add(box) {
    const key = Crowd.#key(box.x, box.y);
    this.#buckets.set(key, [...(this.#buckets.get(key) ?? []), box]);
  }

  around({ x, y }) {
    const near = [-BUCKET, 0, BUCKET];
    return near.flatMap((dx) => near.flatMap((dy) => this.#buckets.get(Crowd.#key(x + dx, y + dy)) ?? []));
  }

  static #key = (x, y) => Math.floor(x / BUCKET) * 1000 + Math.floor(y / BUCKET);
}

/**
 * @param {{name: string, x: number, y: number}[]} units
 * @param {Box[]} tokens what else stands on the board
 * @returns {(Box & {name: string, lines: string[], size: number})[]} in the order of the units
 */
export function placeNames(units, tokens) {
  const key = JSON.stringify([units, tokens], ["name", "x", "y", "across"]);
  if (key !== last.key) last = { key, names: placeAfresh(units, tokens) };
  return last.names;
}

function placeAfresh(units, tokens) {
  const crowd = new Crowd();
  for (const { x, y } of units) crowd.add({ x, y, across: FACE + 4, down: FACE, weight: 2 });
  for (const token of tokens) crowd.add({ ...token, weight: 2 });
  // Each starts at its narrowest, under its counter, so that the first to settle leave room for the last.
  const names = units.map((unit) => ({
    ...unit,
    ...placesFor(unit, shapesOf(unit.name).at(-1))[0],
    weight: 3,
  }));
  names.forEach((each) => crowd.add(each));
  const settle = (unit, index) => {
    const others = crowd.around(unit).filter((box) => box !== names[index]);
    let least = Infinity;
    for (const shape of shapesOf(unit.name)) {
      for (const place of placesFor(unit, shape)) {
        let cost = shape.cost + place.cost;
        if (cost < least) for (const box of others) cost += box.weight * overlap(place, box);
        if (cost >= least) continue;
        least = cost;
        Object.assign(names[index], shape, place);
      }
    }
  };
  // The second time round, the first take up what room the last have left.
  units.forEach(settle);
  units.forEach(settle);
  return names;
}
