/** The editor's lists of openers and rows. Each entry is one line, and opens for the rest. */

import { fightEditor } from "../../foes_editor/fight.js";
import { h } from "../../lib/dom.js";
import { field, listEditor } from "../../lib/forms.js";
import { icon, iconButton } from "../../lib/icons.js";
import { freshName, labelled, oneLine } from "../../lib/words.js";
import { drawChance } from "./odds.js";
import { roadField } from "./rules.js";
/** @import { EditorContext } from "../../lib/types.js" */

const RISING_LENGTHS = ["d2", "d3", "d4", "d4+1", "d4+1", "d4+2", "d6+1", "d6+2", "d6+3"];

/** @param {EditorContext} context */
export function drawOpenerList(context) {
  const row = (_, index) => {
    const line = new Line(context, "openers", index, `opener ${index + 1}`);
    return [
      line.name(),
      line.rounds(),
      roadField(`Road of opener ${index + 1}`, line.bind("road")),
      line.more(),
    ];
  };
  return [
    h(".list-heads.of-openers", h("span", "Who is in the way"), h("span", "Rounds"), h("span", "Road")),
    listEditor(listOf(context, "openers"), {
      noun: "opener",
      row,
      blank: () => ({ name: freshName("Opener", context.draft.openers) }),
    }),
  ];
}

/** @param {object} context @param {Record<string, number>} [chances] of meeting each row */
export function drawRowList(context, chances) {
  const rows = context.draft.table ?? [];
  const firsts = [2];
  for (const { span = 1 } of rows) firsts.push(firsts.at(-1) + Math.max(span, 1));
  const row = (entry, index) => {
    const [first, last] = [firsts[index], firsts[index + 1] - 1];
    const line = new Line(context, "table", index, `row ${first}`);
    const toggle = (key, words) =>
      h(
        "button.small.toggle",
        {
          "aria-pressed": Boolean(entry[key]),
          "aria-label": `Row ${first}: ${words}`,
          onclick: () => line.bind(key).set(!entry[key] || undefined),
        },
        words,
      );
    return [
      h("b.row-number", last > first ? `${first}–${last}` : first),
      line.name(),
      line.rounds(entry.event),
      toggle("event", "Event"),
      toggle("unique", "Unique"),
      drawChance(chances?.[oneLine(entry.name)]),
      line.more(
        field("Alias", line.bind("alias"), {
          fallback: "Something worse",
          hint: "What players see under a tougher choice.",
        }),
        field("Spans", line.bind("span"), { kind: "number", hint: "Numbers of the table." }),
        field("Can be chosen", line.bind("choosable"), { kind: "check", fallback: !entry.event }),
      ),
    ];
  };
  const isUnguessed = (entry) => !entry.rounds && !entry.event;
  const rising = (index) =>
    RISING_LENGTHS[Math.round((index / Math.max(rows.length - 1, 1)) * (RISING_LENGTHS.length - 1))];
  const guess = () =>
    context.set(
      ["table"],
      rows.map((entry, index) => (isUnguessed(entry) ? { ...entry, rounds: rising(index) } : entry)),
    );
  return [
    h(".list-heads.of-rows", h("span", "What they meet"), h("span", "Rounds"), h("span", "Chance")),
    listEditor(listOf(context, "table"), {
      noun: "row",
      numberOf: (index) => firsts[index],
      ordered: true,
      row,
      blank: () => ({ name: freshName("New foes", rows) }),
    }),
    rows.some(isUnguessed) &&
      h("button.guess", { onclick: guess }, "Fill in the missing rounds, from short to long"),
  ];
}

/**
 * The fight at the objective, or the one that stands in for the last encounter.
 * @param {EditorContext} context
 * @param {"final_fight" | "last_encounter"} key
 * @param {string} called
 */
export function drawSetPiece(context, key, called) {
  const { draft, bind, set, ui } = context;
  const isOpen = ui.open === key;
  if (!draft[key]) {
    const add = () => (set([key], { name: labelled(called) }), (ui.open = key));
    return key === "final_fight" && h("button.add", { onclick: add }, icon("add"), "Add a final fight");
  }
  return h(
    ".list-fields",
    field(`Name of ${called}`, bind(key, "name"), { bare: true }),
    iconButton("edit", `More about ${called}`, () => (ui.open = isOpen ? null : key), {
      "aria-expanded": isOpen,
      class: { alert: context.faults.some(({ at }) => at[0] === key) },
    }),
    iconButton("trash", `Remove ${called}`, () => set([key], undefined)),
    isOpen &&
      h(
        ".entry-more",
        fightEditor(context, { path: [key] }),
        h(
          ".row.top",
          field("Read aloud", bind(key, "read_aloud"), { kind: "area" }),
          field("For you alone", bind(key, "notes"), { kind: "area" }),
        ),
      ),
  );
}

/** An entry that is open is known by its place, so it closes when the places change. */
function listOf({ bind, ui }, key) {
  return { ...bind(key), set: (list) => ((ui.open = null), bind(key).set(list)) };
}

/** The fields that an opener and a row both have. */
class Line {
  constructor(context, list, index, called) {
    Object.assign(this, {
      ui: context.ui,
      called,
      place: `${list} ${index}`,
      fault: context.bind(list, index).fault,
    });
    this.bind = (key) => context.bind(list, index, key);
    this.fight = () => fightEditor(context, { path: [list, index] });
    this.hasFoeFault = context.faults.some(
      ({ at }) => at[0] === list && at[1] === index && ["foes", "track"].includes(at[2]),
    );
  }

  name() {
    const binding = this.bind("name");
    return field(
      `Name of ${this.called}`,
      { ...binding, fault: binding.fault ?? this.fault },
      { bare: true },
    );
  }

  rounds(isEvent = false) {
    const binding = this.bind("rounds");
    // The frame shows the fault in words; this box has no room for them.
    const props = {
      bare: true,
      fallback: isEvent ? "1" : "d4+1",
      disabled: isEvent && !binding.fault,
      "aria-invalid": binding.fault ? true : null,
    };
    return h(
      ".rounds",
      field(
        `Rounds of ${this.called}`,
        { set: binding.set, value: isEvent && !binding.fault ? "" : binding.value },
        props,
      ),
    );
  }

  more(...others) {
    const isOpen = this.ui.open === this.place;
    const isFaulty = this.hasFoeFault || ["ransom", "alias", "span"].some((key) => this.bind(key).fault);
    const toggle = () => (this.ui.open = isOpen ? null : this.place);
    return [
      iconButton("edit", `More about ${this.called}`, toggle, {
        "aria-expanded": isOpen,
        class: { alert: isFaulty },
      }),
      isOpen &&
        h(
          ".entry-more",
          this.fight(),
          h(
            ".row.top",
            field("Read aloud", this.bind("read_aloud"), { kind: "area" }),
            field("For you alone", this.bind("notes"), { kind: "area" }),
          ),
          h(
            ".row.top",
            field("Ransom", this.bind("ransom"), { hint: "A number, or dice such as d6x100." }),
            others,
          ),
        ),
    ];
  }
}
