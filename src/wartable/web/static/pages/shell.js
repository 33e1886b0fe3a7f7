/** What the GM's pages share. */

import { h, redraw } from "../lib/dom.js";

export const homeLink = () =>
  h("a.home-link", { href: "/", title: "Home" }, h("img", { src: "/static/icon.svg", alt: "Home" }));

/**
 * Listen for keys that are not meant for a field or a dialog. `undo` and `redo` stand for their usual chords.
 * A key that the handler does not use presses the first button that has it as its `shortcut`.
 * @param {(key: string, event: KeyboardEvent) => any} handler returns whether it used the key
 */
export function onShortcut(handler) {
  addEventListener("keydown", (event) => {
    const isTyping = event.target.matches("input:not(.face, [type=checkbox]), textarea, select");
    if (isTyping || event.altKey || event.defaultPrevented || document.querySelector("dialog[open]")) return;
    const key = event.key.toLowerCase();
    const chord = { z: event.shiftKey ? "redo" : "undo", y: "redo" }[key];
    const meant = event.ctrlKey || event.metaKey ? chord : key;
    if (!meant || (event.target.matches(".face") && !/^(undo|redo|[a-z])$/.test(meant))) return;
    if (event.repeat && /^[a-z]$/.test(meant)) return;
    if (handler(meant, event) || pressFor(meant)) event.preventDefault();
    redraw();
  });
}

function pressFor(key) {
  const button = document.querySelector(`[aria-keyshortcuts="${CSS.escape(key)}" i]:enabled`);
  button?.click();
  return Boolean(button);
}
