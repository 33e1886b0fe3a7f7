/** One of a war's battles, in its own system's editor. A bundled one is copied into the war when it is changed. */

import { fileUrl } from "../../lib/addresses.js";
import { attempt, call, lookups } from "../../lib/api.js";
import { redraw } from "../../lib/dom.js";
import { scenarioLimits } from "../../lib/limits.js";
import { loadSystem } from "../../lib/systems.js";
import { queries, replaced, valueAt } from "../../pages/draft.js";
import { followRename } from "./namesakes.js";
import { goesByItsTitle, isTaken, nameOf, renamed } from "./places.js";
/** @import { EditorContext } from "../../lib/types.js" */

/** @param {EditorContext} context @param {number} index @param {object | string} [battle] */
export async function enter({ draft, ui }, index, battle = draft.battles[index].battle) {
  const isNamed = typeof battle === "string";
  const opened = isNamed ? (await attempt("GET", fileUrl(battle)))?.draft : battle;
  const names = (draft.battles ?? []).map((each) => each.battle).filter((each) => typeof each === "string");
  const read = async (name) => [name, (await call("GET", fileUrl(name)).catch(() => ({}))).draft];
  const files = new Map(await Promise.all(names.map(read)));
  if (!opened) return;
  const editor = await loadSystem(opened.system, "editor");
  const followsTitle = goesByItsTitle({ ...draft.battles?.[index], battle: opened });
  ui.within = { followsTitle, files, index, named: isNamed && battle, opened, editor, ui: {}, lookup: lookups(), version: 0 };
  redraw();
}

/**
 * The battle that is open, with its editor and what that is given. An undo may have taken it away.
 * @param {EditorContext} war
 * @returns {?{name: string, editor: object, context: EditorContext}}
 */
export function within(war) {
  const open = war.ui.within;
  const entry = war.draft.battles?.[open?.index];
  const isCopied = entry?.battle?.system === open?.opened.system;
  if (!entry || !(isCopied || entry.battle === open.named)) return (war.ui.within = null);

  const root = ["battles", open.index, "battle"];
  const draft = isCopied ? entry.battle : open.opened;
  if (draft !== open.draft) Object.assign(open, { draft, version: open.version + 1 });
  const faults = war.faults
    .filter(({ at }) => root.every((part, depth) => at[depth] === part))
    .map((fault) => ({ ...fault, at: fault.at.slice(root.length) }));
  function set(path, value) {
    const title = String(path) === "title" && value?.trim();
    if (title && open.followsTitle && !isTaken(war.draft, "battles", open.index, title)) {
      open.isCopied = true;
      const titled = replaced(war.draft, root, replaced(draft, path, value));
      return war.set([], renamed(titled, "battles", open.index, title, nameOf(entry)));
    }
    const battles = war.draft.battles.map((each) => ({ name: nameOf(each), battle: open.files.get(each.battle) ?? each.battle }));
    const { others, renaming, note } = followRename(battles, open.index, replaced(draft, path, value), open.renaming);
    Object.assign(open, { renaming, note });
    if (others.size) {
      open.isCopied = true;
      others.set(open.index, replaced(draft, path, value));
      const follow = (each, index) => (others.has(index) ? { ...each, battle: others.get(index) } : each);
      return war.set(["battles"], war.draft.battles.map(follow));
    }
    if (open.isCopied) return war.set([...root, ...path], value);
    open.isCopied = true;
    war.set(root, replaced(draft, path, value));
  }
  open.isCopied = isCopied;
  function limitsOf(path) {
    const limits = scenarioLimits(draft.system, path);
    // The war's branches follow the title, so it is set once it is complete.
    return String(path) === "title" ? { ...limits, options: { ...limits?.options, whenDone: true } } : limits;
  }
  const bind = (...path) => ({
    value: valueAt(draft, path),
    limits: limitsOf(path),
    fault: war.bind(...root, ...path).fault,
    set: (value) => set(path, value),
  });
  const asking = queries(open.lookup, () => ({ draft, version: open.version }));
  const context = { draft, outer: war.draft, faults, ui: open.ui, set, bind, ...asking };
  return { name: nameOf(entry), note: open.note, editor: open.editor, context };
}
