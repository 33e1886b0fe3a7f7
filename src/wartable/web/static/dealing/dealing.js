// @ts-check
/** What the GM has chosen, and the battle that the server deals for it. Every choice deals at once. */

import { call } from "../lib/api.js";
import { redraw } from "../lib/dom.js";
import { isDark } from "../lib/preferences.js";

/** @import { Deal, DealChoices, DealtPart } from "wartable/shared" */
/** @typedef {{against: string, where: string, mood: number, system: string, minutes: number, cast: boolean}} Chosen */

const ASK_EVERY_MS = 80;
const REMEMBERED = "dealing";

/** @template T @param {T[]} options @returns {T} */
const any = (options) => /** @type {T} */ (options[Math.floor(Math.random() * options.length)]);

export class Dealing {
  /** @type {Deal | null} */
  deal = null;
  /** The address of the deal's picture. */
  picture = "";
  isBusy = false;
  /** Why there is no deal, or why it is slow. @type {string | null} */
  trouble = null;
  /** The seed of each part that is kept. @type {Partial<Record<DealtPart["part"], number>>} */
  kept = {};
  #page = `${Math.random()}`;
  #asked = 0;
  /** Seeds that follow one another differ the most, so the count goes on from one evening to the next. */
  #seed;

  /** @param {DealChoices} choices @param {boolean} [cast] whether it comes, if not as it did last time */
  constructor(choices, cast) {
    /** @type {Partial<Chosen> & {seed?: number}} */
    const last = JSON.parse(localStorage.getItem(REMEMBERED) ?? "{}");
    const system = choices.systems.find(({ name }) => name === last.system) ?? choices.systems[0];
    this.choices = choices;
    this.#seed = (last.seed ?? Math.floor(Math.random() * 100_000)) + 1;
    /** @type {Chosen} */
    this.chosen = {
      against: (choices.packs.find(({ name }) => name === last.against) ?? any(choices.packs)).name,
      where: any(choices.places).name,
      mood: last.mood ?? 1,
      system: system?.name ?? "",
      minutes: system?.lengths.find((each) => each === last.minutes) ?? system?.lengths[1] ?? 0,
      cast: cast ?? last.cast ?? true,
    };
    void this.#ask();
  }

  /** The parts of another enemy, or another place, are other things, and so are no longer kept. @param {Partial<Chosen>} changes */
  choose(changes) {
    const before = this.chosen;
    this.chosen = { ...before, ...changes };
    if (this.chosen.against !== before.against) this.kept = {};
    if (this.chosen.where !== before.where) this.kept = { ...this.kept, ground: undefined, goal: undefined };
    void this.#ask();
  }

  again() {
    this.#seed++;
    void this.#ask();
  }

  /** @param {DealtPart} part */
  toggle({ part, seed }) {
    this.kept = { ...this.kept, [part]: this.kept[part] === undefined ? seed : undefined };
  }

  stop() {
    this.#asked++;
  }

  async #ask() {
    const asked = ++this.#asked;
    const { against, where, mood, system, minutes, cast } = this.chosen;
    const odds = this.choices.systems.find(({ name }) => name === system)?.odds[mood];
    const request = { system, against, where, odds, minutes, seed: this.#seed, kept: this.kept };
    localStorage.setItem(REMEMBERED, JSON.stringify({ ...this.chosen, seed: this.#seed }));
    Object.assign(this, { isBusy: true, trouble: null });
    const outcome = await this.#answer({ request, cast, page: this.#page }, asked).catch((error) => ({
      deal: null,
      trouble: error.message,
    }));
    if (asked !== this.#asked) return;
    Object.assign(this, { isBusy: false, trouble: null, ...outcome });
    redraw();
  }

  /** @param {object} request @param {number} asked */
  async #answer(request, asked) {
    while (asked === this.#asked) {
      /** @type {{figures: Deal | null, done: boolean, error: string | null, notice: string | null}} */
      const { figures, done, error, notice } = await call("POST", "/app/deals", request);
      if (error) throw new Error(error);
      if (done && figures) {
        const { svg } = await call("POST", "/app/deals/picture", { draft: figures.draft, dark: isDark() });
        return { deal: figures, picture: svg && `data:image/svg+xml,${encodeURIComponent(svg)}` };
      }
      if (asked === this.#asked && notice !== this.trouble) {
        this.trouble = notice;
        redraw();
      }
      await new Promise((resolve) => setTimeout(resolve, ASK_EVERY_MS));
    }
    return null;
  }
}
