/** A scenario being prepared: plain values that are replaced, never changed, so that undo is a list of them. */

import { call, lookups } from "../lib/api.js";
import { redraw } from "../lib/dom.js";
import { scenarioLimits } from "../lib/limits.js";
import { followWords, inPlaceOf } from "./origins.js";
/** @import { Path } from "../lib/types.js" */

const SAME_EDIT_MS = 1000;
const MOST_UNDONE = 200;

export class Draft {
  past = [];
  future = [];
  #lookup = lookups();
  #serial = 0;
  #lastEdit = {};

  /** @param {object} value @param {(value: object) => void} keep called after every change */
  constructor(value, keep) {
    Object.assign(this, { value, keep });
  }

  /** The faults of the last draft that was checked, each with `at` and `message`. */
  get faults() {
    const { value, error } = this.#check();
    return error ? [{ at: [], message: error }] : (value ?? []);
  }

  /** Whether `faults` are those of the draft as it is now. */
  get isChecked() {
    return !this.#check().busy;
  }

  /** What a system's editor is given. */
  context(ui) {
    return {
      draft: this.value,
      faults: this.faults,
      ui,
      set: (path, value) => this.set(path, value),
      bind: (...path) => this.bind(path),
      ...queries(this.#lookup, () => ({ draft: this.value, version: this.#serial })),
    };
  }

  /** @param {(string | number)[]} path @returns {import("../lib/forms.js").Binding} */
  bind(path) {
    const value = valueAt(this.value, path);
    const fault = this.faults.find(({ at }) => at.join("/") === path.join("/"))?.message;
    return {
      value,
      fault,
      limits: scenarioLimits(this.value.system, path),
      set: (now) => this.set(path, now),
    };
  }

  /**
   * Put a value at a path; `undefined` removes a key, and the empty path is the whole draft. Typing on in one
   * field is one step to undo.
   */
  set(path, value) {
    const edit = { place: path.join("/"), time: performance.now() };
    const goesOn =
      typeof value !== "object" &&
      edit.place === this.#lastEdit.place &&
      edit.time - this.#lastEdit.time < SAME_EDIT_MS;
    if (!goesOn) this.past = [...this.past.slice(-MOST_UNDONE), this.value];
    this.future = [];
    const changed = replaced(this.value, path, value);
    followWords(this.value, changed);
    this.#become(changed);
    this.#lastEdit = edit;
  }

  undo() {
    if (this.past.length) this.#become((this.future.push(this.value), this.past.pop()));
  }

  redo() {
    if (this.future.length) this.#become((this.past.push(this.value), this.future.pop()));
  }

  #check() {
    return this.#lookup("faults", this.#serial, () => call("POST", "/app/drafts/check", this.value));
  }

  #become(value) {
    this.value = value;
    this.#serial++;
    this.#lastEdit = {};
    this.keep(value);
    redraw();
  }
}

/**
 * An editor's `ask` and `lookup`.
 * @param {ReturnType<typeof lookups>} lookup keeps the answers
 * @param {() => {draft: object, version: number}} now
 */
export function queries(lookup, now) {
  const ask = (name, asked = {}) => call("POST", `/app/drafts/query/${name}`, { draft: now().draft, asked });
  return {
    ask,
    lookup: (name, asked = {}) =>
      lookup(`query ${name}`, now().version + JSON.stringify(asked), () => ask(name, asked)),
  };
}

/** @param {any} whole @param {Path} path */
export const valueAt = (whole, path) => path.reduce((inner, part) => inner?.[part], whole) ?? undefined;

/** `whole`, with a value put at a path. @param {any} whole @param {Path} path @param {any} value */
export function replaced(whole, [part, ...rest], value) {
  if (part === undefined) return inPlaceOf(whole, value);
  const inner = replaced(whole?.[part], rest, value);
  const copy = Object.assign(typeof part === "number" ? [] : {}, whole, { [part]: inner });
  if (inner === undefined) delete copy[part];
  return copy;
}
