/** Controls that the editor's tabs share. */

import { h } from "../../../lib/dom.js";
import { field, renameField } from "../../../lib/forms.js";
import { icon, iconButton } from "../../../lib/icons.js";
import { renamed } from "./changes.js";
import { among, colorCode, isSame, stock } from "./stock.js";
/** @import { EditorContext, Path } from "../../../lib/types.js" */
/** @import { Binding } from "../../../lib/forms.js" */

/** @param {string} title @param {...any} children */
export const section = (title, ...children) =>
  h("section.card", { key: title, "aria-label": title }, h("h3", title), children);

/** @param {string} label @param {(event: Event) => any} onclick @param {object} [props] */
export const addButton = (label, onclick, props) =>
  h("button.add", { onclick, ...props }, icon("add"), label);

/** @param {string} label @param {Binding} binding */
export const check = (label, binding) =>
  field(label, { ...binding, set: (on) => binding.set(on || undefined) }, { kind: "check" });

/** @param {string} label @param {Binding} binding @param {object} [options] */
export const area = (label, binding, options) => field(label, binding, { kind: "area", rows: 2, ...options });

/** A share, which a draft has as `0.4` or `40%`. @param {number | string} [share] */
export const asPercent = (share) =>
  typeof share === "number" ? Number((share * 100).toFixed(2)) : share && Number.parseFloat(share);

/** A binding to a list whose key is left out once it is empty. @param {Binding} binding */
export const listed = (binding) => ({
  ...binding,
  set: (list) => binding.set(list.length ? list : undefined),
});

/** The faults at a path, or anywhere within it. @param {EditorContext} context @param {Path} path */
export const faultsIn = ({ faults }, path) =>
  faults.filter(({ at }) => path.every((part, index) => at[index] === part));

/** @param {EditorContext} context @param {Path} path */
export const drawFaults = (context, path) =>
  faultsIn(context, path).map(({ message }) => h("small.fault", message));

/**
 * The name of the entry at a path. It is changed everywhere, once the typing is done.
 * @param {EditorContext} context
 * @param {Path} path
 * @param {string} noun
 * @param {{name: string}[]} others those from whose names it must differ
 * @param {string} [label]
 */
export function nameField(context, path, noun, others, label = "Name") {
  const { value, limits } = context.bind(...path, "name");
  const set = (name) => context.set([], renamed(context.draft, path, noun, name));
  return renameField(label, { value, set, limits }, (name) => !isSame(name, value) && among(others, name));
}

/**
 * Words to switch on and off.
 * @param {string} label
 * @param {Binding} binding
 * @param {string[]} offered
 * @param {{fixed?: string[]}} [options] those that are on for good
 */
export function wordChips(label, { value, set }, offered, { fixed = [] } = {}) {
  const given = [value ?? []].flat();
  const has = (words, word) => words.some((each) => isSame(each, word));
  const toggle = (word) =>
    listed({ set }).set(has(given, word) ? given.filter((each) => !isSame(each, word)) : [...given, word]);
  const chip = (word) =>
    h(
      "button.word",
      {
        key: word,
        "aria-pressed": has([...given, ...fixed], word),
        disabled: has(fixed, word) && !has(given, word),
        onclick: () => toggle(word),
      },
      word,
    );
  const words = [...offered, ...given].filter(
    (word, index, all) => all.findIndex((each) => isSame(each, word)) === index,
  );
  return h(
    ".word-chips",
    { role: "group", "aria-label": label },
    h("span", label),
    h(".chips", words.map(chip)),
  );
}

/** Words typed with commas between. @param {string} label @param {Binding} binding @param {object} [options] */
export function wordsField(label, { value, set, fault }, options) {
  const split = (text = "") =>
    listed({ set }).set(
      text
        .split(",")
        .map((word) => word.trim())
        .filter(Boolean),
    );
  return field(
    label,
    { value: [value ?? []].flat().join(", "), set: split, fault },
    { whenDone: true, ...options },
  );
}

/** @param {string} label @param {Binding} binding @param {string} [shown] the code in use when none is chosen */
export function colorChips(label, { value, set }, shown) {
  const chip = ([name, code]) =>
    h("button.color", {
      key: name,
      "aria-label": name,
      title: name,
      "aria-pressed": code === (colorCode(value) ?? shown),
      style: { background: code },
      onclick: () => set(code === colorCode(value) ? undefined : name),
    });
  return h(
    ".word-chips",
    { role: "group", "aria-label": label },
    h("span", label),
    h(".chips", Object.entries(stock.colors).map(chip)),
  );
}

/**
 * Have the next tap on the map choose a hex.
 * @param {EditorContext} context
 * @param {string} prompt
 * @param {(hex: string, context: object) => any} take
 */
export function pickHex({ ui }, prompt, take) {
  ui.picking = ui.picking?.prompt === prompt ? null : { prompt, take };
}

/**
 * A hex, which is changed by a tap on the map.
 * @param {EditorContext} context
 * @param {string} what such as `the label`
 * @param {Binding} binding
 */
export function hexButton(context, what, { value, set }) {
  const prompt = `Tap a hex for ${what}.`;
  const props = {
    "aria-label": `Hex for ${what}: ${value ?? "none"}`,
    "aria-pressed": context.ui.picking?.prompt === prompt,
    onclick: () => pickHex(context, prompt, (hex) => set(hex)),
  };
  return h("button.hex-button", props, icon("point"), value ?? "Place");
}

/**
 * One of a list of entries, of which one at a time is open.
 * @param {EditorContext} context
 * @param {(string | number)[]} path
 * @param {any} heading
 * @param {() => any} body
 * @param {() => any} [remove]
 */
export function fold(context, path, heading, body, remove) {
  const [{ ui }, key] = [context, path.join("/")];
  const isOpen = ui.open === key;
  return h(
    ".fold",
    { key, class: { open: isOpen } },
    h(
      ".row.spread",
      h(
        "button.quiet.fold-head",
        { "aria-expanded": isOpen, onclick: () => (ui.open = isOpen ? null : key) },
        icon(isOpen ? "up" : "down"),
        heading,
        faultsIn(context, path).length > 0 && h("span.fault", icon("warning")),
      ),
      isOpen && remove && iconButton("trash", "Remove", () => ((ui.open = null), remove())),
    ),
    isOpen &&
      h(".stack", { ref: (element) => element.parentElement.scrollIntoView({ block: "nearest" }) }, body()),
  );
}

/**
 * Add an entry to the list at a path, and open it.
 * @param {EditorContext} context
 * @param {Path} path
 * @param {object} entry
 */
export function addOpen({ ui, bind }, path, entry) {
  const { value = [], set } = bind(...path);
  set([...value, entry]);
  ui.open = [...path, value.length].join("/");
}

/** Take the entry at a path out of its list. @param {EditorContext} context @param {Path} path */
export function removeAt({ bind }, path) {
  const list = listed(bind(...path.slice(0, -1)));
  list.set(list.value.toSpliced(path.at(-1), 1));
}
