/** The GM's own scenario files, on the home page. */

import { tableMinutes } from "../campaign/pace.js";
import { fileUrl, preparePage } from "../lib/addresses.js";
import { attempt, call } from "../lib/api.js";
import { h, redraw } from "../lib/dom.js";
import { iconButton } from "../lib/icons.js";
import { duration } from "../lib/lengths.js";
import { openDialog, openMenu, toast } from "../lib/overlays.js";
import { ago, count, listing } from "../lib/words.js";

const FIRST_FEW = 6;
const MORE = 30;
let own = [];
let most = FIRST_FEW;
let isChecking = false;
/** What checking each file found, by its name and time. */
const checked = new Map();

export async function loadOwnFiles() {
  own = await call("GET", "/app/files").catch(() => own);
  redraw();
}

const refresh = () => document.documentElement.dataset.page === "home" && loadOwnFiles();
addEventListener("focus", refresh);
addEventListener("pageshow", (event) => event.persisted && refresh());

/** The files on show are checked one at a time, once the page is up. */
function faultsOf({ name, updated }) {
  const key = `${name} ${updated}`;
  if (!checked.has(key) && !isChecking) {
    isChecking = true;
    setTimeout(async () => {
      checked.set(key, await call("GET", `${fileUrl(name)}/faults`).catch(() => ({})));
      isChecking = false;
      redraw();
    }, 150);
  }
  return checked.get(key);
}

/** @param {Record<string, {title: string}>} systems @param {import("./search.js").Search} search */
export function drawOwnScenarios(systems, search) {
  const files = own.filter(search.finds);
  const shown = files.slice(0, most);
  const label = files.length - most > MORE ? `Show more of ${files.length}` : `Show all ${files.length}`;
  const more = h("button", { onclick: () => (most += MORE) }, label);
  return (
    files.length > 0 &&
    h(
      "section",
      { key: "own scenarios", "aria-label": "Your scenarios" },
      h(".shelf-head", h("h2", "Your scenarios"), shown.length < files.length && more),
      h(
        ".shelf",
        shown.map((file) => drawFile(file, systems)),
      ),
    )
  );
}

function drawFile(file, systems) {
  const { name, title, system, minutes, updated, faults, error } = { ...file, ...faultsOf(file) };
  const about = h(
    "small",
    [systems[system]?.title, minutes && duration(tableMinutes(system, minutes)), ago(updated)].filter(Boolean).join(" · "),
    " ",
    faults > 0 && h("span.tag.warn", count(faults, "thing"), " to mend"),
  );
  return h(
    ".card.stored",
    { key: name },
    h(
      "div",
      h("h3", title),
      error ? h("small.fault", error) : about,
    ),
    iconButton("more", `More for ${title}`, () =>
      openMenu(title, [
        ...fileEntries(file),
        file.can_delete && { label: "Delete", run: () => remove(file) },
      ]),
    ),
    !error && h("a.button", { href: preparePage(name), "aria-label": `Open ${title}` }, "Open"),
  );
}

/** What a menu offers for a file. @param {{name: string, path: string}} file */
export function fileEntries({ name, path }) {
  const duplicate = async () => {
    const copy = await attempt("POST", `${fileUrl(name)}/copy`);
    if (copy)
      toast(`Copied to ${copy.name}.`, "info", {
        label: "Open it",
        run: () => (location.href = preparePage(copy.name)),
      });
    refresh();
  };
  const where = () => [
    h("p.file-path", path),
    h("p.muted", "It is plain text. Change it in any text editor, and the change shows here."),
  ];
  return [
    { label: "Duplicate", run: duplicate },
    {
      label: "Download",
      hint: "To share it, or keep it elsewhere",
      run: () =>
        Object.assign(document.createElement("a"), {
          href: `${fileUrl(name)}/download`,
          download: "",
        }).click(),
    },
    { label: "Where the file is", run: () => openDialog("Where the file is", where) },
  ];
}

function confirmRemoval(title, users) {
  const draw = (close) => [
    h("p", `It is a battle in ${listing(users)}, which cannot be started without it.`),
    h(
      ".row.end",
      h("button.primary", { onclick: () => close(false) }, "Keep it"),
      h("button", { onclick: () => close(true) }, "Delete it anyway"),
    ),
  ];
  return openDialog(`Delete ${title}?`, draw, { size: "small" });
}

async function remove({ name, title }) {
  const users = await attempt("GET", `${fileUrl(name)}/used-by`);
  if (!users || (users.length && !(await confirmRemoval(title, users)))) return;
  const gone = await attempt("DELETE", fileUrl(name));
  const undo = () => attempt("POST", `/app/deleted-files/${encodeURIComponent(gone.name)}`).then(refresh);
  if (gone) toast(`${title} is deleted.`, "info", { label: "Undo", run: undo });
  refresh();
}
