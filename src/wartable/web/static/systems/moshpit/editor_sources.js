/** Two quick ways to a table: a stock one, or a pasted list. */

import { attempt, call, lookups } from "../../lib/api.js";
import { h } from "../../lib/dom.js";
import { bindTo, field } from "../../lib/forms.js";
import { openDialog, openMenu, toast } from "../../lib/overlays.js";
import { count } from "../../lib/words.js";

const MOST_PREVIEWED = 100;
const EXAMPLE = "1. d4 goblins\n2. 2d6 skeletons\n3. An ogre\n…";

export async function chooseStockTable({ draft, set }) {
  const stock = await attempt("GET", "/app/moshpit/stock");
  const withoutEmpties = (keys) => Object.fromEntries(Object.entries(keys).filter(([, value]) => value !== null));
  const entry = ({ title, pitch, keys }) => ({ label: title, hint: pitch, run: () => set([], withoutEmpties({ ...draft, ...keys })) });
  if (stock) openMenu("Use the table of…", stock.map(entry));
}

export function pasteList({ set }) {
  const [lookup, form] = [lookups(), {}];
  const draw = (close) => {
    const { text } = form;
    const { value: tables, error, busy } = text?.trim() ? lookup("paste", text, () => call("POST", "/app/moshpit/paste", { text })) : {};
    const table = tables?.[form.table] ?? tables?.[0];
    const rows = (form.isReversed ? table?.rows.toReversed() : table?.rows) ?? [];
    const use = () => {
      set(["table"], rows);
      close();
      toast(`The table now has ${count(rows.length, "row")}, numbered from 2.`);
    };
    const titles = tables?.map((each, index) => `${each.title || `Table ${index + 1}`} (${count(each.rows.length, "row")})`);
    return [
      h(
        ".moshpit-paste",
        field("Your list", bindTo(form, "text"), { kind: "area", rows: 14, fallback: EXAMPLE, hint: "One to a line, numbered or not, or a table from a note or a spreadsheet." }),
        h(
          ".stack",
          error && h("p.fault", error),
          titles?.length > 1 && field("Which table", bindTo(form, "table"), { choices: { ...titles }, fallback: "0" }),
          !table && !error && h("p.muted", "The rows appear here as Wartable reads them."),
          h("ol", { start: 2 }, rows.slice(0, MOST_PREVIEWED).map(({ name }) => h("li", name))),
          rows.length > MOST_PREVIEWED && h("small", `And ${rows.length - MOST_PREVIEWED} more.`),
          table?.remarks.map((remark) => h("small", remark)),
        ),
      ),
      h(
        ".row.end",
        field("My list runs from worst to weakest", bindTo(form, "isReversed"), { kind: "check" }),
        h("button.primary", { disabled: !table || busy, onclick: use }, table ? `Use these ${count(rows.length, "row")}` : "Use these rows"),
      ),
    ];
  };
  openDialog("Paste a list", draw, { size: "large" });
}
