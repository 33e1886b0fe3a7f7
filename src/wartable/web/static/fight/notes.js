// @ts-check
/** The GM's notes and stat lines, which the server reads as Markdown. Each text is asked for once. */

import { call } from "../lib/api.js";
import { h, redraw } from "../lib/dom.js";
import { drawMarkdown } from "../lib/markdown.js";

/** @import { MarkdownNode } from "wartable/shared" */

const RETRY_MS = 5000;

/** @type {Map<string, (MarkdownNode | string)[]>} */
const trees = new Map();

/** Until the answer comes, the bare words. @param {string} text */
export function treeOf(text) {
  if (text && !trees.has(text)) {
    trees.set(text, [{ tag: "p", children: [text.replaceAll("**", "")] }]);
    call("POST", "/app/markdown", { text }).then(
      ({ markdown }) => {
        trees.set(text, markdown);
        redraw();
      },
      () => setTimeout(() => trees.delete(text), RETRY_MS),
    );
  }
  return trees.get(text) ?? [];
}

/** Nothing, if there are none. @param {string} text */
export const drawNotes = (text) => text && h(".gm-only", drawMarkdown(treeOf(text)));
