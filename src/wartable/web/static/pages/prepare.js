/** The start page: a scenario to look over, bring the party to, change and start. The system draws the editor. */

import { bringButton } from "../campaign/bring.js";
import { pacedLength } from "../campaign/pace.js";
import { battlePage } from "../lib/addresses.js";
import { attempt } from "../lib/api.js";
import { h } from "../lib/dom.js";
import { ignoreSecondClick } from "../lib/double_click.js";
import { field, openForm } from "../lib/forms.js";
import { icon, iconButton, shortcut } from "../lib/icons.js";
import { openDialog, openMenu } from "../lib/overlays.js";
import { preferenceEntries } from "../lib/preferences.js";
import { loadSystem } from "../lib/systems.js";
import { finishTyping, refusedText } from "../lib/typing.js";
import { count } from "../lib/words.js";
import { DraftFile } from "./draft_file.js";
import { fileEntries } from "./own_scenarios.js";
import { homeLink, onShortcut } from "./shell.js";

const VANISHING = "dialog, [aria-label^=Remove]";

/** Open the start page on a draft that is in no file, such as an import. @param {object} draft */
export function prepare(draft) {
  const query = `?draft=${Date.now()}`;
  sessionStorage.setItem(query, JSON.stringify({ draft }));
  location.href = `/prepare${query}`;
}

/** @param {URLSearchParams} query */
export async function start(query) {
  const file = await DraftFile.open(query);
  const { draft } = file;
  const editor = await loadSystem(draft.value.system, "editor");
  const ui = {};
  onShortcut((key, event) =>
    key === "undo" || key === "redo" ? (draft[key](), true) : editor.onKey?.(draft.context(ui), key, event),
  );

  if (query.has("new")) typeOver(draft.value);
  addEventListener("click", (event) => event.target.closest(VANISHING) && ignoreSecondClick(event), true);

  async function begin() {
    if (ui.isStarting || !finishTyping()) return;
    ui.isStarting = true;
    await file.save();
    const started = await attempt("POST", "/api/battles", { scenario: draft.value });
    if (started) location.href = battlePage(started.id);
    setTimeout(() => (ui.isStarting = false), started ? 3000 : 0);
  }

  /** A file with faults may have any shape, which no editor can be ready for. */
  function safely(part, context) {
    try {
      return editor[part]?.(context);
    } catch (error) {
      if (draft.isChecked && !context.faults.length) throw error;
      return (
        part === "draw" &&
        draft.isChecked &&
        h(
          ".notice",
          h("h2", "Mend this in a text editor"),
          faultList(draft),
          h("p.file-path", file.place?.path),
        )
      );
    }
  }

  const menu = (context) => [
    ...(editor.menu?.(context) ?? []),
    ...(file.place
      ? fileEntries(file.place)
      : [
          {
            label: "Keep it as my own",
            hint: "A change to more than the party or house rules does so too",
            run: () => file.saveAsNew(),
          },
        ]),
    ...preferenceEntries(),
  ];

  return () => {
    const context = draft.context(ui);
    document.title = `${draft.value.title ?? "New battle"} · Wartable`;
    return h(
      ".frame",
      h(
        "header.top-bar",
        homeLink(),
        h(".titles", h("h1", draft.value.title ?? "New battle"), h("span.progress", "Preparing", pacedLength(draft.value))),
        iconButton("edit", "Change its name", () =>
          openForm("What is it called?", {
            values: { title: draft.value.title },
            fields: (bind) => field("Title", bind("title")),
            submit: ({ title }) => (draft.bind(["title"]).set(title), true),
          }),
        ),
        h(".top-middle", safely("bar", context)),
        file.place && h("small.save-state", { title: file.place.path }, file.state),
        iconButton("undo", "Undo", () => draft.undo(), { disabled: !draft.past.length }),
        iconButton("redo", "Redo", () => draft.redo(), { disabled: !draft.future.length }),
        iconButton("more", "More", () =>
          file
            .save()
            .then(() => ((file.followsTitle = false), openMenu("This scenario", menu(draft.context(ui))))),
        ),
      ),
      file.drawTrouble(),
      h(".frame-middle", h("main.frame-main", safely("draw", context))),
      h(
        "footer.bottom-bar",
        refusedText()
          ? h("p.pending.fault", { role: "status" }, icon("warning"), refusedText())
          : draft.faults.length
            ? drawFaults(draft, editor.reveal && ((at) => editor.reveal(draft.context(ui), at)))
            : h("p.pending", editor.reminder?.(context) || "Ready when you are."),
        bringButton(draft, editor.ownAllies),
        h(
          "button",
          { onclick: async () => finishTyping() && (await import("./downloads.js")).openDownloads(draft.value) },
          icon("print"),
          "Print and export",
        ),
        h(
          "button.primary.large.go-on",
          { onclick: begin, ...shortcut("N") },
          editor.startLabel ?? "Start the battle",
          icon("arrow"),
        ),
      ),
    );
  };
}

/** The words that a new scenario starts with are selected with their field, so that typing replaces them. */
function typeOver(starter) {
  const wordsIn = (value) => (typeof value === "object" ? Object.values(value).flatMap(wordsIn) : [value]);
  const words = new Set(wordsIn(starter));
  addEventListener("focusin", ({ target }) => words.has(target.value) && target.select?.());
}

/** @param {import("./draft.js").Draft} draft @param {(at: (string | number)[]) => any} [reveal] shows the place of a fault */
function drawFaults(draft, reveal) {
  const { faults } = draft;
  const showAll = () =>
    openDialog("To mend", (close) => faultList(draft, reveal && ((at) => (close(), reveal(at)))));
  return [
    h("p.pending.fault", { role: "status" }, icon("warning"), faults[0].message),
    h("button", { onclick: showAll }, count(faults.length, "thing"), " to mend"),
  ];
}

/** No editor has a field for an unknown key. */
const isBeyondEditors = (message) => message.includes("is not a known key");

function faultList(draft, reveal) {
  const row = ({ at, message }) =>
    h(
      "li.row.spread",
      h("span", message),
      reveal && at.length > 0 && h("button.small", { onclick: () => reveal(at) }, "Show"),
      isBeyondEditors(message) &&
        h("button.small", { onclick: () => draft.set(at, undefined) }, `Leave out “${at.at(-1)}”`),
    );
  return draft.faults.length
    ? h("ul.plain.fault-list", draft.faults.map(row))
    : h("p", "Nothing is left to mend.");
}
