/** The editor of a Moshpit, which is also the quickest way to start one. */

import { h } from "../../lib/dom.js";
import { field, listEditor, section } from "../../lib/forms.js";
import { icon } from "../../lib/icons.js";
import { secretHeading } from "../../lib/secrets.js";
import { storyFields } from "../../lib/story.js";
import { oneLine } from "../../lib/words.js";
import { partyEditor } from "../../pages/party.js";
import { drawOpenerList, drawRowList, drawSetPiece } from "./editor_lists.js";
import { chooseStockTable, pasteList } from "./editor_sources.js";
import { chosenOpener, drawByLength, drawOpeners, drawWarnings, meetings } from "./odds.js";
import { backdrop } from "./parts.js";
import { houseRuleFields } from "./rules.js";
/** @import { EditorContext } from "../../lib/types.js" */

/** @param {EditorContext} context */
export function draw(context) {
  const { draft, bind, ui } = context;
  const { value, error, busy } = context.lookup("forecast");
  // While the draft has a fault, as it does in the middle of typing, the last forecast stays.
  const forecast = (ui.forecast = value ?? ui.forecast);
  const names = (draft.openers ?? []).map(({ name }) => oneLine(name));
  const figures = forecast && chosenOpener(forecast, names, ui);
  const sources = [
    h("button", { onclick: () => chooseStockTable(context) }, icon("log"), "Use a stock table"),
    h("button", { onclick: () => pasteList(context) }, icon("copy"), "Paste a list"),
  ];
  return h(
    ".split.moshpit.moshpit-editor",
    h(
      ".pane",
      draft.pitch && h(".vista", { style: backdrop(draft.backdrop) }, h("p", draft.pitch)),
      h(
        ".card",
        h(
          ".row.top.aim",
          field("Title", bind("title")),
          field("Objective", bind("objective"), { fallback: "What are the PCs crossing the battle to do?" }),
        ),
      ),
      section(
        "Openers",
        "The players choose one. Its rounds are the number of encounters that follow.",
        drawOpenerList(context),
      ),
      section(
        "The table",
        "From weakest to worst. Dice in a row are rolled when it comes up.",
        h(".row.sources", sources),
        drawRowList(context, figures && meetings(figures, ui)),
      ),
      draft.last_encounter &&
        section(
          "The last encounter",
          "These foes take the place of the last row's, whichever that is.",
          drawSetPiece(context, "last_encounter", "the last encounter"),
        ),
      section(
        "The final fight",
        "It waits at the objective, and is off the clock.",
        drawSetPiece(context, "final_fight", "the final fight"),
      ),
      section(
        "House rules",
        "All are optional.",
        houseRuleFields((key) => bind("house_rules", key)),
      ),
      section(
        "The party",
        "Stray fire picks among them, and each has a seat for a phone.",
        partyEditor(context),
      ),
      section("The story", null, drawStory(context)),
    ),
    h(
      "aside.panel",
      { "aria-label": "Forecast" },
      error &&
        h(
          "p.banner",
          icon("warning"),
          context.faults.length ? "The forecast goes on once the scenario is mended." : error,
        ),
      figures &&
        h(
          ".stack",
          { class: { busy: busy || Boolean(error) } },
          h(
            "section.card.odds",
            secretHeading(forecast.exact ? "The forecast, exact" : "The forecast, sampled"),
            drawOpeners(forecast, names, ui),
            drawDeadline(context, figures),
          ),
          drawWarnings(forecast),
          h(
            "section.card",
            drawByLength(figures, forecast.deadline, ui),
            h("small", "Tap a length to see its chances beside the table's rows."),
          ),
          h("small", "It supposes that every foe is defeated, and that no tougher row is taken."),
        ),
    ),
  );
}

function drawDeadline({ ui, set }, figures) {
  const chance = ui.chance ?? 75;
  const round = figures.deadline_for[chance];
  const slider = {
    type: "range",
    min: 5,
    max: 95,
    step: 5,
    value: chance,
    "aria-label": "Chance of success",
    oninput: ({ target }) => (ui.chance = Number(target.value)),
  };
  return h(
    ".suggestion",
    h("div", h("small", `For a ${chance}% chance`), h("input", slider)),
    h("button", { onclick: () => set(["house_rules", "deadline"], round) }, `Set the deadline to ${round}`),
  );
}

function drawStory({ draft, bind }) {
  const strays = bind("stray_table");
  const strayList = () =>
    listEditor(
      { ...strays, set: (list) => strays.set(list.length ? list : undefined) },
      {
        noun: "missile",
        blank: () => "An arrow, for d6 damage",
        row: (text, index) =>
          field(
            `Stray fire ${index + 1}`,
            { ...bind("stray_table", index), set: (now) => strays.set(strays.value.with(index, now ?? "")) },
            { bare: true },
          ),
      },
    );
  return h(
    ".stack",
    h(
      ".switches",
      field("Picture on the TV", bind("backdrop")),
      field("Ransoms are paid in", bind("coin")),
      field("Extra encounters", bind("extra_encounters"), { kind: "number" }),
    ),
    draft.house_rules?.stray_fire &&
      h(
        "details",
        h(
          "summary",
          `What stray fire may be${strays.value ? "" : ": six stock missiles, until you add one"}`,
        ),
        strayList(),
      ),
    field("The final scene", bind("final_scene"), { kind: "area", fallback: "For you alone" }),
    storyFields(bind),
  );
}
