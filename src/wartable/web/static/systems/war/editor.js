/** Putting a war together from the shelf, with its map and its forecast. */

import { lookups } from "../../lib/api.js";
import { h } from "../../lib/dom.js";
import { field, listEditor, named, section } from "../../lib/forms.js";
import { icon } from "../../lib/icons.js";
import { battlesOnTheShelf, chooseBattle } from "../../lib/nesting.js";
import { byName, labelled, systemTitle } from "../../lib/words.js";
import { partyEditor } from "../../pages/party.js";
import { chartKey, drawChart } from "./chart.js";
import { drawForecast, drawPlace, forecastOf } from "./parts.js";
/** @import { EditorContext } from "../../lib/types.js" */

const RESULTS = ["victory", "draw", "defeat"];
const BRANCHES = [...RESULTS, "next"];
const STOCK_ENDINGS = ["Victory", "Stalemate", "Defeat"];
const lookup = lookups();

export const startLabel = "Start the war";

const shelf = () => lookup("shelf", "", battlesOnTheShelf).value ?? [];
/** A battle's `system` and `title`, whether it is written out or named. */
const about = ({ battle }) =>
  typeof battle === "string" ? (byName(shelf(), battle) ?? { title: battle }) : (battle ?? {});
const nameOf = (place) => place.name ?? about(place).title ?? "";

/** @param {EditorContext} context */
export function draw(context) {
  const { draft, bind, ui } = context;
  const war = context.lookup("war").value;
  const forecast = forecastOf(ui, draft, "/app/drafts/war-forecast", {
    draft,
    page: (ui.page ??= `${Math.random()}`),
  });
  const chosen = war && byName(war.places, ui.chosen);
  const choose = (name) => (ui.chosen = ui.chosen === name ? null : name);
  const loadField = (index) =>
    field(`Load of PC ${index + 1}`, bind("party", index, "load"), {
      choices: ["mounted", "light", "encumbered", "morbid"],
      fallback: "light",
      bare: true,
    });
  return h(
    ".split",
    h(
      ".pane",
      war && h("div", drawChart(war.chart, { chosen: ui.chosen, choose, odds: forecast.value }), chartKey()),
      section(
        "Battles",
        "The first is fought first. One with no branches leads to the one below it.",
        battles(context, war),
      ),
      section(
        "Endings",
        "Victory, Stalemate and Defeat are always there. Add your own, and send a battle to them.",
        endings(context),
      ),
      section(
        "The story",
        null,
        field("Title", bind("title")),
        field("The pitch", bind("pitch"), { kind: "area", rows: 2 }),
        field("How it ends without the party", bind("without_the_party"), { kind: "area", rows: 2 }),
        field("Your notes", bind("notes"), { kind: "area", rows: 5 }),
      ),
    ),
    h(
      "aside.panel",
      chosen && drawPlace(chosen),
      drawForecast(forecast),
      section(
        "The party",
        "They take the place of each battle's own PCs.",
        partyEditor(context, { more: loadField, entry: ({ name, load }) => ({ name, load }) }),
      ),
    ),
  );
}

function battles(context, war) {
  const { draft, set, bind } = context;
  const add = async () => {
    const chosen = await chooseBattle();
    if (chosen)
      set(
        ["battles"],
        [...(draft.battles ?? []), { name: unused(draft, chosen.title), battle: chosen.name }],
      );
  };
  const list = { ...bind("battles"), set: (value) => set([], withoutDeadEnds({ ...draft, battles: value })) };
  return [
    listEditor(list, {
      noun: "battle",
      ordered: true,
      row: (entry, index) => battle(context, entry, index, war),
    }),
    h("button.add", { onclick: add }, icon("add"), "Add a battle from the shelf"),
  ];
}

function battle(context, entry, index, war) {
  const { draft, set } = context;
  const bind = (...path) => context.bind("battles", index, ...path);
  const { system, title } = about(entry);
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
        { value: standing[result]?.advantage, set: change("advantage") },
        { kind: "number", min: -20, max: 20, fallback: 0, "aria-label": `Advantage after a ${result}` },
      ),
    );
  };
  return h(
    ".stack.war-entry",
    { role: "group", "aria-label": `Battle ${index + 1}` },
    field(
      `Name of battle ${index + 1}`,
      {
        ...bind("name"),
        value: nameOf(entry),
        set: (name) => set([], renamed(draft, "battles", index, name)),
      },
      { bare: true },
    ),
    h(
      "small",
      [
        system && systemTitle(system),
        typeof entry.battle === "string" ? title : "written out in this war's file",
      ]
        .filter(Boolean)
        .join(": "),
    ),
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
          fallback: true,
        }),
      ),
    ),
  );
}

function endings(context) {
  const { draft, set } = context;
  const row = (_, index) => {
    const bind = (key) => context.bind("endings", index, key);
    const name = { ...bind("name"), set: (value) => set([], renamed(draft, "endings", index, value)) };
    return h(
      ".stack.war-entry",
      h(
        ".row.top",
        field(`Name of ending ${index + 1}`, name, { bare: true }),
        field(`Result of ending ${index + 1}`, bind("result"), {
          choices: RESULTS,
          fallback: "draw",
          bare: true,
        }),
      ),
      h("details", h("summary", "Words"), h(".stack", words(bind))),
    );
  };
  const list = {
    ...context.bind("endings"),
    set: (value) => set([], withoutDeadEnds({ ...draft, endings: value })),
  };
  return listEditor(list, { noun: "ending", blank: () => ({ name: unused(draft, "An uneasy peace") }), row });
}

const words = (bind) => [
  field("To read aloud", bind("read_aloud"), { kind: "area" }),
  field("For the GM", bind("notes"), { kind: "area", rows: 2 }),
];

const placeNames = ({ battles = [], endings = [] }) => [
  ...new Set([...battles.map(nameOf), ...endings.map(nameOf), ...STOCK_ENDINGS]),
];

function unused(draft, wanted) {
  const taken = placeNames(draft);
  let name = wanted;
  for (let number = 2; taken.includes(name); number++) name = `${wanted} (${number})`;
  return name;
}

const withBranches = (draft, change) => ({
  ...draft,
  battles: draft.battles?.map((entry) => ({
    ...entry,
    ...Object.fromEntries(BRANCHES.filter((key) => entry[key]).map((key) => [key, change(entry[key])])),
  })),
});

/** Branches follow a place to its new name, even by way of an empty one, unless another place has the old. */
function renamed(draft, list, index, name = "") {
  const old = nameOf(draft[list][index]);
  const changed = { ...draft, [list]: draft[list].with(index, { ...draft[list][index], name }) };
  return placeNames(changed).includes(old)
    ? changed
    : withBranches(changed, (branch) => (branch.to === old ? { ...branch, to: name } : branch));
}

function withoutDeadEnds(draft) {
  const names = placeNames(draft).map((name) => name.toLowerCase());
  return withBranches(draft, (branch) => (names.includes(branch.to?.toLowerCase()) ? branch : undefined));
}
