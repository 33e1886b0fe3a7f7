// @ts-check
/** Armies and prisoners, on the campaign's page. */

import { attempt } from "../lib/api.js";
import { worthOf } from "../lib/carry_over.js";
import { h } from "../lib/dom.js";
import { field, numberField, openForm } from "../lib/forms.js";
import { icon, iconButton } from "../lib/icons.js";
import { openMenu, toast } from "../lib/overlays.js";
import { isFree } from "./bring.js";
import { fateFields, fateTag, historyLines, removeButton } from "./fates.js";

/** @import { Troop } from "wartable/shared" */
/** @import { Page } from "../pages/campaign.js" */

/** @param {Page} page */
export function drawArmies(page) {
  const { troops, prisoners } = page.campaign;
  const armies = new Set(troops.toSorted((one, other) => +other.ours - +one.ours).map(({ army }) => army));
  return [
    h(".row.end", h("button", { onclick: () => editTroop(page) }, icon("add"), "Add a unit")),
    !troops.length &&
      h(
        "p.campaign-empty.muted",
        "When a battle ends, press “Keep for the campaign”. Its armies wait here, with their Power, their honours and their dead.",
      ),
    [...armies].map((army) => drawArmy(page, army)),
    prisoners.length > 0 &&
      h(
        "section.card",
        h("h2", "Prisoners"),
        prisoners.map((line) =>
          h(
            ".row.spread",
            h("span", line.name, " ", h("small", worthOf(line))),
            h(
              "button.small",
              { onclick: () => page.change({ release: line.name }, `${line.name}: no longer held.`) },
              "Let go",
            ),
          ),
        ),
      ),
  ];
}

/** @param {Page} page @param {string} army */
function drawArmy(page, army) {
  const troops = page.campaign.troops.filter((each) => each.army === army);
  const living = troops.filter(isFree);
  /** @param {Troop} troop */
  const row = (troop) =>
    h(
      "tr",
      { key: troop.name, class: { lost: !isFree(troop) } },
      h("td", h("strong", troop.name)),
      h("td.number", isFree(troop) ? troop.power : "†"),
      h(
        "td",
        h(
          ".row",
          troop.history
            .filter(({ won }) => won)
            .map(({ battle, place }) => h("span.tag.gold", place ?? battle)),
          fateTag(troop),
        ),
      ),
      h(
        "td",
        iconButton("edit", `Change ${troop.name}`, () => editTroop(page, troop)),
      ),
    );
  return h(
    "section.card",
    { key: army, "aria-label": army },
    h(
      ".row.spread",
      h("h2", army, " ", !troops.some(({ ours }) => ours) && h("span.tag.bad", "The enemy")),
      iconButton("more", `More for ${army}`, () => openMenu(army, armyEntries(page, army))),
    ),
    h(
      "table.troops",
      h("thead", h("tr", h("th", "Unit"), h("th.number", "Power"), h("th", "Honours and fate"), h("td"))),
      h("tbody", [...living, ...troops.filter((each) => !isFree(each))].map(row)),
    ),
  );
}

/** @param {Page} page @param {string} army */
function armyEntries(page, army) {
  const rename = () =>
    openForm(`Rename ${army}`, {
      values: { now: army },
      fields: (bind) => field("Name", bind("now"), { required: true }),
      submit: (values) => page.change({ army: { was: army, ...values } }),
    });
  const saveAsPack = async () => {
    const saved = await attempt("POST", `/app/deals/packs/${page.id}`, { army });
    if (saved) toast(`${army} is now among the enemies in A battle, now. Its file is ${saved.path}.`);
  };
  return [
    { label: "Rename it", run: rename },
    { label: "Save as an enemy pack", hint: "To have battles dealt against it.", run: saveAsPack },
    { label: "Remove it", run: () => page.change({ army: { was: army } }, `${army}: removed.`) },
  ];
}

/** @param {Page} page @param {Troop} [troop] */
function editTroop(page, troop) {
  const army = page.campaign.troops.find(({ ours }) => ours)?.army ?? "Our troops";
  openForm(troop?.name ?? "A new unit", {
    values: troop ?? { army, power: 6, ours: true, fate: "well" },
    fields: (bind) => [
      h(
        ".row.top",
        field("Name", bind("name"), { required: true, autofocus: !troop }),
        field("Army", bind("army"), { required: true }),
        numberField("Power", bind("power"), { min: 4, required: true }),
      ),
      fateFields(bind),
      troop && [
        field("Hidden from the players", bind("secret"), { kind: "check" }),
        h("small.lines", historyLines(troop).join("\n")),
        removeButton("Remove from the army", () =>
          page.change({ troop: { was: troop.name } }, `${troop.name}: removed.`),
        ),
      ],
    ],
    submit: (now) => page.change({ troop: { was: troop?.name, now } }),
  });
}
