// @ts-check
/** The cast, on the campaign's page. */

import { h } from "../lib/dom.js";
import { bindTo, field, listEditor, named, numberField, openForm } from "../lib/forms.js";
import { icon } from "../lib/icons.js";
import { likeness } from "../lib/likeness.js";
import { pictureField } from "../lib/pictures.js";
import { addFromList, addFromNotes } from "./adding.js";
import { isFree } from "./bring.js";
import { fateFields, fateTag, historyLines, removeButton } from "./fates.js";

/** @import { Person } from "wartable/shared" */
/** @import { Page } from "../pages/campaign.js" */

/** @type {Record<string, (person: Person) => boolean>} */
const GROUPS = {
  Allies: (person) => person.ours && isFree(person),
  "Foes at large": (person) => !person.ours && isFree(person),
  "Captured or dead": (person) => !isFree(person),
};

/** @param {Page} page */
export function drawCast(page) {
  const { campaign, ui } = page;
  const sought = ui.search?.trim().toLowerCase() ?? "";
  const found = campaign.cast
    .filter(({ name, also_called, about, notes }) =>
      [name, ...also_called, about, notes].join("\n").toLowerCase().includes(sought),
    )
    .sort((one, other) => one.name.localeCompare(other.name));
  return [
    h(
      ".row.campaign-tools",
      field("Search the cast", bindTo(ui, "search"), { bare: true, fallback: "Search" }),
      h("button", { onclick: () => editPerson(page) }, icon("add"), "Add someone"),
      h("button", { onclick: () => addFromNotes(page) }, "A folder of notes"),
      h("button.primary", { onclick: () => addFromList(page) }, icon("file"), "Paste a list or a sheet"),
    ),
    !found.length &&
      h(
        "p.campaign-empty.muted",
        sought
          ? "Nobody in the cast fits that."
          : "The cast are the people and things that your players have met. Paste them from your notes, one to a line, such as “Old Tam (2 CP) - a ferryman, rival of Mirela”.",
      ),
    Object.entries(GROUPS).map(([title, belongs]) => {
      const people = found.filter(belongs);
      return (
        people.length > 0 &&
        h(
          "section.stack",
          { key: title, "aria-label": title },
          h("p.eyebrow", `${title} · ${people.length}`),
          h(
            ".campaign-grid",
            people.map((person) => drawPerson(page, person)),
          ),
        )
      );
    }),
  ];
}

/** @param {Page} page @param {Person} person */
function drawPerson(page, person) {
  const { name, also_called, about, ties, cp } = person;
  return h(
    "button.person",
    { key: name, class: { lost: !isFree(person) }, onclick: () => editPerson(page, person) },
    likeness(person),
    h(
      "div",
      h("strong", name),
      also_called.length > 0 && h("small", `Also ${also_called.join(", ")}`),
      about && h("i", about),
      h(
        ".row",
        ties.map(({ how, to, secret }) =>
          h("span.tag", { class: { secret } }, secret && icon("secret"), `${how} ${to}`),
        ),
        fateTag(person),
      ),
      h("small", historyLines(person).at(-1)),
    ),
    h("span.tag.gold", `${cp} CP`),
  );
}

/** @param {Page} page @param {Person} [person] */
function editPerson(page, person) {
  const others = page.campaign.cast
    .filter((each) => each !== person)
    .map(({ name }) => name)
    .sort();
  const written = person?.also_called.join(", ");
  /** @param {Person["ties"][number]} tie @param {number} index */
  const tieRow = (tie, index) => [
    field(`Tie ${index + 1}`, bindTo(tie, "how"), {
      bare: true,
      required: true,
      fallback: "rival of",
      maxlength: 60,
    }),
    field(`To whom, in tie ${index + 1}`, bindTo(tie, "to"), {
      bare: true,
      choices: named([tie.to, ...others]),
    }),
    field("Secret", bindTo(tie, "secret"), { kind: "check", "aria-label": `Tie ${index + 1} is secret` }),
  ];
  openForm(person?.name ?? "Somebody new", {
    values: { ours: true, cp: 1, fate: "well", ...person, also_called: written },
    fields: (bind) => [
      h(
        ".row.top",
        field("Name", bind("name"), { required: true, autofocus: !person, maxlength: 200 }),
        field("Also called", bind("also_called"), { fallback: "Tam, the Ferryman" }),
        numberField("CP", bind("cp"), { min: 0, required: true }),
      ),
      field("A line about them, for the players", bind("about"), { maxlength: 500 }),
      h(
        ".row",
        pictureField("portrait", bind("portrait")),
        field("A thing, not a person", bind("resource"), { kind: "check" }),
      ),
      fateFields(bind),
      others.length > 0 && [
        listEditor(bind("ties"), { noun: "tie", row: tieRow, blank: () => ({ to: others[0] }) }),
        h("small", "Unless it is secret, the players may hear a tie once both are in one team."),
      ],
      field("Your notes", bind("notes"), { kind: "area" }),
      person && [
        h("small.lines", historyLines(person).join("\n")),
        removeButton("Remove from the cast", () =>
          page.change({ person: { was: person.name } }, `${person.name} is removed.`),
        ),
      ],
    ],
    submit: (values) => {
      const typed = /** @type {{also_called?: string}} */ (values).also_called;
      const also_called =
        typed === written ? person?.also_called : typed?.split(",").filter((each) => each.trim());
      return page.change({ person: { was: person?.name, now: { ...values, also_called } } });
    },
  });
}
