/** The editor's lists of battles and endings. */

import { preparePage } from "../../lib/addresses.js";
import { attempt } from "../../lib/api.js";
import { h } from "../../lib/dom.js";
import { field, listEditor, named, renameField } from "../../lib/forms.js";
import { icon } from "../../lib/icons.js";
import { openMenu } from "../../lib/overlays.js";
import { chooseBattle } from "../../lib/shelf.js";
import { byName, labelled, systemTitle } from "../../lib/words.js";
import { replaced } from "../../pages/draft.js";
import { enter } from "./editor_within.js";
import { about, goesByItsTitle, isTaken, nameOf, placeNames, renamed, RESULTS, unused, withPlaces } from "./places.js";
/** @import { EditorContext } from "../../lib/types.js" */

/** @param {EditorContext} context @param {?object} war the GM's view of the draft, if it is sound */
export function battles(context, war) {
  const { draft, set, bind } = context;
  const { battles: entries = [] } = draft;
  const isStarter = entries.length === 1 && entries[0].battle === "first-battle" && Object.keys(entries[0]).length === 2;
  const kept = isStarter ? [] : entries;
  const add = (title, battle) =>
    set(["battles"], [...kept, { name: unused({ ...draft, battles: kept }, title), battle }]);
  async function fromTheShelf() {
    const chosen = await chooseBattle();
    if (chosen) add(chosen.title, chosen.name);
  }
  async function writeOne(system) {
    const starter = await attempt("GET", `/app/starters/${system}`);
    if (!starter) return;
    add(starter.title, starter);
    await enter(context, kept.length, starter);
  }
  async function chooseSystem() {
    const { systems = {} } = (await attempt("GET", "/app/shelf")) ?? {};
    const entry = ([system, { title, blurb }]) =>
      system !== "war" && { label: title, hint: blurb, run: () => writeOne(system) };
    openMenu("What kind of battle?", Object.entries(systems).map(entry));
  }
  const list = { ...bind("battles"), set: (value) => set([], withPlaces(draft, "battles", value)) };
  return [
    listEditor(list, {
      noun: "battle",
      ordered: true,
      row: (entry, index) => battle(context, entry, index, war),
    }),
    h(
      ".row",
      h("button.add", { onclick: fromTheShelf }, icon("add"), "Add a battle from the shelf"),
      h("button.add", { onclick: chooseSystem }, icon("add"), "Write a new battle"),
    ),
  ];
}

function nameField({ draft, bind, set }, list, index, label) {
  const binding = {
    ...bind(list, index, "name"),
    value: nameOf(draft[list][index]),
    set(name) {
      const changed = renamed(draft, list, index, name);
      const isTitleToo = goesByItsTitle(draft[list][index]);
      set([], isTitleToo ? replaced(changed, [list, index, "battle", "title"], name) : changed);
    },
  };
  return renameField(label, binding, (name) => isTaken(draft, list, index, name), { bare: true });
}

function battle(context, entry, index, war) {
  const { draft, set } = context;
  const bind = (...path) => context.bind("battles", index, ...path);
  const ahead = named(placeNames(draft).filter((name) => name !== nameOf(entry)));
  const roads = byName(war?.places ?? [], nameOf(entry))?.roads ?? {};
  const branch = (result) => {
    // Setting one branch writes down the others, which would otherwise change under the GM's hands.
    const standing = Object.fromEntries(
      RESULTS.map((each) => [each, entry[each] ?? entry.next ?? (roads[each] && { to: roads[each].to })]),
    );
    const change = (part) => (value) =>
      set(["battles", index], {
        ...entry,
        ...standing,
        next: undefined,
        [result]: { ...standing[result], [part]: value },
      });
    return h(
      ".war-branch",
      field(
        `${labelled(result)} leads to`,
        { value: standing[result]?.to, set: change("to"), fault: bind(result).fault },
        { choices: ahead },
      ),
      field(
        "Advantage",
        {
          value: standing[result]?.advantage,
          limits: bind(result, "advantage").limits,
          set: change("advantage"),
        },
        { kind: "number", "aria-label": `Advantage after a ${result}` },
      ),
    );
  };
  return h(
    ".stack.war-entry",
    { role: "group", "aria-label": `Battle ${index + 1}` },
    nameField(context, "battles", index, `Name of battle ${index + 1}`),
    source(context, entry, index),
    (bind("battle").fault ?? bind().fault) && h("small.fault", bind("battle").fault ?? bind().fault),
    h(".war-branches", RESULTS.map(branch)),
    h(
      "details",
      h("summary", "Words and newcomers"),
      h(
        ".stack",
        words(bind),
        field("Survivors and allies join even if it does not name them", bind("newcomers"), {
          kind: "check",
        }),
      ),
    ),
  );
}

/** Where a battle comes from, and the ways to change it. One in a file of its own is edited there. */
function source(context, entry, index) {
  const { draft, set, faults } = context;
  const { system, title, file } = about(entry);
  const from = typeof entry.battle === "string" ? title : "written out in this war";
  const isFaulty = faults.some(({ at }) => at.join("/").startsWith(`battles/${index}/battle/`));
  async function swap() {
    const chosen = await chooseBattle();
    if (!chosen) return;
    const swapped = { ...draft, battles: draft.battles.with(index, { ...entry, battle: chosen.name }) };
    const former = about(entry).title; // the shelf may have come since this was drawn
    const takesItsName = nameOf(entry) === former && chosen.title !== former;
    set([], takesItsName ? renamed(swapped, "battles", index, unused(draft, chosen.title)) : swapped);
  }
  const edit = file
    ? h("a.button.small", { href: preparePage(file), target: "_blank" }, icon("edit"), "Edit its file")
    : h(
        "button.small",
        { class: { alert: isFaulty }, onclick: () => enter(context, index) },
        icon("edit"),
        "Edit",
      );
  return h(
    ".row.war-source",
    h("small", system && `${systemTitle(system)}: `, from),
    system && edit,
    h("button.small", { key: "swap", onclick: swap }, "Swap"),
  );
}

/** @param {EditorContext} context */
export function endings(context) {
  const { draft, set } = context;
  const row = (_, index) => {
    const bind = (key) => context.bind("endings", index, key);
    return h(
      ".stack.war-entry",
      h(
        ".row.top",
        nameField(context, "endings", index, `Name of ending ${index + 1}`),
        field(`Result of ending ${index + 1}`, bind("result"), { bare: true }),
      ),
      h("details", h("summary", "Words"), h(".stack", words(bind))),
    );
  };
  const list = {
    ...context.bind("endings"),
    set: (value) => set([], withPlaces(draft, "endings", value)),
  };
  return listEditor(list, { noun: "ending", blank: () => ({ name: unused(draft, "An uneasy peace") }), row });
}

const words = (bind) => [
  field("To read aloud", bind("read_aloud"), { kind: "area" }),
  field("For the GM", bind("notes"), { kind: "area", rows: 2 }),
];
