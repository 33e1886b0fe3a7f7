/** An answer from the forecast, which is asked for again and again until it is as good as it will get. */

import { call } from "./api.js";
import { redraw } from "./dom.js";

const SOONEST_MS = 80;
const LATEST_MS = 700;
const RETRY_MS = 1000;
const LATEST_RETRY_MS = 8000;

export class Asking {
  #key = null;
  #latest = { answer: null, key: null, error: null };
  #said = "";
  #timer = null;
  #failures = 0;

  /**
   * For use while drawing. The last answer stays, as `isStale`, until one with figures comes for the new `key`.
   * @param {any} key what the answer is about
   * @param {string} path
   * @param {object} [body]
   * @param {(answer: object) => object} [main] the part of an answer that has `figures`, `error` and `notice`
   * @returns {{answer: ?object, isStale: boolean, error: ?string, notice: ?string}}
   */
  latest(key, path, body, main = (answer) => answer) {
    if (key !== this.#key) {
      this.#key = key;
      clearTimeout(this.#timer);
      this.#timer = setTimeout(() => this.#ask(key, path, body, main, SOONEST_MS), SOONEST_MS);
    }
    return { ...this.#latest, isStale: this.#latest.key !== key };
  }

  async #ask(key, path, body, main, wait) {
    const answer = await call("POST", path, body).catch((error) => ({ failure: error.message }));
    if (key !== this.#key) return;
    const { figures, error, notice } = answer.failure ? { error: answer.failure } : main(answer);
    const said = JSON.stringify(answer);
    if (said !== this.#said || (figures && key !== this.#latest.key)) redraw();
    this.#said = said;
    this.#latest = { ...this.#latest, ...(figures && { answer, key }), error, notice };
    this.#failures = answer.failure ? this.#failures + 1 : 0;
    if (answer.failure)
      this.#timer = setTimeout(() => this.#retry(), Math.min(this.#failures * RETRY_MS, LATEST_RETRY_MS));
    else if (!answer.done)
      this.#timer = setTimeout(() => this.#ask(key, path, body, main, Math.min(wait * 1.3, LATEST_MS)), wait);
  }

  /** The next draw asks afresh, so a forecast that has left the screen is asked for no more. */
  #retry() {
    this.#key = null;
    redraw();
  }
}

/** How far a chance may be out: `2 in 100`. @param {number} margin */
export const outBy = (margin) => `${Math.max(Math.ceil(100 * margin), 1)} in 100`;
