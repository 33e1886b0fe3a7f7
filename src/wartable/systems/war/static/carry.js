/** The page where the GM confirms what carries over, and where the war goes next. */

import { h } from "../../lib/dom.js";
import { field, named, openForm } from "../../lib/forms.js";
import { icon, iconButton, shortcut } from "../../lib/icons.js";
import { advantageInWords } from "../../lib/nesting.js";
import { chooseBattle } from "../../lib/shelf.js";
import { byName } from "../../lib/words.js";
import { grouped, worthOf } from "./parts.js";
/** @import { GmContext } from "../../lib/types.js" */

const KINDS = { unit: "A unit", ally: "An ally", prisoner: "A prisoner", gone: "Out of the war" };
const SIDES = { ours: "The party's", theirs: "The enemy's" };
const VALUES = { unit: "Power", ally: "CP", prisoner: "Ransom" };

/** @param {GmContext} context */
export function drawCarryOver(context) {
  const groups = grouped(context.view.carried);
  return h(
    "section.stack",
    { "aria-label": "What carries over" },
    h(
      ".row.spread",
      h(
        "div",
        h("h2", "What carries over"),
        h("small", "Untick a line, and later battles have that name just as they were written."),
      ),
      h("button", { onclick: () => edit(context), ...shortcut("A") }, icon("add"), "Add"),
    ),
    !groups.length && h("p.muted", "Nothing from this battle outlasts it."),
    h(
      ".war-carry",
      groups.map(([title, lines]) =>
        h(
          ".card",
          { key: title },
          h("p.eyebrow", title),
          lines.map((line) => drawLine(context, line)),
        ),
      ),
    ),
  );
}

function drawLine(context, line) {
  const { name, kind, keep, why, secret } = line;
  const tick = () => context.send({ do: "carry", name, kind, keep: !keep });
  return h(
    ".war-line",
    { key: name, class: { struck: !keep } },
    h(
      "label",
      h("input", { type: "checkbox", checked: keep, onchange: tick }),
      h("span", name, secret && h("span.tag.secret", "secret"), why && h("small", why)),
    ),
    h("b", worthOf(line)),
    iconButton("edit", `Change ${name}`, () => edit(context, line)),
  );
}

function edit({ send }, line) {
  const { prisoner, ...others } = KINDS;
  const kinds = !line ? KINDS : line.kind === "prisoner" ? { prisoner } : others;
  const hasSide = (kind) => kind === "unit" || kind === "gone";
  openForm(line?.name ?? "Carry something more", {
    values: {
      name: line?.name,
      kind: line?.kind ?? "ally",
      value: line?.kind === "gone" ? undefined : line?.value,
      side: line?.ours === false ? "theirs" : "ours",
    },
    size: "small",
    fields: (bind, values) => {
      const { kind } = values;
      // A Power is no CP: the figure goes with its kind, unless the GM has typed it.
      const setKind = (next) => {
        if (!values.isTyped) values.value = next === line?.kind ? line.value : undefined;
        values.kind = next;
      };
      const setValue = (value) => Object.assign(values, { value, isTyped: true });
      return [
        !line && field("Name", bind("name"), { required: true }),
        field("It goes on as", { value: kind, set: setKind }, { choices: kinds }),
        hasSide(kind) && field("Side", bind("side"), { choices: SIDES }),
        VALUES[kind] &&
          field(
            VALUES[kind],
            { value: values.value, set: setValue },
            { kind: "number", min: kind === "unit" ? 4 : 0, required: kind === line?.kind },
          ),
      ];
    },
    submit: ({ name, kind, value, side }) =>
      send({
        do: "carry",
        name,
        kind,
        value: kind === "gone" ? 0 : value,
        ours: hasSide(kind) ? side === "ours" : undefined,
        new: !line,
      }),
  });
}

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
      {
        class: {
          primary: !isBattle && view.places.every(({ name, system }) => !system || byName(view.fought, name)),
        },
        onclick: () => addBattle(context),
        ...shortcut("B"),
      },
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
