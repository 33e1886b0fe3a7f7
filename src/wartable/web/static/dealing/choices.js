// @ts-check
/** The four questions of A battle, now. The last picks a system and a length with one tap. */

import { tableMinutes } from "../campaign/pace.js";
import { h } from "../lib/dom.js";
import { duration } from "../lib/lengths.js";

/** @import { Dealing, Chosen } from "./dealing.js" */

/** @param {Dealing} dealing */
export function drawChoices(dealing) {
  const { choices, chosen } = dealing;

  /** @param {string} label @param {Partial<Chosen>} changes @param {object} [props] */
  function option(label, changes, props) {
    const isChosen = Object.entries(changes).every(([key, value]) => Reflect.get(chosen, key) === value);
    return h(
      "button",
      { "aria-pressed": `${isChosen}`, onclick: () => dealing.choose(changes), ...props },
      label,
    );
  }

  /** @param {string} title @param {unknown} options @param {string} [about] */
  const question = (title, options, about) =>
    h(
      "section",
      { "aria-label": title },
      h("h3", title),
      options,
      about !== undefined && h("small.about", about),
    );

  /** @param {string} title @param {"against" | "where"} key @param {typeof choices.packs} list */
  const oneOf = (title, key, list) =>
    question(
      title,
      h(
        ".options",
        list.map((each) => option(each.title, { [key]: each.name })),
      ),
      list.find(({ name }) => name === chosen[key])?.about,
    );

  const lengths = choices.systems.map(({ name, title, lengths }) => [
    h("strong", title),
    lengths.map((minutes) => {
      const label = duration(tableMinutes(name, minutes) ?? minutes, "min");
      return option(label, { system: name, minutes }, { "aria-label": `${title}, ${label}` });
    }),
  ]);
  return h(
    ".dealing-choices",
    oneOf("Who is the enemy?", "against", choices.packs),
    oneOf("Where?", "where", choices.places),
    question(
      "How desperate?",
      h(
        ".options",
        choices.moods.map((label, mood) => option(label, { mood })),
      ),
    ),
    question(
      "How long have we got?",
      h(".lengths", lengths),
      choices.systems.find(({ name }) => name === chosen.system)?.blurb,
    ),
  );
}
