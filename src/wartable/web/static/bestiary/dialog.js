// @ts-check
/** The bestiary's dialog, in which the GM adds, searches, reads and removes their own monsters. */

import { attempt, call, lookups } from "../lib/api.js";
import { h, redraw } from "../lib/dom.js";
import { chooseFiles } from "../lib/forms.js";
import { icon } from "../lib/icons.js";
import { drawMarkdown } from "../lib/markdown.js";
import { openDialog, openMenu, toast } from "../lib/overlays.js";
import { loadStyle } from "../lib/systems.js";
import { count } from "../lib/words.js";
import { figures } from "./figures.js";
import { chooseFolder, droppedFiles } from "./folders.js";
import { uploadMonsters } from "./upload.js";

/** @import { AddingReport, BestiaryBackup, EntrySummary, EntryText, SearchResults } from "wartable/shared" */

const PAGE = 50;
const ALL = 15_000;
const MOST_LINES = 300;

export function openBestiary() {
  return open(new Browser());
}

/**
 * If a drop holds a folder, add all that was dropped to the bestiary.
 * @param {DataTransfer} transfer
 * @returns {boolean} whether it did
 */
export function takeFolders(transfer) {
  const holdsFolder = [...transfer.items].some((item) => item.webkitGetAsEntry()?.isDirectory);
  if (holdsFolder) openAdding(droppedFiles(transfer));
  return holdsFolder;
}

/** Ask for a folder, and add it. */
export function addFolder() {
  openAdding(chooseFolder());
}

/** @param {Promise<File[]>} files */
function openAdding(files) {
  const browser = new Browser();
  open(browser);
  browser.add(files);
}

/** @param {Browser} browser */
async function open(browser) {
  await Promise.all([loadStyle("/static/bestiary/style.css"), loadStyle("/static/css/markdown.css")]);
  await openDialog("Bestiary", (close) => browser.draw(close), { size: "large" });
}

/**
 * If any of the files holds a stat block, store the monsters and show them. Otherwise give the files back.
 * @param {File[]} files
 * @param {() => unknown} [importOtherwise] offered for a lone file, which may hold a table too
 * @returns {Promise<File[]>}
 */
export async function takeMonsters(files, importOtherwise) {
  if (!files.length) return files;
  const report = await uploadMonsters(files);
  if (!report.found) return files;
  const mayHoldTable = files.length === 1 && !/\.json$/i.test(files[0]?.name ?? "");
  open(new Browser(report, mayHoldTable ? importOtherwise : undefined));
  return [];
}

class Browser {
  words = "";
  limit = PAGE;
  /** Counts the changes to the bestiary, so that each is followed by a new search. */
  revision = 0;
  isAdding = false;
  /** @type {number | undefined} */
  chosen;
  lookup = lookups();

  /**
   * @param {AddingReport} [report] what has just been added
   * @param {() => unknown} [importOtherwise] imports the same file as a table or a map
   */
  constructor(report, importOtherwise) {
    this.show(report);
    this.importOtherwise = importOtherwise;
  }

  /** @param {AddingReport} [report] */
  show(report) {
    this.report = report;
    this.importOtherwise = undefined;
    this.revision++;
    if (report?.first) this.search(report.found === 1 ? report.first : "");
  }

  /** @param {string} words */
  search(words) {
    Object.assign(this, { words, limit: PAGE, chosen: undefined });
  }

  /** @param {File[] | Promise<File[]>} coming */
  async add(coming) {
    try {
      const files = await coming;
      if (!files.length) return;
      this.isAdding = true;
      redraw();
      this.show(await uploadMonsters(files));
    } catch (error) {
      toast(/** @type {Error} */ (error).message, "refusal");
    }
    this.isAdding = false;
    redraw();
  }

  /** @param {EntrySummary[]} entries */
  async remove(entries) {
    if (!(await attempt("POST", "/app/bestiary/remove", { ids: entries.map(({ id }) => id) }))) return;
    this.show();
    const run = async () => {
      await attempt("POST", "/app/bestiary/restore");
      this.revision++;
    };
    const what = entries.length === 1 ? entries[0]?.name : count(entries.length, "monster");
    toast(`Removed ${what}.`, "info", { label: "Undo", run });
  }

  async offerBackups() {
    /** @type {?BestiaryBackup[]} */
    const backups = await attempt("GET", "/app/bestiary/backups");
    const entries = backups?.map(({ id, time, monsters }) => ({
      label: count(monsters, "monster"),
      hint: new Date(time * 1000).toLocaleString([], { dateStyle: "medium", timeStyle: "short" }),
      run: async () => {
        const reply = await attempt("POST", `/app/bestiary/backups/${id}/restore`);
        if (reply) toast(`Put back ${count(reply.added, "monster")}.`);
        this.show();
      },
    }));
    if (entries?.length) openMenu("Put back the monsters of which backup?", entries);
    else if (entries) toast("The bestiary has no backup yet.", "warning");
  }

  /** @param {number} limit */
  path(limit) {
    return `/app/bestiary?${new URLSearchParams({ words: this.words, limit: String(limit) })}`;
  }

  /** @param {() => void} close */
  draw(close) {
    const path = this.path(this.limit);
    /** @type {{value: ?SearchResults, error: ?string}} */
    const { value, error } = this.lookup("search", `${this.revision}${path}`, () => call("GET", path));
    const events = {
      ondragover: (/** @type {DragEvent} */ event) => event.preventDefault(),
      ondrop: (/** @type {DragEvent} */ event) => this.onDrop(event),
      onpaste: (/** @type {ClipboardEvent} */ event) => this.onPaste(event),
    };
    return h(
      ".bestiary",
      events,
      this.drawTools(),
      this.report && this.drawReport(this.report, close),
      error && h("p.banner.fault", { role: "alert" }, icon("warning"), error),
      value && this.drawResults(value),
    );
  }

  /** @param {DragEvent} event */
  onDrop(event) {
    event.preventDefault();
    event.stopPropagation();
    const text = event.dataTransfer?.files.length ? "" : event.dataTransfer?.getData("text/plain");
    if (event.dataTransfer) this.add(text ? [new File([text], "")] : droppedFiles(event.dataTransfer));
  }

  /** A stat block has several lines, or an AC. Anything else is a name to search for. @param {ClipboardEvent} event */
  onPaste(event) {
    const text = event.clipboardData?.getData("text/plain").trim() ?? "";
    if (!/\n|\bAC\W{0,4}\d|^[[{]/.test(text)) return;
    event.preventDefault();
    this.add([new File([text], "")]);
  }

  drawTools() {
    const disabled = this.isAdding;
    return h(
      ".row.bestiary-tools",
      h("input", {
        type: "search",
        "aria-label": "Search the bestiary",
        placeholder: "Search, or paste a stat block",
        maxlength: 200,
        value: this.words,
        ref: (/** @type {HTMLElement} */ box) => box.focus(),
        oninput: (/** @type {{target: HTMLInputElement}} */ { target }) => this.search(target.value),
      }),
      disabled && h("span.muted", { role: "status" }, "Reading…"),
      h("button", { disabled, onclick: () => this.add(chooseFiles()) }, icon("add"), "Add files"),
      h("button", { disabled, onclick: () => this.add(chooseFolder()) }, icon("add"), "Add a folder"),
      h("button.quiet", { disabled, onclick: () => this.offerBackups() }, "Backups"),
    );
  }

  /** @param {AddingReport} report @param {() => void} close */
  drawReport({ summary, unread, remarks }, close) {
    const { importOtherwise } = this;
    const onclick = () => {
      close();
      importOtherwise?.();
    };
    return h(
      ".bestiary-report",
      { role: "status", tabindex: 0, class: { "has-faults": unread.length > 0 } },
      h(
        ".row.spread",
        h("strong", summary),
        importOtherwise && h("button.small.quiet", { onclick }, "Look for a table in it"),
      ),
      drawLines("ul.fault", unread),
      drawLines("ul.muted", remarks),
    );
  }

  /** @param {SearchResults} results */
  drawResults({ entries, matches, total }) {
    const entry = entries.find(({ id }) => id === this.chosen) ?? entries[0];
    if (!entry) {
      const hint =
        "Drop files or folders of monsters here, or paste a stat block. A foe with the name of one takes its numbers.";
      return h("p.bestiary-empty", total ? `None of your ${count(total, "monster")} matches that.` : hint);
    }
    const removeAll = async () => {
      /** @type {?SearchResults} */
      const all = await attempt("GET", this.path(ALL));
      if (all) await this.remove(all.entries);
    };
    const showMore = () => {
      this.limit += 4 * PAGE;
    };
    return h(
      ".bestiary-panes",
      h(
        ".stack",
        h(
          ".menu.bestiary-list",
          { key: this.words },
          entries.map((each) => this.drawRow(each, each === entry)),
          matches > entries.length && h("button.small", { onclick: showMore }, "Show more"),
        ),
        h(
          ".row.spread",
          h("small", `${matches < total ? `${matches} of ` : ""}${count(total, "monster")}`),
          matches > 1 && h("button.small.quiet", { onclick: removeAll }, `Remove all ${matches}`),
        ),
      ),
      this.drawEntry(entry),
    );
  }

  /** @param {EntrySummary} entry @param {boolean} isChosen */
  drawRow(entry, isChosen) {
    const onclick = () => {
      this.chosen = entry.id;
    };
    return h(
      "button.menu-item",
      { key: entry.id, "aria-pressed": isChosen, onclick },
      h("strong", entry.name),
      h("small", figures(entry)),
    );
  }

  /** @param {EntrySummary} entry */
  drawEntry(entry) {
    /** @type {{value: ?EntryText, busy: boolean}} */
    const { value, busy } = this.lookup("entry", `${this.revision}/${entry.id}`, () =>
      call("GET", `/app/bestiary/${entry.id}`),
    );
    return h(
      "article.card.bestiary-entry",
      { key: entry.id, tabindex: 0, "aria-label": entry.name },
      h(
        ".row.spread",
        h("div", h("h3", entry.name), h("small", `${figures(entry)} · ${entry.file || "pasted"}`)),
        h("button.small", { onclick: () => this.remove([entry]) }, icon("trash"), "Remove"),
      ),
      !busy && value && drawMarkdown(value.markdown),
    );
  }
}

/** @param {string} list @param {string[]} lines */
function drawLines(list, lines) {
  const more = lines.length - MOST_LINES;
  const shown = more > 0 ? [...lines.slice(0, MOST_LINES), `And ${more} more.`] : lines;
  return (
    shown.length > 0 &&
    h(
      list,
      shown.map((line) => h("li", line)),
    )
  );
}
