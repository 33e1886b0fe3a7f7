// @ts-check
/** The files in a folder that was dropped or chosen. Each is named by its path, such as `Vault/Orc.md`. */

import { chooseFiles } from "../lib/forms.js";

const ENDINGS = /\.(md|markdown|txt|json|db|ya?ml)$/i;
const MOST_FILES = 10_000;

/**
 * What was dropped, with each folder opened. Call it before the drop's handler awaits anything.
 * @param {DataTransfer} transfer
 * @returns {Promise<File[]>}
 */
export async function droppedFiles(transfer) {
  const items = [...transfer.items].filter((item) => item.kind === "file");
  const dropped = items.map((item) => ({ entry: item.webkitGetAsEntry(), file: item.getAsFile() }));
  /** @type {File[]} */
  const files = [];
  for (const { entry, file } of dropped) {
    if (entry?.isDirectory) await gather(entry, files);
    else if (file) files.push(file);
  }
  if (dropped.length && !files.length) throw noFiles();
  return files;
}

/** @returns {Promise<File[]>} nothing, if the GM thought better of it */
export async function chooseFolder() {
  const all = await chooseFiles("", false, true);
  const files = all
    .filter((file) => ENDINGS.test(file.name) && !file.webkitRelativePath.includes("/."))
    .map((file) => new File([file], file.webkitRelativePath));
  if (all.length && !files.length) throw noFiles();
  return files.sort(byName);
}

const noFiles = () => new Error("That folder has no notes, text or JSON files to read monsters from.");

/** @param {{name: string}} one @param {{name: string}} other */
const byName = (one, other) => one.name.localeCompare(other.name);

/** @param {FileSystemEntry} entry @param {File[]} files */
async function gather(entry, files) {
  if (entry.isDirectory) {
    for (const inner of await entriesIn(/** @type {FileSystemDirectoryEntry} */ (entry))) {
      if (!inner.name.startsWith(".")) await gather(inner, files);
    }
  } else if (ENDINGS.test(entry.name)) {
    if (files.length === MOST_FILES) throw new Error("At most 10,000 files can be added at once.");
    /** @type {File} */
    const file = await new Promise((resolve, reject) =>
      /** @type {FileSystemFileEntry} */ (entry).file(resolve, reject),
    );
    files.push(new File([file], entry.fullPath.slice(1)));
  }
}

/** A reader gives only some of the entries at each call. @param {FileSystemDirectoryEntry} folder */
async function entriesIn(folder) {
  const reader = folder.createReader();
  /** @type {FileSystemEntry[]} */
  const entries = [];
  for (;;) {
    /** @type {FileSystemEntry[]} */
    const more = await new Promise((resolve, reject) => reader.readEntries(resolve, reject));
    if (!more.length) return entries.sort(byName);
    entries.push(...more);
  }
}
