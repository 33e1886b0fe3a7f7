/** A player's phone: think of allies, and move the cards until the lock. */

import { h } from "../../lib/dom.js";
import { field, openForm } from "../../lib/forms.js";
import { icon } from "../../lib/icons.js";
import { openMenu } from "../../lib/overlays.js";
import { announcedDie, lastRevealed, mat, mats, score, stamp, told, workings } from "./board.js";
import { allyCard, canGo, pileOf } from "./cards.js";
/** @import { PhoneContext } from "../../lib/types.js" */

/** @param {PhoneContext} context */
export function draw(context) {
  const { view, table } = context;
  const isAssigning = view.phase === "assigning";
  const canAct = isAssigning && table.control;
  const card = (unit) =>
    allyCard(unit, canAct && unit.status !== "unavailable" ? { onclick: () => move(context, unit) } : {});
  const revealed = lastRevealed(view);
  return h(
    ".cp-table.cp-phone",
    view.phase === "over" ? h("p.cp-score", score(view)) : announcedDie(view),
    revealed &&
      h(
        "section.card.cp-news",
        { key: revealed.name },
        h("h2", revealed.name),
        workings(revealed),
        stamp(revealed),
        told(revealed),
      ),
    isAssigning &&
      h(
        "section.cp-pile",
        { "aria-label": "The pile" },
        h(
          "header",
          h("h3", "Allies"),
          canAct && h("button.primary", { onclick: () => propose(context) }, icon("add"), view.has_cast ? "Remember an ally" : "Propose an ally"),
        ),
        view.proposals.map(({ name }) => h("p.cp-waiting", { key: name }, `Waiting for the GM: ${name}`)),
        h(".cp-hand", pileOf(view).map(card)),
      ),
    mats(view, 1, (objective) => mat(view, objective, { card })),
  );
}

function move({ view, send }, unit) {
  const to = (name) => () => send({ do: "assign", who: unit.name, to: name });
  const entry = ({ name, cp, range, hint }) => ({
    label: name,
    hint: [`${cp} CP there`, range ? `needs ${[...new Set(range)].join("–")}` : hint]
      .filter(Boolean)
      .join(", "),
    run: to(name),
  });
  const places = view.objectives.filter(({ name }) => name !== unit.team && canGo(unit, name));
  openMenu(`Send ${unit.name}`, [
    ...places.map(entry),
    unit.team && { label: "Back to the pile", run: to(null) },
  ]);
}

function propose({ seat, send }) {
  openForm("Whom can you call on?", {
    fields: (bind) => [
      field("Their name", bind("name"), { required: true, maxlength: 200 }),
      field("Why they would come", bind("about"), { maxlength: 500 }),
    ],
    submit: (values) => send({ do: "propose", ...values, by: seat }),
    button: "Propose",
  });
}
