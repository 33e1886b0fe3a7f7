/** The page where the GM confirms where the war goes next. */

import { h } from "../../lib/dom.js";
import { field, named } from "../../lib/forms.js";
import { icon, iconButton, shortcut } from "../../lib/icons.js";
import { advantageInWords } from "../../lib/nesting.js";
import { chooseBattle } from "../../lib/shelf.js";
import { byName } from "../../lib/words.js";
/** @import { GmContext } from "../../lib/types.js" */

/** @param {GmContext} context */
export async function addBattle({ send }) {
  const battle = await chooseBattle();
  return battle && send({ do: "next_battle", battle: battle.name });
}

/** @param {GmContext} context */
export function drawHeading(context) {
  const { view, send } = context;
  const { to, advantage, changes } = view.next;
  const ahead = view.places.map(({ name }) => name).filter((name) => !byName(view.fought, name));
  const isBattle = Boolean(byName(view.places, to).system);
  const shift = (by) => send({ do: "head_for", advantage: advantage + by });
  return h(
    "section.card",
    { key: "heading", "aria-label": "Where next" },
    field(
      "Where next",
      { value: to, set: (name) => send({ do: "head_for", to: name }) },
      { choices: named(ahead) },
    ),
    isBattle &&
      h(
        ".row.spread",
        iconButton("minus", "Less advantage", () => shift(-1), shortcut("-", "Less advantage.")),
        h("strong", advantageInWords(advantage)),
        iconButton("add", "More advantage", () => shift(1), shortcut("+", "More advantage.")),
      ),
    drawChanges(changes),
    h(
      "button",
      { onclick: () => addBattle(context), ...shortcut("B") },
      icon("add"),
      "A battle from the shelf",
    ),
  );
}

/** @param {string[]} changes */
export const drawChanges = (changes) =>
  changes.length > 0 &&
  h(
    ".gm-only",
    h("p.eyebrow", "What the war changes there"),
    h(
      "ul.plain",
      changes.map((change) => h("li", change)),
    ),
  );
