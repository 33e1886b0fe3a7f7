// @ts-check
/** The list of a fight's `foes`: a row for each entry, with its fitted line, and a field that adds one. */

import { monsterField } from "../bestiary/suggest.js";
import { h } from "../lib/dom.js";
import { field, numberField } from "../lib/forms.js";
import { iconButton } from "../lib/icons.js";
import { drawLine } from "./preview.js";

/** @import { FightPreview } from "wartable/shared" */
/** @import { Path } from "wartable/frames" */
/** @import { Binding } from "../lib/forms.js" */

/**
 * @typedef {{name?: string, role?: string, count?: string} & Record<string, unknown>} Entry
 * @typedef {object} EntryList
 * @property {Entry[]} entries
 * @property {(entries: Entry[]) => void} set
 * @property {(...path: Path) => Binding} bind to a place within the list
 * @property {?FightPreview} preview
 * @property {{more: ?number, typed: string}} ui which entry is open, and the name of the next
 */

const IN_MORE = ["like", "from_round", "hp", "ac", "rank", "text", "notes"];
const COUNT_FIRST = /^\s*(\d+|\d*d\d+(?:[-+]\d+)?)\s*[x×]?\s+(?=\S)/i;

/** @param {EntryList} list */
export function drawEntries(list) {
  return [
    list.entries.length > 0 &&
      h(".foe-row.foe-heads", h("span", "Foe"), h("span", "Role"), h("span", "Count")),
    list.entries.map((entry, index) => drawEntry(list, entry, index)),
  ];
}

/** @param {EntryList} list @param {Entry} entry @param {number} index */
function drawEntry(list, entry, index) {
  const { entries, preview, ui } = list;
  const [called, isOpen] = [`foe ${index + 1}`, ui.more === index];
  const band = preview?.bands.length === entries.length ? preview.bands[index] : undefined;
  /** @param {string} key */
  const bind = (key) => list.bind(index, key);
  const countBinding = bind("count");
  const toggle = () => Object.assign(ui, { more: isOpen ? null : index });
  function remove() {
    ui.more = null;
    list.set(entries.toSpliced(index, 1));
  }
  const faults = [list.bind(index).fault, countBinding.fault].filter(Boolean);
  return h(
    ".foe-entry",
    h(
      ".foe-row",
      monsterField(`Name of ${called}`, bind("name"), { bare: true, game: preview?.game, fits: band?.fits }),
      field(`Role of ${called}`, bind("role"), { bare: true }),
      field(
        `Count of ${called}`,
        { value: countBinding.value, set: countBinding.set },
        { bare: true, fallback: band?.count, "aria-invalid": countBinding.fault ? true : null },
      ),
      iconButton("edit", `More about ${called}`, toggle, {
        "aria-expanded": isOpen,
        class: { alert: IN_MORE.some((key) => bind(key).fault) },
      }),
      iconButton("trash", `Remove ${called}`, remove),
    ),
    faults.map((fault) => h("small.fault", fault)),
    preview &&
      band &&
      drawLine(preview, band, entry.from_round ? `From round ${entry.from_round}.` : undefined),
    isOpen &&
      h(
        ".foe-more",
        h(
          ".row.top",
          monsterField("Like, in the bestiary", bind("like"), { game: preview?.game, fits: band?.fits }),
          numberField("From round", bind("from_round")),
        ),
        h(
          ".row.top",
          numberField("Hit points", bind("hp"), { fallback: band?.hp }),
          numberField("AC", bind("ac"), { fallback: band?.ac }),
          h(".rank", field(preview?.rank_called ?? "Rank", bind("rank"), { fallback: band?.rank })),
          field("Unique", bind("unique"), {
            kind: "check",
            fallback: entry.role === "boss" && String(entry.count ?? 1) === "1",
            title: "Once beaten, another takes the part.",
          }),
          field("Carries over", bind("carries_over"), {
            kind: "check",
            title: "Once a unique foe is beaten, it stays beaten in later battles.",
          }),
        ),
        field("Its own attacks", bind("text"), { kind: "area", rows: 2, fallback: "**Maul** +7, 2d6+4" }),
        field("Notes on it", bind("notes"), { kind: "area", rows: 1, fallback: "For you alone" }),
      ),
  );
}

/** Enter adds what is typed, which may begin with a count. So does leaving the field. @param {EntryList} list */
export function addingField({ entries, set, preview, ui }) {
  /** @param {string} text */
  const nameIn = (text) => text.replace(COUNT_FIRST, "").trim();
  function add(name = nameIn(ui.typed)) {
    const count = COUNT_FIRST.exec(ui.typed)?.[1];
    ui.typed = "";
    if (name) set([...entries, { name, ...(count && { count }) }]);
  }
  const binding = {
    value: ui.typed,
    set: (text = "") => Object.assign(ui, { typed: text }),
  };
  return h(
    ".add-foe",
    { onfocusout: () => document.hasFocus() && add() },
    monsterField("Add a foe", binding, {
      bare: true,
      fallback: `${entries.length ? "Add a foe" : "Name your own foes"}: Grukk, or d4 wolves. Then Enter.`,
      game: preview?.game,
      fits: preview?.fits,
      words: nameIn,
      onPick: ({ name }) => add(name),
      onEnter: () => add(),
    }),
  );
}
