/** The home page: take up a battle, start one from the shelf, make one, or import a file. */

import { openBestiary, takeFolders, takeMonsters } from "../bestiary/dialog.js";
import { campaignButtons, isBundle, takeInBundle } from "../campaign/home.js";
import { filesOf, openImport } from "../importing/dialog.js";
import { preparePage } from "../lib/addresses.js";
import { call } from "../lib/api.js";
import { h } from "../lib/dom.js";
import { icon, iconButton } from "../lib/icons.js";
import { isDark, prefer } from "../lib/preferences.js";
import { drawGallery } from "./gallery.js";
import { drawNextSteps } from "./next_steps.js";
import { drawOwnScenarios, loadOwnFiles } from "./own_scenarios.js";
import { quit } from "./quit.js";
import { Search } from "./search.js";
import { StoredBattles } from "./stored.js";

export async function start() {
  const stored = new StoredBattles();
  const search = new Search();
  const [{ systems, scenarios }] = await Promise.all([call("GET", "/app/shelf"), stored.load(), loadOwnFiles()]);
  addEventListener("dragover", (event) => event.preventDefault());
  addEventListener("drop", (event) => {
    event.preventDefault();
    if (!takeFolders(event.dataTransfer)) openFiles(filesOf(event.dataTransfer));
  });
  addEventListener(
    "paste",
    (event) => event.target.closest?.("input, textarea, dialog") || openFiles(filesOf(event.clipboardData)),
  );

  /** @param {File[]} [files] */
  async function openFiles(files, take = takeOwnAndMonsters) {
    if (files?.length === 0) return;
    const imported = await openImport({ files, takeOwn: take });
    if (imported) (await import("./prepare.js")).prepare(imported.draft);
  }

  /** @param {File[]} files */
  async function takeOwnAndMonsters(files) {
    const others = await takeOwn(files);
    return takeMonsters(others, () => openFiles(others, takeOwn));
  }

  /** Store the battles and scenarios among some files, and give back the rest. @param {File[]} files */
  async function takeOwn(files) {
    const [others, faults, scenarios] = [[], [], []];
    for (const file of files) {
      try {
        if (isBundle(file)) await takeInBundle(file);
        else if (await isBattle(file)) await stored.takeIn(file);
        else if (await isScenario(file))
          scenarios.push(await call("POST", `/app/drafts/open?name=${encodeURIComponent(file.name)}`, file));
        else others.push(file);
      } catch (error) {
        faults.push(error.message.startsWith(file.name) ? error.message : `${file.name}: ${error.message}`);
      }
    }
    if (faults.length) throw new Error(faults.join("\n"));
    if (scenarios.length && !others.length)
      location.href = files.length === 1 ? preparePage(scenarios[0].name) : "/";
    return others;
  }

  return () => {
    const found = [
      stored.draw(systems, search),
      drawOwnScenarios(systems, search),
      ...drawGallery(systems, scenarios, search, stored.isEmpty),
    ].filter(Boolean);
    const nothing = h(
      ".row",
      { role: "status" },
      h("p", "No battle or scenario fits that."),
      h("button", { onclick: () => search.clear() }, "Show everything"),
    );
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
        campaignButtons(stored.campaigns),
        h("button", { onclick: () => void openBestiary() }, "Bestiary"),
        h("button", { onclick: () => openFiles() }, icon("file"), "Import"),
        iconButton("theme", isDark() ? "Light colours" : "Dark colours", () => prefer("dark", !isDark())),
        h("button.quiet", { onclick: quit }, "Quit"),
      ),
      h("main.stack", drawNextSteps(systems, stored.unfinished), search.draw(systems), found.length ? found : nothing),
    );
  };
}

/** An exported battle, whatever its file is called: its SQLite header bears Wartable's mark. */
async function isBattle(file) {
  return /\.wartable$/i.test(file.name) || (await file.slice(68, 72).text()) === "WrTb";
}

/** A scenario, whatever its file is called. */
async function isScenario(file) {
  if (/\.ya?ml$/i.test(file.name)) return true;
  const systems = Object.keys((await call("GET", "/app/shelf")).systems).map((name) =>
    name.replaceAll("-", "."),
  );
  return new RegExp(String.raw`^\W*system\W+(${systems.join("|")})\b`, "im").test(
    await file.slice(0, 20_000).text(),
  );
}
