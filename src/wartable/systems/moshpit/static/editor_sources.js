/** Two quick ways to a table: a stock one, or a list that is pasted or imported. */

import { openImport } from "../../importing/dialog.js";
import { attempt } from "../../lib/api.js";
import { openMenu, toast } from "../../lib/overlays.js";
import { count } from "../../lib/words.js";
/** @import { EditorContext } from "../../lib/types.js" */

/** @param {EditorContext} context */
export async function chooseStockTable({ draft, set }) {
  const stock = await attempt("GET", "/app/moshpit/stock");
  const withoutEmpties = (keys) =>
    Object.fromEntries(Object.entries(keys).filter(([, value]) => value !== null));
  const entry = ({ title, pitch, keys }) => ({
    label: title,
    hint: pitch,
    run: () => set([], withoutEmpties({ ...draft, ...keys })),
  });
  if (stock) openMenu("Use the table for…", stock.map(entry));
}

/** @param {EditorContext} context */
export async function pasteList({ draft, set }) {
  const changes = draft.table?.length ? [`It replaces your table of ${count(draft.table.length, "row")}.`] : [];
  const imported = await openImport({ want: "table", merge: (part) => ({ draft: part, changes }) });
  if (!imported) return;
  set(["table"], imported.draft.table);
  toast(`The table now has ${count(imported.draft.table.length, "row")}, numbered from 2.`);
}
