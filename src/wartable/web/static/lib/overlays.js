/** What floats above a page: dialogs, menus and toasts. */

import { h, redraw } from "./dom.js";
import { ignoreSecondClick } from "./double_click.js";
import { iconButton } from "./icons.js";

const UNSAVED = "That is not saved yet. Press Esc again to drop it.";

let dialogs = [];
let message = null;
let serial = 0;

/**
 * Open a dialog. `draw` is called on every redraw, with a function that closes it.
 * @param {string} title
 * @param {(close: (result?: any) => void) => any} draw
 * @param {{size?: "small" | "medium" | "large", isChanged?: () => boolean}} [options] Esc warns once before it drops changes
 * @returns {Promise<any>} what was passed to `close`
 */
export function openDialog(title, draw, { size = "medium", isChanged } = {}) {
  return new Promise((resolve) => {
    const dialog = { key: ++serial, title, draw, size, isChanged };
    dialog.close = (result) => {
      ignoreSecondClick(window.event);
      dialog.element?.close();
      if (message?.text === UNSAVED) message = null;
      dialogs = dialogs.filter((each) => each !== dialog);
      resolve(result);
      redraw();
    };
    dialogs.push(dialog);
    redraw();
  });
}

/**
 * A list of things to do. Entries that are `false` or `null` are left out.
 * @param {string} title
 * @param {({label: string, hint?: string, run: () => any} | false | null)[]} entries
 */
export function openMenu(title, entries) {
  const item = (close, { label, hint, run }) =>
    h("button.menu-item", { onclick: () => (close(), run()) }, h("strong", label), hint && h("small", hint));
  return openDialog(
    title,
    (close) =>
      h(
        ".menu",
        entries.filter(Boolean).map((each) => item(close, each)),
      ),
    { size: "small" },
  );
}

/**
 * Say something for a few seconds.
 * @param {string} text
 * @param {"info" | "warning" | "refusal"} [kind]
 * @param {{label: string, run: () => any}} [action]
 */
export function toast(text, kind = "info", action) {
  const shown = (message = { key: ++serial, text, kind, action });
  setTimeout(
    () => message === shown && ((message = null), redraw()),
    (action ? 10_000 : 3500) + 35 * text.length,
  );
  redraw();
}

export function drawOverlays() {
  return [dialogs.map(drawDialog), !dialogs.length && drawToast()];
}

function drawDialog(dialog) {
  const props = {
    key: dialog.key,
    class: dialog.size,
    "aria-label": dialog.title,
    ref(element) {
      // Not as `oninput`: its redraw would reset a checkbox or a select before its `change` arrived.
      element.addEventListener("input", () => (dialog.isTypedIn = true));
      // The rest of the double click that opened it is not meant for it.
      const ignoreDouble = (event) => event.detail > 1 && (event.preventDefault(), event.stopPropagation());
      element.addEventListener("click", ignoreDouble, { capture: true, once: true });
      (dialog.element = element).showModal();
    },
    oncancel(event) {
      // A file field's own `cancel` rises to here too.
      if (event.target !== dialog.element || !dialog.isChanged?.()) return;
      event.preventDefault();
      if (message?.text === UNSAVED) dialog.close();
      else toast(UNSAVED, "warning");
    },
    onclose: () => dialog.close(),
    onmousedown: ({ target, detail }) => target === dialog.element && detail < 2 && !dialog.isTypedIn && dialog.close(),
  };
  return h(
    "dialog",
    props,
    h(".dialog-body", h("h2", dialog.title), dialog.draw(dialog.close)),
    h(
      ".dialog-close",
      iconButton("close", "Close", () => dialog.close()),
    ),
    // Only what is inside the top dialog shows above its backdrop.
    dialog === dialogs.at(-1) && drawToast(),
  );
}

function drawToast() {
  const { key, kind, text, action } = message ?? {};
  const act = () => ((message = null), action.run());
  return h(
    ".toasts",
    { role: "status" },
    message &&
      h(
        ".toast",
        { key, class: kind },
        h("span.lines", text),
        action && h("button", { onclick: act }, action.label),
      ),
  );
}
