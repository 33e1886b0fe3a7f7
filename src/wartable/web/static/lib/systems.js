/** Loading a system's screens, which are in `systems/<name>/`. */

import { loadLimits } from "./limits.js";

const styled = new Map();

/**
 * @param {string} system
 * @param {"gm" | "tv" | "phone" | "editor"} kind
 */
export async function loadSystem(system, kind) {
  const folder = `/static/systems/${system.replaceAll("-", "_")}`;
  const [module] = await Promise.all([
    import(`${folder}/${kind}.js`),
    loadStyle(`${folder}/style.css`),
    (kind === "gm" || kind === "editor") && loadLimits(system),
  ]);
  return module;
}

/** Resolves once a style sheet is in force. @param {string} href */
export function loadStyle(href) {
  if (!styled.has(href)) {
    const link = Object.assign(document.createElement("link"), { rel: "stylesheet", href: import.meta.resolve(href) });
    styled.set(href, new Promise((resolve) => (link.onload = link.onerror = resolve)));
    document.head.append(link);
  }
  return styled.get(href);
}
