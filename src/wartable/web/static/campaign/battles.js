// @ts-check
/** The party and its battles, on the campaign's page. */

import { battlePage } from "../lib/addresses.js";
import { call, lookups } from "../lib/api.js";
import { h } from "../lib/dom.js";
import { bindTo, field, listEditor, named, numberField, openForm } from "../lib/forms.js";
import { icon } from "../lib/icons.js";
import { ago, labelled, listing } from "../lib/words.js";
import { openEditions } from "../pages/chronicle.js";
import { campaignUrl } from "./addresses.js";
import { drawPace } from "./pace.js";
import { takeBack } from "./take_back.js";

/** @import { CampaignBattle, Member } from "wartable/shared" */
/** @import { Page } from "../pages/campaign.js" */

const lookup = lookups();

/** @param {Page} page */
export function drawBattles(page) {
  const { id, campaign } = page;
  /** @type {CampaignBattle[]} */
  const battles = lookup("battles", id, () => call("GET", `${campaignUrl(id)}/battles`)).value ?? [];
  /** @param {CampaignBattle} battle */
  function row({ id, title, progress, updated }) {
    const fought = campaign.fought.find((each) => each.id === id);
    const take = async () => (await takeBack(id)) && page.reload();
    return h(
      ".row.spread",
      { key: id },
      h("div", h("a", { href: battlePage(id) }, title), " ", h("small", `${progress} · ${ago(updated)}`)),
      fought
        ? h(
            "span.tag",
            { class: { good: fought.result === "victory", bad: fought.result === "defeat" } },
            labelled(fought.result),
          )
        : h("button.small", { onclick: take, "aria-label": `Take in ${title}` }, "Take it in"),
    );
  }
  return h(
    ".stack",
    drawParty(page),
    h(
      "section.card",
      h(
        ".row.spread",
        h("h2", "Battles"),
        campaign.fought.length > 0 &&
          h("button", { onclick: () => openEditions(campaignUrl(id)) }, icon("quill"), "The chronicle"),
      ),
      h(
        "small",
        "Take a battle in, and it joins the chronicle, and its allies and troops the cast and armies.",
      ),
      battles.map(row),
    ),
    drawPace(id),
  );
}

/** @param {Page} page */
function drawParty(page) {
  const { party, game, level } = page.campaign;
  const names = listing(party.map((pc) => (pc.level ? `${pc.name} (level ${pc.level})` : pc.name)));
  return h(
    "section.card",
    h(
      ".row.spread",
      h("h2", "The party"),
      h("button", { onclick: () => editParty(page) }, icon("edit"), "Change"),
    ),
    h("p", names || "Nobody yet."),
    h("small", [game, level && `level ${level}`].filter(Boolean).join(", ")),
  );
}

/** @param {Page} page */
function editParty(page) {
  const { party, game, level } = page.campaign;
  /** @param {Member} pc @param {number} index */
  const row = (pc, index) => [
    field(`Name of PC ${index + 1}`, bindTo(pc, "name"), { bare: true, required: true }),
    numberField(`Level of PC ${index + 1}`, bindTo(pc, "level"), { bare: true, fallback: "Level" }),
  ];
  openForm("The party", {
    values: { party, game, level },
    fields: (bind) => {
      const games = lookup("games", "", () => call("GET", "/app/games")).value ?? [];
      return [
        h(
          ".row.top",
          field("Game", bind("game"), { choices: { "": "Not said", ...named(games) } }),
          numberField("Level", bind("level")),
        ),
        listEditor(bind("party"), { noun: "PC", row, blank: () => ({}) }),
      ];
    },
    submit: (values) => page.change({ party: values }),
  });
}
