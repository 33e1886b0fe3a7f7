/** The fields of a card and of an objective, for the editor and for the GM's revisions. */

import { h } from "../../lib/dom.js";
import { field, named, segmented } from "../../lib/forms.js";
import { pictureField } from "../../lib/pictures.js";
/** @import { Binding } from "../../lib/forms.js" */

const STOCK_DICE = { d6: "d6", d4: "d4", "0, 0, 1, 1, 2, 2": "+0 to +2", none: "None" };

/** A die as it is typed. @param {string | number[] | undefined} die */
const dieText = (die) => (Array.isArray(die) ? die.join(", ") : die);

/** @param {import("../../lib/forms.js").Binding} binding */
export function dieField(binding) {
  const typed = { ...binding, value: dieText(binding.value) };
  return h(
    ".row.top",
    h(
      ".field.cp-choice",
      h("span", "Added to each threshold"),
      segmented("Stock dice", { ...typed, value: typed.value ?? "d6" }, STOCK_DICE),
    ),
    field("or any die, or its faces", typed, { fallback: "d6" }),
  );
}

/** @param {(key: string) => import("../../lib/forms.js").Binding} bind @param {string[]} objectives */
export function cardFields(bind, objectives) {
  return [
    field("A line about them", bind("about")),
    h(
      ".row",
      pictureField("portrait", bind("portrait")),
      field("A thing, not a person", bind("resource"), { kind: "check" }),
    ),
    objectives.length > 1 &&
      h(
        ".cp-places",
        objectives.map((name) => place(bind, name)),
      ),
    field("Your notes", bind("notes"), { kind: "area", rows: 2 }),
  ];
}

function place(bind, name) {
  const lists = ["tied_to", "barred_from"];
  const value = lists.find((key) => bind(key).value?.includes(name)) ?? "free";
  function set(chosen) {
    for (const key of lists)
      bind(key).set([
        ...(bind(key).value ?? []).filter((each) => each !== name),
        ...(key === chosen ? [name] : []),
      ]);
  }
  return [
    h("span", name),
    segmented(name, { value, set }, { free: "Either way", tied_to: "Tied", barred_from: "Barred" }),
  ];
}

/** @param {(key: string) => import("../../lib/forms.js").Binding} bind */
export function objectiveFields(bind) {
  const die = bind("die");
  return [
    field("What is at stake", bind("about"), { hint: "The players read this." }),
    h(
      ".row.top",
      field("Its own die", { ...die, value: dieText(die.value) }, { fallback: "the battle's" }),
      field("Hint", bind("hint"), { fallback: "a stock word" }),
    ),
    field("Your notes", bind("notes"), { kind: "area", rows: 2 }),
  ];
}

/** @param {string} label @param {Binding} binding @param {string[]} objectives */
export const teamField = (label, binding, objectives) =>
  field(label, binding, { choices: { "": "No team", ...named(objectives) } });

/** A list of texts, one to a line. @param {string} label @param {Binding} binding @param {string} hint */
export function linesField(label, { value, set, fault }, hint) {
  const split = (text = "") => set(text.trim() ? text.split("\n").filter((line) => line.trim()) : undefined);
  return field(
    label,
    { value: value?.join("\n"), fault, set: split },
    { kind: "area", hint, whenDone: true },
  );
}

/** An entry without what is empty, so that the file says only what the GM did. @param {object} entry */
export const tidied = (entry) =>
  Object.fromEntries(
    Object.entries(entry).filter(
      ([, value]) => value !== undefined && value !== false && value?.length !== 0,
    ),
  );
