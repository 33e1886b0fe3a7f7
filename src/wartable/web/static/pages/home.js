/** The home page: take up a battle, start one from the shelf, make one, or open a file. */

import { filesOf, openImport } from "../importing/dialog.js";
import { preparePage } from "../lib/addresses.js";
import { call, lookups } from "../lib/api.js";
import { h } from "../lib/dom.js";
import { chooseFiles } from "../lib/forms.js";
import { icon, iconButton } from "../lib/icons.js";
import { openDialog } from "../lib/overlays.js";
import { isDark, prefer } from "../lib/preferences.js";
import { drawGallery } from "./gallery.js";
import { drawOwnScenarios } from "./own_scenarios.js";
import { prepare } from "./prepare.js";
import { StoredBattles } from "./stored.js";

export async function start() {
  const stored = new StoredBattles();
  await stored.load();
  const lookup = lookups();
  addEventListener("dragover", (event) => event.preventDefault());
  addEventListener("drop", (event) => (event.preventDefault(), openFiles(filesOf(event.dataTransfer))));
  addEventListener(
    "paste",
    (event) => event.target.closest?.("input, textarea, dialog") || openFiles(filesOf(event.clipboardData)),
  );

  /** A scenario or a battle is opened, and anything else is imported. @param {File[]} [files] */
  async function openFiles(files) {
    if (files?.length === 0) return;
    if (files && (await isOurs(files[0]))) return openFile(files[0]);
    const imported = await openImport({ files });
    if (imported) prepare(imported.draft);
  }

  /** @param {File} file */
  async function openFile(file) {
    if (file.name.toLowerCase().endsWith(".wartable")) return stored.takeIn(file);
    try {
      location.href = preparePage(
        (await call("POST", `/app/drafts/open?name=${encodeURIComponent(file.name)}`, file)).name,
      );
    } catch (error) {
      openDialog(`${file.name} needs mending`, () =>
        h(
          "ul",
          error.message.split("\n").map((fault) => h("li", fault)),
        ),
      );
    }
  }

  return () => {
    const { systems = {}, scenarios = [] } = lookup("shelf", "", () => call("GET", "/app/shelf")).value ?? {};
    return h(
      ".home",
      h(
        "header.masthead",
        h("img", { src: "/static/icon.svg", alt: "" }),
        h(
          "div",
          h("h1", "Wartable"),
          h("p", "Mass battles for your table. You run the heroes; it runs the war."),
        ),
        h("button", { onclick: () => openFiles() }, icon("copy"), "Import"),
        h("button", { onclick: async () => openFiles(await chooseFiles()) }, icon("file"), "Open a file"),
        iconButton("theme", isDark() ? "Light colours" : "Dark colours", () => prefer("dark", !isDark())),
      ),
      h("main.stack", stored.draw(systems), drawOwnScenarios(systems), drawGallery(systems, scenarios)),
    );
  };
}

/** A battle, or a scenario whatever its file is called. */
async function isOurs(file) {
  if (/\.(ya?ml|wartable)$/i.test(file.name)) return true;
  const systems = Object.keys((await call("GET", "/app/shelf")).systems).map((name) =>
    name.replaceAll("-", "."),
  );
  return new RegExp(String.raw`^\W*system\W+(${systems.join("|")})\b`, "im").test(
    await file.slice(0, 20_000).text(),
  );
}
