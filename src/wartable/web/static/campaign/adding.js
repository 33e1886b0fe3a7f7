// @ts-check
/** Adding many to the cast at once: from a list or a sheet, or from a folder of notes. */

import { encoded } from "../bestiary/upload.js";
import { openImport } from "../importing/dialog.js";
import { attempt } from "../lib/api.js";
import { h } from "../lib/dom.js";
import { bindTo, chooseFiles, field } from "../lib/forms.js";
import { openDialog, toast } from "../lib/overlays.js";
import { count, isSameName } from "../lib/words.js";
import { drawPicks } from "./picks.js";

/** @import { Newcomers, Person } from "wartable/shared" */
/** @import { Page } from "../pages/campaign.js" */

const MOST_NOTES = 2000;

/** @param {Page} page @param {object} sources @returns {Promise<Newcomers | null>} */
const read = ({ id }, sources) =>
  attempt("POST", `/app/uploads/campaigns/${encodeURIComponent(id)}/cast`, sources);

/** @param {Page} page @param {Person[]} newcomers */
function add(page, newcomers) {
  const known = newcomers.filter(({ name }) =>
    page.campaign.cast.some((each) => isSameName(each.name, name)),
  ).length;
  const more = known ? ` ${known} more were there already, and have only their blanks filled in.` : "";
  return page.change({ newcomers }, `${newcomers.length - known} added to the cast.${more}`);
}

/** @param {Page} page @param {File[]} [files] */
export async function addFromList(page, files) {
  const imported = await openImport({
    want: "roster",
    title: "Add to the cast",
    files,
    merge: () => ({ draft: {}, changes: [] }),
  });
  const found =
    imported && (await read(page, { roster: /** @type {{roster: object[]}} */ (imported.part).roster }));
  if (found) await add(page, found.people);
}

/** One person for each note, with the picture that it shows or that has its name. @param {Page} page */
export async function addFromNotes(page) {
  const chosen = await chooseFiles("", true, true);
  const files = chosen.filter((file) => !file.webkitRelativePath.includes("/."));
  const notes = files.filter(({ name }) => /\.(md|markdown|txt)$/i.test(name));
  if (!files.length) return;
  if (!notes.length || notes.length > MOST_NOTES)
    return toast(
      `Choose a folder with a note (.md or .txt) for each character, and up to ${MOST_NOTES}.`,
      "refusal",
    );
  const found = await read(page, { notes: await Promise.all(notes.map(encoded)) });
  if (!found) return;
  const pictures = files.filter(({ name }) => /\.(png|jpe?g|webp)$/i.test(name));
  /** @param {Person} person */
  const pictureOf = ({ name, portrait }) =>
    pictures.find((file) => isSameName(file.name, portrait)) ??
    pictures.find((file) => isSameName(file.name.replace(/\.\w+$/, ""), name));
  const ticked = new Set(found.people.map(({ name }) => name));
  const shown = found.people.map((person) => ({ ...person, portrait: "", file: pictureOf(person) }));
  const ties = {
    number: shown.flatMap((each) => each.ties).filter(({ secret }) => secret).length,
    areKnown: false,
  };
  const isTaken = await openDialog(
    "A folder of notes",
    (close) => [
      h("p.muted", "Untick the notes that are not about somebody. The text of each is for your eyes only."),
      drawPicks("Found", shown, ticked, ({ cp, about, file, ties }) =>
        [`${cp} CP`, file && "portrait", about, ...ties.map(({ how, to }) => `${how} ${to}`)]
          .filter(Boolean)
          .join(" · "),
      ),
      h(
        ".row.end.dialog-foot",
        ties.number > 0 &&
          field(`The players know of the ${count(ties.number, "tie")} in them`, bindTo(ties, "areKnown"), {
            kind: "check",
          }),
        h("button.primary", { onclick: () => close(true) }, `Add ${count(ticked.size, "note")}`),
      ),
    ],
    { size: "large" },
  );
  if (!isTaken) return;
  /** @type {Person[]} */
  const newcomers = [];
  const unread = [];
  for (const { file, ...person } of shown.filter(({ name }) => ticked.has(name))) {
    const stored = file && (await attempt("POST", "/app/uploads/picture", file));
    if (file && !stored) unread.push(file.name);
    if (ties.areKnown) person.ties = person.ties.map((tie) => ({ ...tie, secret: false }));
    newcomers.push({ ...person, portrait: stored?.name ?? "" });
  }
  if ((await add(page, newcomers)) && unread.length)
    toast(`Added, without these pictures, which cannot be read: ${unread.join(", ")}`, "warning");
}
