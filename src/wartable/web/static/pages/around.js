/** A look at a battle around the one that is being played. */

import { attempt } from "../lib/api.js";
import { h } from "../lib/dom.js";
import { openDialog } from "../lib/overlays.js";
import { loadSystem } from "../lib/systems.js";

/** @param {string} path the battle's @param {number} depth 0 for the outermost */
export async function openAround(path, depth) {
  const view = await attempt("GET", `${path}/around/${depth}`);
  if (!view) return;
  const { glance } = await loadSystem(view.system, "gm");
  const ui = {};
  const notes = [
    ["Waiting", view.pending],
    ["Without the party", view.without_the_party],
    ["Notes", view.notes],
  ].filter(([, text]) => text);
  const draw = () =>
    glance?.({ view, ui }) ?? notes.map(([title, text]) => [h("h3", title), h("p.lines", text)]);
  openDialog(view.title, draw, { size: glance ? "large" : "medium" });
}
