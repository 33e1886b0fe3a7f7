// @ts-check
/** What people and troops share: a side, a fate and a history. */

import { h } from "../lib/dom.js";
import { field } from "../lib/forms.js";

/** @import { Person, Troop } from "wartable/shared" */
/** @import { Binding } from "../lib/forms.js" */

const FATES = {
  well: "Alive and well",
  away: "Away, or fled",
  captured: "Captured",
  gone: "Dead or destroyed",
};

/** @param {Person | Troop} entry */
export const fateTag = ({ fate, became }) =>
  (became || fate !== "well") &&
  h("span.tag", { class: fate === "gone" ? "bad" : "warn" }, became || FATES[fate]);

/** @param {(key: string) => Binding} bind */
export function fateFields(bind) {
  const ours = bind("ours");
  const side = {
    value: ours.value ? "ours" : "theirs",
    set: (/** @type {string} */ now) => ours.set(now === "ours"),
  };
  return [
    h(
      ".row.top",
      field("Side", side, { choices: { ours: "The party's", theirs: "The enemy's" } }),
      field("Now", bind("fate"), { choices: FATES }),
    ),
    field("What has become of them", bind("became"), { maxlength: 500 }),
  ];
}

/** @param {Person | Troop} entry */
export function historyLines({ history }) {
  return history.map(({ battle, place, won }) => {
    const did = won === null ? "Fought" : won ? "Won" : "Lost";
    return `${did} at ${place ? `“${place}”, in ${battle}` : battle}`;
  });
}

/** In a form, which it closes. @param {string} label @param {() => Promise<boolean>} remove */
export function removeButton(label, remove) {
  /** @param {Event} event */
  async function onclick({ target }) {
    const dialog = /** @type {Element} */ (target).closest("dialog");
    if (await remove()) dialog?.close();
  }
  return h(".row", h("button.small", { type: "button", onclick }, label));
}
