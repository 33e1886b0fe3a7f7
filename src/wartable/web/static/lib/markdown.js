// @ts-check
/** Markdown, which the server has made into a tree with `markdown_tree`. Text is only ever set as text. */

import { h } from "./dom.js";
import { loadStyle } from "./systems.js";

/** @import { MarkdownNode } from "wartable/shared" */

/** @param {(MarkdownNode | string)[]} nodes */
export function drawMarkdown(nodes) {
  loadStyle("/static/css/markdown.css");
  return h(".markdown", nodes.map(drawNode));
}

/**
 * @param {MarkdownNode | string} node
 * @returns {ReturnType<typeof h> | string}
 */
function drawNode(node) {
  return typeof node === "string" ? node : h(node.tag, node.children.map(drawNode));
}
