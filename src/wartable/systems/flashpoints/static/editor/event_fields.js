// @ts-check
/** The blanks of an event's sentence, and of a scene's place: units, hexes and sides. */

import { h } from "../../../lib/dom.js";
import { field, named } from "../../../lib/forms.js";
import { icon, iconButton } from "../../../lib/icons.js";
import { toast } from "../../../lib/overlays.js";
import { count, isSameName } from "../../../lib/words.js";
import { counter } from "../pieces.js";
import { sketch } from "./sketch.js";

/** @import { EditorContext } from "wartable/flashpoints" */
/** @import { Path } from "wartable/frames" */
/** @import { Binding } from "../../../lib/forms.js" */

/**
 * @typedef {object} Picking what the next tap on the map is for
 * @property {string} prompt
 * @property {(hex: string, context: EditorContext, piece?: DOMStringMap) => unknown} take
 * @property {boolean} [stays] whether it takes more taps, until Done
 * @property {string} [key] the place in the draft that it fills
 * @property {number} [event] the event that it is for
 *
 * @typedef {object} EditorUi
 * @property {string | null} [open]
 * @property {Picking | null} [picking]
 * @property {Path | null} [unit]
 * @property {{side?: string, type: string}} [arriving] what a tap on the map adds to an event
 *
 * @typedef {{name: string, at: string | null, side: number, path: Path}} SketchedUnit
 */

const MOST_NAMED = 4;

/** @param {EditorContext} context */
export const uiOf = ({ ui }) => /** @type {EditorUi} */ (ui);

/** A list, which a draft with faults may have as one value. @template T @param {T | T[] | null} [value] */
export const many = (value) => /** @type {T[]} */ ([value ?? []].flat());

/** Those on the field, and those that arrive. @param {EditorContext} context @returns {SketchedUnit[]} */
export const rosterOf = ({ draft }) => sketch(draft).roster;

/**
 * Have taps on the map fill a place in the draft.
 * @param {EditorContext} context
 * @param {Path} path
 * @param {Omit<Picking, "key" | "event">} picking
 */
export function pickFor(context, path, picking) {
  const event = path[0] === "events" ? Number(path[1]) : undefined;
  Object.assign(context.ui, { picking: { ...picking, key: path.join("/"), event }, unit: null });
}

/**
 * A button that starts and stops the picking for a place.
 * @param {EditorContext} context
 * @param {Path} path
 * @param {string} label
 * @param {() => unknown} pick
 * @param {unknown} words
 */
export function pickButton(context, path, label, pick, words) {
  const ui = uiOf(context);
  const isOn = ui.picking?.key === path.join("/");
  const onclick = () => (isOn ? Object.assign(ui, { picking: null }) : pick());
  return h("button.hex-button", { "aria-label": label, "aria-pressed": isOn, onclick }, icon("point"), words);
}

/** @param {string[]} list @param {string} word */
const toggled = (list, word) =>
  list.some((each) => isSameName(each, word))
    ? list.filter((each) => !isSameName(each, word))
    : [...list, word];

/** @param {string} hex @param {EditorContext} context @param {DOMStringMap} [piece] */
function unitAt(hex, context, piece) {
  const name = piece?.unit ?? rosterOf(context).find(({ at }) => at === hex)?.name;
  if (!name) toast(`No unit stands on ${hex}.`, "refusal");
  return name;
}

/** @param {EditorContext} context @param {Path} path of a list of names @param {string} prompt */
export function pickUnits(context, path, prompt) {
  pickFor(context, path, {
    prompt,
    stays: true,
    take(hex, now, piece) {
      const name = unitAt(hex, now, piece);
      if (name) now.set(path, toggled(many(now.bind(...path).value), name));
    },
  });
}

/**
 * @param {EditorContext} context
 * @param {Path} path of one name
 * @param {string} prompt
 * @param {(now: EditorContext) => Binding} [binding]
 */
export function pickUnit(context, path, prompt, binding = (now) => now.bind(...path)) {
  pickFor(context, path, {
    prompt,
    stays: true,
    take(hex, now, piece) {
      const name = unitAt(hex, now, piece);
      if (!name) return;
      binding(now).set(name);
      now.ui.picking = null;
    },
  });
}

/**
 * @param {EditorContext} context
 * @param {Path} path of a list of hexes
 * @param {string} prompt
 * @param {(now: EditorContext) => Binding} [binding]
 */
export function pickHexes(context, path, prompt, binding = (now) => now.bind(...path)) {
  pickFor(context, path, {
    prompt,
    stays: true,
    take: (hex, now) => binding(now).set(toggled(many(binding(now).value), hex)),
  });
}

/** @param {EditorContext} context @param {string} name */
export function counterOf(context, name) {
  const unit = rosterOf(context).find((each) => isSameName(each.name, name));
  return unit && counter(sketch(context.draft), unit);
}

/** @param {EditorContext} context @param {Path} path @param {string} prompt */
export function unitsBlank(context, path, prompt) {
  /** @type {string[]} */
  const names = many(context.bind(...path).value);
  /** @param {string} name */
  const chip = (name) =>
    h(
      "button.chip",
      {
        key: name,
        "aria-label": `Leave out ${name}`,
        onclick: () => context.set(path, toggled(names, name)),
      },
      counterOf(context, name),
      name,
      icon("close"),
    );
  const pick = () => pickUnits(context, path, prompt);
  return [names.map(chip), pickButton(context, path, prompt, pick, !names.length && "These")];
}

/** @param {(string | number)[]} hexes */
export const hexesInWords = (hexes) =>
  hexes.length > MOST_NAMED ? count(hexes.length, "hex", "hexes") : hexes.join(", ");

/** @param {EditorContext} context @param {Path} path @param {string} prompt */
export function hexesBlank(context, path, prompt) {
  const words = hexesInWords(many(context.bind(...path).value)) || "These hexes";
  return pickButton(context, path, prompt, () => pickHexes(context, path, prompt), words);
}

/**
 * One of some names. One that is not among them is still shown, since a fault speaks of it.
 * @param {string} label
 * @param {Binding} binding
 * @param {string[]} names
 */
export function nameBlank(label, { value, set }, names) {
  const chosen = names.find((each) => isSameName(each, value)) ?? value ?? "";
  return field(label, { value: chosen, set }, { choices: named([...names, chosen]), bare: true });
}

/** @param {EditorContext} context @param {string} label @param {Binding} binding */
export const sideBlank = ({ draft }, label, binding) =>
  nameBlank(
    label,
    binding,
    many(draft.sides).map(({ name }) => name),
  );

/** The party's side, or else the first; or one that is not that. @param {EditorContext} context @param {boolean} isOurs */
export function usualSide({ draft }, isOurs) {
  const sides = many(draft.sides);
  const ours = sides.find(({ party }) => party) ?? sides[0];
  return (isOurs ? ours : sides.find((each) => each !== ours))?.name;
}

/** A binding whose fault is shown elsewhere. @param {EditorContext} context @param {Path} path @returns {Binding} */
export const quietly = (context, path) => ({ ...context.bind(...path), fault: undefined });

/** One line of a sentence. @param {string} what @param {(() => unknown) | false} drop @param {unknown} words */
export const clause = (what, drop, words) =>
  h(".clause", { key: what }, h(".row.order", words), drop && iconButton("close", `Drop ${what}`, drop));

/**
 * A choice of what else to add to a sentence.
 * @template {string} Key
 * @param {string} label
 * @param {[Key, string][]} choices
 * @param {(key: Key) => unknown} add
 */
export const moreField = (label, choices, add) =>
  choices.length > 0 &&
  h(
    ".clause-more",
    field(
      label,
      { value: "", set: add },
      { choices: { "": `${label}…`, ...Object.fromEntries(choices) }, bare: true },
    ),
  );
