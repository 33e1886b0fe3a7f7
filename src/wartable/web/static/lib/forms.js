/**
 * Fields. Each takes a binding, which is a value, a way to set it, any fault in it and its model's limits.
 * @typedef {import("wartable/shared").Limits} Limits
 * @typedef {{value: any, set: (value: any) => void, fault?: string, limits?: Limits}} Binding
 */

import { h, pendingFields } from "./dom.js";
import { icon, iconButton } from "./icons.js";
import { limitsAt } from "./limits.js";
import { openDialog } from "./overlays.js";
import { numberIn, numberRefusal, stepByKey, typingHandlers } from "./typing.js";
import { labelled, oneLine } from "./words.js";

/** A binding to one key of a plain object. @param {object} object @param {string} key @returns {Binding} */
export const bindTo = (object, key) => ({ value: object[key], set: (value) => (object[key] = value) });

/** Values and labels. Where the model has choices, the given ones only word them, or add the empty one. */
function labelledChoices(given = {}, limits) {
  const stated = limits?.options?.choices;
  if (!stated && !Array.isArray(given)) return Object.entries(given);
  const values = stated ? [...("" in given ? [""] : []), ...stated] : given;
  return values.map((each) => [each, (stated && given[each]) || labelled(each)]);
}

/**
 * @typedef {object} FieldOptions
 * @property {"text" | "area" | "number" | "check" | "select"} [kind]
 * @property {string[] | Record<string, string>} [choices] for a select: keywords, or values and their labels
 * @property {any} [fallback] what a missing value stands for
 * @property {string} [hint]
 * @property {(text: string) => string | false | undefined} [refuse] why a text cannot be used
 * @property {boolean} [whenDone] set the text once it is complete, not key by key
 * @property {boolean} [bare] hide the label from the eye, in a row under column headings
 */

/**
 * A labelled control. An emptied one sets `undefined`. The binding's limits fill in the options.
 * @param {string} label
 * @param {Binding} binding
 * @param {FieldOptions & Record<string, any>} [options] any others become the control's attributes
 */
export function field(label, { value, set, fault, limits }, options) {
  let { kind, choices, fallback, hint, bare, refuse, whenDone, maxlength, ...attributes } = {
    ...limits?.options,
    ...options,
  };
  kind ??= choices ? "select" : "text";
  const props = { "aria-invalid": fault ? true : null, ...attributes };
  const tooLong = (text) => text.length > maxlength && `${label}: shorten it to ${maxlength} letters.`;
  function box(typing) {
    const handlers = typingHandlers({ value, set }, { whenDone, ...typing });
    function onkeydown(event) {
      if (kind === "number") stepByKey(event, { ...attributes, fallback });
      handlers.onkeydown(event);
      return attributes.onkeydown?.(event);
    }
    return { placeholder: fallback, autocomplete: "off", ...props, value, ...handlers, onkeydown };
  }
  const text = () =>
    box({ read: (typed) => typed || undefined, refuse: (typed) => tooLong(typed) || refuse?.(typed) });
  // Not of type `number`, which swallows letters and so makes 26 of `2d6`.
  function number() {
    const { min, max, step, ...rest } = box({
      read: (typed) => (typed.trim() ? numberIn(typed) : undefined),
      refuse: (typed) => numberRefusal(attributes["aria-label"] ?? label, typed, attributes),
    });
    return h("input", { inputmode: min >= 0 ? "decimal" : null, ...rest });
  }
  const controls = {
    text: () => h("input", text()),
    area: () => h("textarea", { rows: 3, ...text() }),
    number,
    check: () =>
      h("input", {
        ...props,
        type: "checkbox",
        checked: value ?? fallback,
        onchange: (e) => set(e.target.checked),
      }),
    select: () =>
      h(
        "select",
        {
          "aria-label": label,
          ...props,
          value: value ?? fallback ?? "",
          onchange: (e) => set(e.target.value || undefined),
        },
        labelledChoices(choices, limits).map(([each, words]) =>
          h("option", { key: each, value: each }, words),
        ),
      ),
  };
  return h(
    ".field",
    { class: `${kind}-field` },
    h("label", h("span", { class: { unseen: bare } }, label), controls[kind]()),
    fault ? h("small.fault", fault) : hint && h("small", hint),
  );
}

/** @param {string} label @param {Binding} binding @param {object} [options] as for `field` */
export const numberField = (label, binding, options) => field(label, binding, { kind: "number", ...options });

/**
 * A name by which other things know its owner. It is set once it is complete, and only if it is free.
 * @param {string} label
 * @param {Binding} binding
 * @param {(name: string) => any} isTaken
 * @param {object} [options] as for `field`
 */
export function renameField(label, binding, isTaken, options) {
  const refuse = (text, name = oneLine(text)) =>
    name ? isTaken(name) && `The name “${name}” is taken. Choose another.` : "It needs a name.";
  const set = (text) => oneLine(text) === binding.value || binding.set(oneLine(text));
  return field(label, { ...binding, set }, { whenDone: true, refuse, ...options });
}

/** A titled card of an editor. @param {string} title @param {?string} hint @param {...any} children */
export const section = (title, hint, ...children) =>
  h(
    "section.card",
    { key: title, "aria-label": title },
    h("div", h("h2", title), hint && h("small", hint)),
    children,
  );

/** Choices whose labels are just their values, such as names. @param {string[]} names */
export const named = (names) => Object.fromEntries(names.map((name) => [name, name]));

/**
 * A row of buttons of which one is chosen.
 * @param {string} label
 * @param {Binding} binding
 * @param {Record<string, any>} [choices] values and their labels
 */
export function segmented(label, { value, set, limits }, choices) {
  value ??= limits?.options?.fallback;
  const button = ([each, words]) =>
    h(
      "button",
      { type: "button", key: each, "aria-pressed": each === String(value), onclick: () => set(each) },
      words,
    );
  return h(
    ".segmented",
    { role: "group", "aria-label": label },
    labelledChoices(choices, limits).map(button),
  );
}

/**
 * A list whose entries can be added, moved and removed.
 * @param {Binding} binding
 * @param {object} options
 * @param {string} options.noun what an entry is
 * @param {(entry: any, index: number) => any} options.row an entry's fields
 * @param {() => any} [options.blank] a new entry; without it there is no button to add one
 * @param {boolean} [options.ordered] whether the order matters
 * @param {(index: number) => number} [options.numberOf] an entry's number, unless they count from 1
 */
export function listEditor({ value: entries = [], set, fault }, { noun, row, blank, ordered, numberOf }) {
  const move = (from, to) => set(entries.toSpliced(from, 1).toSpliced(to, 0, entries[from]));
  const tools = (index, what = `${noun} ${numberOf?.(index) ?? index + 1}`) => [
    ordered && iconButton("up", `Move ${what} up`, () => move(index, index - 1), { disabled: index === 0 }),
    ordered &&
      iconButton("down", `Move ${what} down`, () => move(index, index + 1), {
        disabled: index === entries.length - 1,
      }),
    iconButton("trash", `Remove ${what}`, () => set(entries.toSpliced(index, 1))),
  ];
  const add = ({ currentTarget }) => {
    set([...entries, blank()]);
    requestAnimationFrame(() => currentTarget.previousElementSibling?.querySelector("input")?.select());
  };
  return h(
    ".list-editor",
    fault && h("small.fault", fault),
    entries.map((entry, index) =>
      h(".list-row", h(".list-fields", row(entry, index)), h(".list-tools", tools(index))),
    ),
    blank &&
      h(
        "button.add",
        { type: "button", onclick: add },
        icon("add"),
        `Add ${/^[aeiou]/.test(noun) ? "an" : "a"} ${noun}`,
      ),
  );
}

/**
 * A form in a dialog. It stays open if `submit` resolves to something false, as `send` does on a refusal.
 * @param {string} title
 * @param {object} options
 * @param {object} [options.values] what the fields start with
 * @param {Limits} [options.limits] those of the command or the entry whose keys the values are
 * @param {(bind: (key: string) => Binding, values: object) => any} options.fields
 * @param {(values: object, changed: object) => any} options.submit
 * @param {string} [options.button]
 */
export function openForm(title, { values: initial = {}, limits, fields, submit, button = "Save", size }) {
  const values = structuredClone(initial);
  const spelt = (value) => (typeof value === "object" && value ? JSON.stringify(value) : String(value ?? ""));
  const changed = () =>
    Object.fromEntries(Object.entries(values).filter(([key, each]) => spelt(each) !== spelt(initial[key])));
  let isSending = false;
  async function send(event, close) {
    event.preventDefault();
    if (isSending) return;
    isSending = true;
    try {
      if (await submit(values, changed())) close(true);
    } finally {
      isSending = false;
    }
  }
  const draw = (close) =>
    h(
      "form.stack",
      { onsubmit: (event) => send(event, close) },
      fields((key) => ({ ...bindTo(values, key), limits: limitsAt(limits, [key]) }), values),
      h(
        ".row.end",
        h("button", { type: "button", onclick: () => close(false) }, "Cancel"),
        h("button.primary", button),
      ),
    );
  const isChanged = () => pendingFields.size > 0 || Object.keys(changed()).length > 0;
  const warn = (event) => isChanged() && event.preventDefault();
  addEventListener("beforeunload", warn);
  return openDialog(title, draw, { size, isChanged }).finally(() => removeEventListener("beforeunload", warn));
}

/** Ask for a file. @param {string} [accept] @returns {Promise<File | undefined>} */
export const chooseFile = async (accept) => (await chooseFiles(accept, false))[0];

/** Ask for any number of files. @param {string} [accept] @param {boolean} [multiple] @returns {Promise<File[]>} */
export function chooseFiles(accept = "", multiple = true, webkitdirectory = false) {
  return new Promise((resolve) => {
    const input = Object.assign(document.createElement("input"), { type: "file", hidden: true });
    Object.assign(input, { accept, multiple, webkitdirectory });
    input.onchange = input.oncancel = () => {
      resolve([...input.files]);
      input.remove();
    };
    document.body.append(input); // iOS ignores one that is not in the page
    input.click();
  });
}
