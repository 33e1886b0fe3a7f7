/** The start page: a scenario to look over, bring the party to, change and start. The system draws the editor. */

import { attempt, call } from "../lib/api.js";
import { h } from "../lib/dom.js";
import { icon, iconButton } from "../lib/icons.js";
import { openDialog, openMenu } from "../lib/overlays.js";
import { preferenceEntries } from "../lib/preferences.js";
import { loadSystem } from "../lib/systems.js";
import { count } from "../lib/words.js";
import { openDownloads } from "./downloads.js";
import { Draft } from "./draft.js";
import { homeLink, onShortcut } from "./shell.js";

/** Open the start page on a draft that is in no file, such as an import. @param {object} draft */
export function prepare(draft) {
  const query = `?draft=${Date.now()}`;
  sessionStorage.setItem(query, JSON.stringify(draft));
  location.href = `/prepare${query}`;
}

/** @param {URLSearchParams} query */
export async function start(query) {
  const source = query.has("new") ? `starters/${encodeURIComponent(query.get("new"))}` : `scenarios/${encodeURIComponent(query.get("scenario"))}`;
  const first = JSON.parse(sessionStorage.getItem(location.search)) ?? (await call("GET", `/app/${source}`));
  const draft = new Draft(first, (value) => sessionStorage.setItem(location.search, JSON.stringify(value)));
  const editor = await loadSystem(first.system, "editor");
  const ui = {};
  onShortcut((key, event) => (key === "undo" || key === "redo" ? (draft[key](), true) : editor.onKey?.(draft.context(ui), key, event)));

  async function begin() {
    if (ui.isStarting) return;
    ui.isStarting = true;
    const started = await attempt("POST", "/api/battles", { scenario: draft.value });
    if (started) location.href = `/battle?id=${started.id}`;
    setTimeout(() => (ui.isStarting = false), started ? 3000 : 0);
  }

  return () => {
    const context = draft.context(ui);
    document.title = `${draft.value.title ?? "New battle"} · Wartable`;
    return h(
      ".frame",
      h(
        "header.top-bar",
        homeLink(),
        h(".titles", h("h1", draft.value.title ?? "New battle"), h("span.progress", "Preparing")),
        h(".top-middle", editor.bar?.(context)),
        iconButton("undo", "Undo", () => draft.undo(), { disabled: !draft.past.length }),
        iconButton("redo", "Redo", () => draft.redo(), { disabled: !draft.future.length }),
        iconButton("more", "More", () => openMenu("This scenario", [...(editor.menu?.(context) ?? []), ...preferenceEntries()])),
      ),
      h(".frame-middle", h("main.frame-main", editor.draw(context))),
      h(
        "footer.bottom-bar",
        drawFaults(context.faults),
        h("button", { onclick: () => openDownloads(draft.value) }, icon("print"), "Print and export"),
        h("button.primary.large.go-on", { onclick: begin }, "Start the battle", icon("arrow")),
      ),
    );
  };
}

function drawFaults(faults) {
  if (!faults.length) return h("p.pending", "Ready when you are.");
  const showAll = () => openDialog("To mend", () => h("ul", faults.map(({ message }) => h("li", message))));
  return [
    h("p.pending.fault", { role: "status" }, icon("warning"), faults[0].message),
    faults.length > 1 && h("button", { onclick: showAll }, count(faults.length, "thing"), " to mend"),
  ];
}
