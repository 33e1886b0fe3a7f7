// @ts-check
/** The forms of a fight: adding a foe, changing one, and initiative. */

import { monsterField } from "../bestiary/suggest.js";
import { h } from "../lib/dom.js";
import { field, numberField, openForm, segmented } from "../lib/forms.js";
import { commandLimits } from "../lib/limits.js";
import { oneLine } from "../lib/words.js";
import { kindsOf, stateOf } from "./state.js";

/** @import { GmFightView, GmFoeView } from "wartable/shared" */
/** @import { FightContext } from "./types.js" */

const COMMON_TAGS = ["prone", "held", "stunned", "frightened", "asleep", "fleeing"];

/** Close the form that holds a button. @param {Event} event */
const formCloser = ({ target }) => {
  const dialog = /** @type {Element} */ (target).closest("dialog");
  return () => dialog?.close();
};

/** @param {FightContext} context @param {GmFightView} fight */
export function addFoe({ view, send }, fight) {
  const here = new Set(fight.foes.filter(({ unique }) => !unique).map((foe) => foe.kind_name));
  openForm("Add a foe", {
    limits: commandLimits(view.system, "add_foe"),
    button: "Add",
    fields(bind) {
      const name = bind("name");
      /** @param {string} kind */
      const another = (kind) => h("button.small", { type: "button", onclick: () => name.set(kind) }, kind);
      return [
        monsterField("Name", name, {
          required: true,
          game: view.game.rank_called ? view.game.name : undefined,
          hint: "One that is not in your bestiary gets numbers that fit the party.",
        }),
        here.size > 0 && h(".row", h("small", "Or more of:"), [...here].map(another)),
        h(
          ".row.top",
          field("How many", bind("count"), { kind: "text", fallback: "1, or dice" }),
          field("From round", bind("from_round"), { fallback: fight.round }),
        ),
        h(".foe-roles", segmented("Role", bind("role"))),
        h(
          "details",
          h("summary", "Your own numbers"),
          h(
            ".stack",
            h(
              ".row.top",
              numberField("Hit points", bind("hp")),
              numberField("AC", bind("ac")),
              field(view.game.rank_called ?? "Rank", bind("rank"), { kind: "text" }),
            ),
            field("Attacks and the like", bind("text"), { kind: "area", fallback: "**Maul** +7, 2d6+4" }),
          ),
        ),
      ];
    },
    submit: (values) => send({ do: "add_foe", ...values, fight: fight.id }),
  });
}

/** @param {string} [text] */
const tagsIn = (text = "") => text.split(",").flatMap((tag) => oneLine(tag) || []);

/** A tap on a common tag saves at once. @param {FightContext} context @param {GmFightView} fight @param {GmFoeView} foe */
export function changeFoe(context, fight, foe) {
  const who = foe.name;
  const inUse = fight.foes.flatMap(({ tags }) => tags);
  openForm(who, {
    limits: commandLimits(context.view.system, "change_foe"),
    values: { name: who, written: foe.tags.join(", "), from_round: foe.from_round },
    fields(bind) {
      const written = bind("written");
      const tags = tagsIn(written.value);
      /** @param {string} tag */
      const toggle = (tag) => {
        const changed = tags.includes(tag) ? tags.filter((each) => each !== tag) : [...tags, tag];
        const onclick = () => written.set(changed.join(", "));
        return h(
          "button.small",
          { type: "button", "aria-pressed": tags.includes(tag), onclick: submitting(onclick) },
          tag,
        );
      };
      /** @param {Event} event */
      const remove = async (event) => {
        const close = formCloser(event);
        if (await context.send({ do: "remove_foe", who })) close();
      };
      return [
        field("Tags", written, { hint: "With commas between them. The players do not see them." }),
        h(".row", [...new Set([...COMMON_TAGS, ...inUse])].map(toggle)),
        h(
          ".row.top",
          field("Name", bind("name"), { required: true }),
          numberField("From round", bind("from_round"), { required: true }),
        ),
        h(".row", h("button.small", { type: "button", onclick: remove }, "Take out of the fight")),
      ];
    },
    async submit(values) {
      const { written, ...rest } = /** @type {{written?: string, name: string}} */ (values);
      const isSent = await context.send({ do: "change_foe", who, ...rest, tags: tagsIn(written) });
      if (isSent) stateOf(context).chosen = [oneLine(rest.name) ?? who];
      return isSent;
    },
  });
}

/** A handler that does something, and then submits its button's form. @param {() => unknown} run */
const submitting = (run) => (/** @type {{currentTarget: HTMLButtonElement}} */ event) => {
  run();
  event.currentTarget.form?.requestSubmit();
};

/** @param {FightContext} context @param {GmFightView} fight */
export function setInitiative({ view, send }, fight) {
  const pcs = fight.pcs.length ? fight.pcs : fight.order.filter(({ foes }) => !foes).map(({ name }) => name);
  const rows = [
    ...pcs.map((name) => ({
      label: name,
      names: [name],
      total: fight.order.find((turn) => !turn.foes && turn.name === name)?.initiative,
    })),
    ...kindsOf(fight).map((foes) => ({
      label: foes[0].kind_name,
      names: foes.map(({ name }) => name),
      total: foes.find(({ initiative }) => initiative !== null)?.initiative,
    })),
  ];
  const command = { do: "initiative", fight: fight.id };
  const limits = commandLimits(view.system, "initiative", "totals", "each");
  /** @param {Event} event */
  const bySides = async (event) => {
    const close = formCloser(event);
    if (await send({ ...command, by_sides: true })) close();
  };
  openForm("Initiative", {
    values: Object.fromEntries(rows.map(({ total }, at) => [at, total ?? undefined])),
    button: "Set the order",
    fields: (bind) => [
      h(
        ".initiative-fields",
        rows.map(({ label }, at) => numberField(label, { ...bind(`${at}`), limits }, { fallback: "roll" })),
      ),
      h(
        ".row.spread",
        h("small", "An empty box rolls a plain d20."),
        fight.by_initiative && h("button.small", { type: "button", onclick: bySides }, "Go by sides"),
      ),
    ],
    submit(values) {
      const typed = /** @type {Record<number, number | undefined>} */ (values);
      const given = rows.flatMap(({ names }, at) =>
        typed[at] === undefined ? [] : names.map((name) => [name, typed[at]]),
      );
      return send({ ...command, totals: Object.fromEntries(given), afresh: true });
    },
  });
}
