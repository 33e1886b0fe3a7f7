// @ts-check
/** Searching and filtering the home page's battles and scenarios, all at once. */

import { tableMinutes } from "../campaign/pace.js";
import { h } from "../lib/dom.js";

/** @typedef {{title?: string, pitch?: string, name?: string, system?: string | null, minutes?: number | null}} Listed */

/** Each with the minutes that it runs from, and up to. @type {Record<string, [number, number]>} */
const LENGTHS = {
  "An hour or less": [0, 60],
  "Up to two hours": [0, 120],
  "Up to three hours": [0, 180],
  "A whole evening": [181, Infinity],
};

/** @param {string} text */
const plain = (text) =>
  text
    .normalize("NFKD")
    .replace(/\p{M}|['’]/gu, "")
    .toLowerCase();

export class Search {
  #words = "";
  #system = "";
  #length = "";

  get isOn() {
    return Boolean(this.#words.trim() || this.#system || this.#length);
  }

  /** Every word must be in its title, its pitch or its file's name. @param {Listed} each */
  finds = ({ title = "", pitch = "", name = "", system, minutes }) => {
    if (!this.isOn) return true;
    const [least, most] = LENGTHS[this.#length] ?? [];
    const length = (most && minutes && tableMinutes(system ?? "", minutes)) || 0;
    const text = plain(`${title} ${pitch} ${name}`);
    return (
      (!this.#system || system === this.#system) &&
      (!most || (length > 0 && length >= (least ?? 0) && length <= most)) &&
      plain(this.#words)
        .split(/\s+/)
        .every((word) => text.includes(word))
    );
  };

  clear() {
    this.#words = this.#system = this.#length = "";
  }

  /** @param {Record<string, {title: string}>} systems */
  draw(systems) {
    /** @param {(value: string) => void} set @returns {(event: {target: HTMLInputElement}) => void} */
    const into = (set) => (event) => set(event.target.value);
    /** @param {string} label @param {string} value @param {string[][]} options @param {(value: string) => void} set */
    const select = (label, value, options, set) =>
      h(
        "select",
        { "aria-label": label, value, onchange: into(set) },
        options.map(([key, words]) => h("option", { value: key }, words)),
      );
    const titles = Object.entries(systems).map(([name, { title }]) => [name, title]);
    const lengths = Object.keys(LENGTHS).map((words) => [words, words]);
    return h(
      ".search",
      { key: "search", role: "search" },
      h("input", {
        type: "search",
        placeholder: "Search battles and scenarios",
        "aria-label": "Search battles and scenarios",
        value: this.#words,
        oninput: into((value) => {
          this.#words = value;
        }),
      }),
      select("System", this.#system, [["", "Any system"], ...titles], (value) => {
        this.#system = value;
      }),
      select("Length", this.#length, [["", "Any length"], ...lengths], (value) => {
        this.#length = value;
      }),
    );
  }
}
