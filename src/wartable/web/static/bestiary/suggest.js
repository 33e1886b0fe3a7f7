// @ts-check
/** A field for a foe's name, which offers the bestiary's entries as the GM types. Any other name will do. */

import { call, lookups } from "../lib/api.js";
import { h } from "../lib/dom.js";
import { field } from "../lib/forms.js";
import { loadStyle } from "../lib/systems.js";
import { figures, RANKS } from "./figures.js";

/** @import { EntrySummary, SearchResults } from "wartable/shared" */
/** @import { Binding } from "../lib/forms.js" */

/**
 * @typedef {object} Offer
 * @property {string} [game] leaves out the entries of other games
 * @property {?{lowest: number, highest: number}} [fits] the ranks to offer, until the GM asks for all
 * @property {(text: string) => string} [words] the part of the text to search for
 * @property {(entry: EntrySummary) => unknown} [onPick] by default the field takes the entry's name
 * @property {() => unknown} [onEnter] for Enter, when no entry is marked
 */

const MOST_OFFERED = 7;
const LIST_ID = "offered-monsters";

/**
 * The field that has the focus, once it has been typed in or clicked.
 * @type {?{label: string, marked: number, showsAll: boolean, lookup: ReturnType<typeof lookups>}}
 */
let open = null;

/**
 * @param {string} label no other such field on the page may have it
 * @param {Binding} binding
 * @param {Offer & Record<string, unknown>} [options] any others are as for `field`
 */
export function monsterField(label, binding, { game, fits, words, onPick, onEnter, ...options } = {}) {
  loadStyle("/static/bestiary/style.css");
  const list = open?.label === label ? open : null;
  const typed = String(binding.value ?? "");
  const { entries, hidden } = offered(list, words?.(typed) ?? typed, game, fits);
  const isShown = entries.length > 0 || hidden > 0;

  function show() {
    open = { label, showsAll: false, lookup: lookups(), ...list, marked: -1 };
  }

  /** @param {EntrySummary} entry */
  function pick(entry) {
    open = null;
    if (onPick) onPick(entry);
    else binding.set(entry.name);
  }

  /** @param {KeyboardEvent} event */
  function onkeydown(event) {
    const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    const marked = list && entries[list.marked];
    if (event.isComposing) return;
    if (step && !list) show();
    else if (step && list) list.marked = Math.min(Math.max(list.marked + step, -1), entries.length - 1);
    else if (event.key === "Enter" && marked) pick(marked);
    else if (event.key === "Enter" && onEnter) {
      open = null;
      onEnter();
    } else if (event.key === "Escape" && isShown) open = null;
    else return;
    event.preventDefault();
    event.stopPropagation();
  }

  /** @param {EntrySummary} entry @param {number} index */
  const option = (entry, index) =>
    h(
      ".offer",
      {
        key: entry.id,
        id: `${LIST_ID}-${index}`,
        role: "option",
        "aria-selected": index === list?.marked,
        onclick: () => pick(entry),
      },
      h("span", entry.name),
      h("small", figures(entry)),
    );

  /** @param {unknown} text */
  function set(text) {
    show();
    binding.set(text);
  }

  return h(
    ".monster-field",
    {
      onfocusout: () => {
        if (open?.label === label) open = null;
      },
    },
    field(
      label,
      { ...binding, set },
      {
        role: "combobox",
        "aria-autocomplete": "list",
        "aria-expanded": isShown,
        "aria-controls": isShown ? LIST_ID : null,
        "aria-activedescendant": list && entries[list.marked] ? `${LIST_ID}-${list.marked}` : null,
        onclick: () => typed || show(),
        onkeydown,
        ...options,
      },
    ),
    list &&
      isShown &&
      h(
        ".offers",
        {
          // The field keeps the focus, and so the list stays until the click arrives.
          onmousedown: (/** @type {MouseEvent} */ event) => event.preventDefault(),
          ref: (/** @type {HTMLElement} */ element) => element.scrollIntoView({ block: "nearest" }),
        },
        h("div", { id: LIST_ID, role: "listbox", "aria-label": "From the bestiary" }, entries.map(option)),
        hidden > 0 &&
          h(
            "button.small.quiet",
            { type: "button", tabindex: -1, onclick: () => Object.assign(list, { showsAll: true }) },
            `Show ${hidden} that ${hidden === 1 ? "does" : "do"} not fit`,
          ),
      ),
  );
}

/**
 * The entries to offer, and how many more match the words but not the fight.
 * @param {typeof open} list
 * @param {string} words
 * @param {Offer["game"]} game
 * @param {Offer["fits"]} fits
 * @returns {{entries: EntrySummary[], hidden: number}}
 */
function offered(list, words, game, fits) {
  if (!list) return { entries: [], hidden: 0 };
  /** @param {string} name @param {object} filter @returns {?SearchResults} */
  function search(name, filter) {
    const asked = Object.entries({ words: words.slice(0, 200), limit: MOST_OFFERED, ...filter });
    const path = `/app/bestiary?${new URLSearchParams(asked.map(([key, value]) => [key, String(value)]))}`;
    return list?.lookup(name, path, () => call("GET", path)).value;
  }
  const all = search("all", {});
  const filter = { ...(game && game in RANKS && { game }), ...fits };
  const found = list.showsAll || !Object.keys(filter).length ? all : search("fitting", filter);
  // Of namesakes the first is the newest, which is the one that a foe would take.
  const entries = (found?.entries ?? []).filter(
    (entry, index, among) => among.findIndex(({ name }) => name === entry.name) === index,
  );
  return { entries, hidden: all && found ? all.matches - found.matches : 0 };
}
