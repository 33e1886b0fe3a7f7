/** Where hexes lie on the board, in the units of the map's picture. */

export const PITCH = 100;
const STRIDE = (PITCH * Math.sqrt(3)) / 2;

/** `C4` is `[2, 3]`. @param {string} hex @returns {[number, number]} */
export function parseHex(hex) {
  const [, letters, row] = hex.match(/^([A-Z]+)(\d+)$/);
  return [[...letters].reduce((sum, letter) => sum * 26 + letter.charCodeAt(0) - 64, 0) - 1, row - 1];
}

/** @param {number} column @param {number} row both from 0 */
export function hexName(column, row) {
  const letters = (number) =>
    number < 0 ? "" : letters(Math.floor(number / 26) - 1) + String.fromCharCode(65 + (number % 26));
  return `${letters(column)}${row + 1}`;
}

export class Geometry {
  /** @param {{hexes: string, shifted: string, grid: string[]}} map as a view has it */
  constructor({ hexes, shifted, grid }) {
    Object.assign(this, {
      isFlat: hexes === "flat",
      shiftsEven: shifted === "even",
      rows: grid.length,
      columns: [...grid[0]].length,
    });
  }

  /** @param {string} hex @returns {[number, number]} */
  centre(hex) {
    const [column, row] = parseHex(hex);
    return this.isFlat
      ? [column * STRIDE, row * PITCH + this.#shift(column)]
      : [column * PITCH + this.#shift(row), row * STRIDE];
  }

  /** The hex under a point, if the grid has one there. @returns {?string} */
  hexAt(x, y) {
    const [across, along] = this.isFlat ? [x, y] : [y, x];
    const [nearest] = [Math.floor(across / STRIDE), Math.floor(across / STRIDE) + 1]
      .map((line) => {
        const place = Math.round((along - this.#shift(line)) / PITCH);
        return {
          line,
          place,
          distance: Math.hypot(across - line * STRIDE, along - place * PITCH - this.#shift(line)),
        };
      })
      .sort((one, other) => one.distance - other.distance);
    return this.isFlat ? this.within(nearest.line, nearest.place) : this.within(nearest.place, nearest.line);
  }

  /** @returns {?string} */
  within(column, row) {
    return column >= 0 && row >= 0 && column < this.columns && row < this.rows ? hexName(column, row) : null;
  }

  /** The `points` of a polygon just inside a hex. @param {string} hex */
  outline(hex, inset = 4) {
    const [[x, y], radius] = [this.centre(hex), PITCH / Math.sqrt(3) - inset];
    const angles = [0, 1, 2, 3, 4, 5].map((corner) => ((corner + (this.isFlat ? 0 : 0.5)) * Math.PI) / 3);
    return angles
      .map(
        (angle) =>
          `${(x + radius * Math.cos(angle)).toFixed(1)},${(y + radius * Math.sin(angle)).toFixed(1)}`,
      )
      .join(" ");
  }

  /** Left, top, width and height of some hexes, with a margin. @param {string[]} hexes */
  box(hexes, margin) {
    const [xs, ys] = [0, 1].map((axis) => hexes.map((hex) => this.centre(hex)[axis]));
    const [left, top] = [Math.min(...xs) - margin, Math.min(...ys) - margin];
    return [left, top, Math.max(...xs) + margin - left, Math.max(...ys) + margin - top];
  }

  #shift(line) {
    return (Math.abs(line % 2) === 1) === this.shiftsEven ? PITCH / 2 : 0;
  }
}
