// @ts-check
/** Sending files to the bestiary. */

import { call } from "../lib/api.js";

/** @import { AddingReport } from "wartable/shared" */

const MOST_BYTES = 100_000_000;

/**
 * Store the monsters in some files. Pasted text is a file with no name.
 * @param {File[]} files
 * @returns {Promise<AddingReport>}
 */
export async function uploadMonsters(files) {
  if (files.reduce((sum, file) => sum + file.size, 0) > MOST_BYTES)
    throw new Error("At most 100 MB can be added at once.");
  return call("POST", "/app/uploads/bestiary", { files: await Promise.all(files.map(encoded)) });
}

/**
 * @param {File} file
 * @returns {Promise<{name: string, data: string}>}
 */
export function encoded(file) {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve({ name: file.name, data: String(reader.result).split(",")[1] ?? "" });
    reader.onerror = () => reject(new Error(`${file.name} cannot be opened.`));
    reader.readAsDataURL(file);
  });
}
