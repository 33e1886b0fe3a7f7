/** The GM's part in gathering allies: valuing them, ruling on proposals, and winning over recruits. */

import { h } from "../../lib/dom.js";
import { bindTo, field, segmented } from "../../lib/forms.js";
import { icon, iconButton, shortcut } from "../../lib/icons.js";
import { commandLimits } from "../../lib/limits.js";
import { byName, isSameName } from "../../lib/words.js";
import { limitsOf } from "./cards.js";
import { recruitAdds } from "./odds.js";
import { reviseAlly, sendAnyway } from "./revisions.js";
/** @import { GmContext } from "../../lib/types.js" */

const USUAL_CP = [1, 2, 3];

const expectedAs = (view, name) => view.expected_roster.find((unit) => isSameName(unit.name, name));

const wordsOf = (name) => ` ${name.normalize("NFKD").replace(/\p{M}|['’]/gu, "").toLowerCase().trim()} `;

/** The cards not yet on the table that have the typed text in one of their names. */
const fitting = (view, typed = "") =>
  view.expected_roster.filter(({ name, also_called }) =>
    [name, ...also_called].some((each) => wordsOf(each).includes(wordsOf(typed).trim())),
  );

/** The one card that Enter turns over: its own name has the typed words. An alias may be a secret, so needs a tap. */
function meant(view, typed = "") {
  const cards = fitting(view, typed).filter(({ name }) => wordsOf(name).includes(wordsOf(typed)));
  return expectedAs(view, typed) ?? (cards.length === 1 && cards[0].face_down ? cards[0] : undefined);
}

/** A button for each usual CP. The one that the GM had in mind for this name is marked. */
function valueButtons(view, name, add) {
  const expected = expectedAs(view, name)?.cp;
  const button = (cp) =>
    h(
      "button.small",
      { type: "button", class: { primary: cp === expected }, disabled: !name, onclick: () => add(cp) },
      `${cp} CP`,
    );
  return [...new Set([...USUAL_CP, expected ?? 1])].map(button);
}

/** A name, then one tap. Enter gives 1 CP, or the card that is meant. @param {GmContext} context */
export function newAlly({ view, ui, send }) {
  async function add(cp) {
    const name = ui.newAlly;
    if (!name) return;
    ui.newAlly = undefined;
    document.getElementById("new-ally").focus();
    const card = cp === undefined ? meant(view, name) : undefined;
    if (!(await send({ do: "add_ally", name: card?.name ?? name, cp }))) ui.newAlly ??= name;
  }
  return h(
    "form.cp-new",
    { onsubmit: (event) => (event.preventDefault(), add()) },
    field(
      "A new ally",
      { ...bindTo(ui, "newAlly"), limits: commandLimits("control-points", "add_ally", "name") },
      {
        id: "new-ally",
        bare: true,
        fallback: "Who else can they call on?",
        onkeydown: ({ key, target }) => key === "Escape" && target.blur(),
      },
    ),
    valueButtons(view, ui.newAlly, add),
  );
}

/** @param {GmContext} context */
export function proposals({ view, ui, send }) {
  // The new card is left in hand, so that its status is one more tap.
  const accept = async (name, cp) =>
    (await send({ do: "add_ally", name, cp })) && (ui.chosen = expectedAs(view, name)?.name ?? name);
  const turnOver = (answers) => (name) =>
    h("button.small.primary", { onclick: () => send({ do: "add_ally", name, answers }) }, `It is ${name}`);
  const one = ({ name, about, by, might_be }) =>
    h(
      "section.card.cp-proposal",
      { key: `proposal ${name}`, "aria-label": `Proposal: ${name}` },
      h("div", h("p.eyebrow", `${by ?? "The table"} proposes`), h("h3", name), about && h("p.muted", about)),
      might_be.length > 0 && h(".row", might_be.map(turnOver(name))),
      h(
        ".row",
        valueButtons(view, name, (cp) => accept(name, cp)),
        h("button.small", { onclick: () => send({ do: "decline", name }) }, "Pass"),
      ),
    );
  return view.proposals.map(one);
}

/** The card in the GM's hand. @param {GmContext} context @param {object} unit */
export function chosenCard(context, unit) {
  const { view, ui, send } = context;
  const revise = (by) => send({ do: "revise_ally", who: unit.name, cp: unit.cp + by });
  const status = {
    value: unit.status,
    limits: commandLimits("control-points", "recruit", "status"),
    set: (now) => send({ do: "recruit", who: unit.name, status: now }),
  };
  return h(
    "section.card.cp-chosen",
    { key: "chosen", "aria-label": "The chosen card" },
    h(
      ".row.spread",
      h("h3", unit.name),
      iconButton("close", "Put it down", () => (ui.chosen = null)),
    ),
    unit.about && h("p.read-aloud", unit.about),
    limitsOf(unit) && h("small", limitsOf(unit)),
    unit.notes && h("p.gm-only", unit.notes),
    view.phase === "assigning" && segmented("Status", status),
    h(
      ".row.spread",
      h(
        ".row.spread",
        iconButton("minus", "1 CP less", () => revise(-1), {
          disabled: !unit.cp,
          ...shortcut("-", "1 CP less."),
        }),
        h("b.cp-nowrap", `${unit.cp} CP`),
        iconButton("add", "1 CP more", () => revise(1), shortcut("+", "1 CP more.")),
      ),
      h("button.small", { onclick: () => reviseAlly(context, unit) }, "Edit"),
      h("button.small", { onclick: () => sendAnyway(context, unit) }, "Overrule"),
    ),
  );
}

/** @param {GmContext} context @param {?object} outlook */
export function recruits({ view, send }, outlook) {
  const waiting = view.roster.filter(({ status }) => status === "to_recruit");
  const rule = (who, status) => () => send({ do: "recruit", who, status });
  const one = ({ name, cp, notes }, index) =>
    h(
      ".cp-recruit",
      { key: name, role: "group", "aria-label": `Recruit: ${name}` },
      h(
        ".row.spread",
        h("strong", name, " ", h("span.tag.gold", `${cp} CP`)),
        h(
          ".row.spread",
          h(
            "button.small",
            { onclick: rule(name, "available"), ...(index === 0 && shortcut("W")) },
            icon("check"),
            "Won",
          ),
          iconButton("close", `Drop ${name}`, rule(name, "unavailable")),
        ),
      ),
      notes && h("p", notes),
      outlook?.recruits?.[name] && h("small.cp-secret", recruitAdds(outlook.recruits[name])),
    );
  return (
    waiting.length > 0 &&
    h("section.card", { key: "recruits" }, h("p.eyebrow", "Still to recruit"), waiting.map(one))
  );
}

/** @param {GmContext} context @param {() => any} tune opens the tuner, for those on the table alone */
export function expectedAllies({ view, ui, send }, tune) {
  const [found, onEnter] = [fitting(view, ui.newAlly), ui.newAlly && meant(view, ui.newAlly)];
  async function add(unit) {
    if ((await send({ do: "add_ally", name: unit.name })) && found.includes(unit)) ui.newAlly = undefined;
  }
  const deal = (unit) =>
    h(
      "button.small",
      { key: unit.name, title: unit.about, class: { primary: unit === onEnter }, onclick: () => add(unit) },
      icon("add"),
      `${unit.name}, ${unit.cp}`,
      unit === onEnter && h("span", { "aria-hidden": "true" }, "↵"),
    );
  const list = (title, units, more) =>
    units.length > 0 &&
    h(
      "section.card",
      { key: title, "aria-label": title },
      h(".row.spread", h("p.eyebrow", title), more),
      h(".row", units.map(deal)),
    );
  return [
    list(
      "Face down",
      found.filter((unit) => unit.face_down).sort((one, other) => one.name.localeCompare(other.name)),
      !ui.newAlly && h("button.small", { onclick: tune }, "Tune without them"),
    ),
    list("Not thought of yet", view.expected_roster.filter((unit) => !unit.face_down)),
  ];
}
