/** Choosing a battle from the shelf, for a war or for a part that is played out. */

import { call } from "./api.js";
import { h } from "./dom.js";
import { openDialog, toast } from "./overlays.js";
import { systemTitle } from "./words.js";

/**
 * The GM's own single battles, each with the `file` that the editor knows it by; then the bundled ones.
 * @returns {Promise<{name: string, system: string, title: string, file?: string}[]>}
 */
export async function battlesOnTheShelf() {
  const [own, shelf] = await Promise.all([call("GET", "/app/files"), call("GET", "/app/shelf")]);
  const sound = own
    .filter(({ system }) => system)
    .map((each) => ({ ...each, name: each.path.split(/[\\/]/).at(-1), file: each.name }));
  return [...sound, ...shelf.scenarios].filter(({ system }) => !shelf.systems[system].is_war);
}

/** Resolves to the one chosen, if any. */
export async function chooseBattle() {
  const battles = await battlesOnTheShelf().catch((error) => toast(error.message, "refusal"));
  if (!battles) return undefined;
  const groupOf = ({ file, system }) => (file ? "Your own" : systemTitle(system));
  const card = (close, each) =>
    h(
      "button.menu-item",
      { onclick: () => close(each) },
      h("strong", each.title),
      h(
        "small",
        [each.file && systemTitle(each.system), each.minutes && `${each.minutes} minutes`]
          .filter(Boolean)
          .join(" · "),
      ),
      h("small", each.pitch),
    );
  const group = (close, title) => [
    h("p.eyebrow", title),
    h(
      ".battle-choices",
      battles.filter((each) => groupOf(each) === title).map((each) => card(close, each)),
    ),
  ];
  const titles = [...new Set(battles.map(groupOf))];
  return openDialog("Which battle?", (close) => titles.map((title) => group(close, title)), {
    size: "large",
  });
}
