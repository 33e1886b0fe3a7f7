/** Beside the battle: the odds, the table, the prisoners and the party. */

import { h } from "../../lib/dom.js";
import { iconButton } from "../../lib/icons.js";
import { openMenu } from "../../lib/overlays.js";
import { secretHeading } from "../../lib/secrets.js";
import { addPc, editPrisoner } from "./gm_forms.js";
import {
  chosenOpener,
  drawByLength,
  drawChance,
  drawOpeners,
  drawProspect,
  drawWarnings,
  meetings,
} from "./odds.js";
/** @import { GmContext, Lookup } from "../../lib/types.js" */

/** @param {GmContext} context @param {Lookup} forecast */
export function drawPanel(context, { value: forecast, error, busy }) {
  const { view, ui } = context;
  const names = view.openers.map(({ name }) => name);
  const figures = forecast && (forecast.now ?? chosenOpener(forecast, names, ui));
  const isOpener = figures && view.encounters_left === null;
  return h(
    "aside.panel",
    error && h("p.banner", error),
    figures &&
      h(
        "section.card.odds",
        { "aria-label": "The odds" },
        secretHeading("The odds from here"),
        h(
          ".stack.odds",
          { class: { busy } },
          forecast.now ? drawProspect(figures, forecast.deadline) : drawOpeners(forecast, names, ui),
        ),
        isOpener &&
          h("details", h("summary", "By the opener's length"), drawByLength(figures, forecast.deadline, ui)),
        forecast.warnings?.length > 0 &&
          h(
            "details",
            h("summary", `Worth knowing (${forecast.warnings.length})`),
            h(".stack", drawWarnings(forecast)),
          ),
      ),
    drawParty(context),
    view.prisoners.length > 0 && drawLedger(context),
    drawTable(context, figures && meetings(figures, isOpener ? ui : {})),
  );
}

function drawTable(context, chances) {
  const { table, reach, encounter } = context.view;
  const line = (row) => {
    const faces = reach.filter((each) => each.row === row.row);
    return h(
      "button.table-row",
      {
        key: row.row,
        class: { gone: row.gone, reached: faces.length > 0, present: encounter?.row === row.row },
        onclick: () => offer(context, row),
      },
      h("b", row.label),
      h("span.name", row.name),
      faces.map(({ face }) => h("span.d4", { "aria-label": `on a ${face}` }, face)),
      chances && drawChance(chances[row.name]),
    );
  };
  const next = reach.length > 0 && (encounter ? "The d4, if it ends now" : "The next d4");
  return h(
    "section.card.rows",
    { "aria-label": "The table" },
    h(
      ".row.spread",
      secretHeading("The table"),
      h("small", [next, chances && "chance to come"].filter(Boolean).join(" · ")),
    ),
    h("div", table.map(line)),
  );
}

function offer({ view, send }, { row, label, name, notes, gone }) {
  const tougher = view.tougher.find((each) => each.row === row);
  const canMeet = ["fighting", "between"].includes(view.phase) && view.encounters_left !== null;
  openMenu(`${label}. ${name}`, [
    tougher && {
      label: "They take this tougher row",
      hint: `It is worth ${tougher.clears} encounters.`,
      run: () => send({ do: "take_tougher", row }),
    },
    canMeet && {
      label: view.encounter ? "They meet this instead" : "They meet this next",
      hint: notes,
      run: () => send({ do: "meet", row }),
    },
    {
      label: gone ? "Put it back on the table" : "Strike it off the table",
      run: () => send({ do: "strike_row", row, gone: !gone }),
    },
  ]);
}

function drawLedger(context) {
  const { prisoners, coin } = context.view;
  const worth = (status) =>
    prisoners.reduce((sum, each) => sum + (each.status === status ? each.ransom : 0), 0).toLocaleString("en");
  const line = (prisoner) =>
    h(
      "button.table-row",
      { key: prisoner.number, onclick: () => editPrisoner(context, prisoner) },
      h("span.name", prisoner.name),
      prisoner.status !== "held" && h("span.tag", prisoner.status),
      prisoner.ransom ? h("b", prisoner.ransom.toLocaleString("en")) : h("small", "set a ransom"),
    );
  return h(
    "section.card.rows",
    { "aria-label": "Prisoners" },
    h(
      ".row.spread",
      h("p.eyebrow", "Prisoners"),
      h("small", `${worth("held")} ${coin} held · ${worth("ransomed")} paid`),
    ),
    h("div", prisoners.map(line)),
  );
}

function drawParty(context) {
  const { view, send } = context;
  const pc = ({ name, down }) =>
    h(
      "button.small",
      {
        key: name,
        class: { down },
        title: down ? "Up again" : "Goes down",
        onclick: () => send({ do: "set_pc", who: name, down: !down }),
      },
      name,
      down && " (down)",
    );
  return h(
    "section.row.party",
    { "aria-label": "The party" },
    h("p.eyebrow", view.party.length ? "Who is down?" : "The party"),
    view.party.map(pc),
    iconButton("add", "Add a PC", () => addPc(context)),
  );
}
