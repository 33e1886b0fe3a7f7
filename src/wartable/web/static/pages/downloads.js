/** The "Print and export" dialog. */

import { attempt, call, download, lookups } from "../lib/api.js";
import { h, redraw } from "../lib/dom.js";
import { field, named, segmented } from "../lib/forms.js";
import { icon } from "../lib/icons.js";
import { openDialog } from "../lib/overlays.js";

const AUDIENCES = { gm: "For the GM", players: "For the players" };
const USES_LETTER = /-(US|CA|MX|PH|CL|CO|VE)$/;

/** Each tab, the format without which it is not shown, and how it is drawn. */
const TABS = {
  paper: { label: "Paper", needs: "pdf", draw: drawPaper },
  map: { label: "Map", needs: "svg", draw: drawMap },
  tables: { label: "Tables", needs: "markdown", draw: drawTables },
  forecast: { label: "Forecast", needs: "csv", draw: drawForecast },
};

/** @param {object} draft the scenario as it now stands, saved or not */
export async function openDownloads(draft) {
  const offer = await attempt("POST", "/app/downloads/offer", draft);
  const make = (format, options) => call("POST", "/app/downloads/make", { draft, format, options });
  if (offer) await openOffer("Print and export", offer, make);
}

/** A battle's map as play has left it. @param {string} path the battle's */
export function openPresentMap(path) {
  const make = (format, options) => call("POST", `${path}/map`, { format, options });
  return openOffer("The map as it stands", { formats: ["svg", "png"] }, make, { units: true });
}

async function openOffer(title, offer, make, mapWishes = {}) {
  const tabs = Object.entries(TABS).filter(([, { needs }]) => offer.formats.includes(needs));
  const ui = { tab: tabs[0]?.[0], making: null, made: null, error: null };
  const wishes = {
    paper: { for: "gm", paper: USES_LETTER.test(navigator.language) ? "letter" : "a4" },
    map: { for: "players", ...mapWishes },
    tables: {},
    forecast: {},
  };
  const lookup = lookups();

  async function save(format, asked) {
    if (ui.making) return;
    Object.assign(ui, { making: format, made: null, error: null });
    try {
      const { name, type, advice, base64 } = await make(format, asked);
      download(new Blob([Uint8Array.from(atob(base64), (byte) => byte.charCodeAt(0))], { type }), name);
      ui.made = { name, advice };
    } catch (error) {
      ui.error = error.message;
    }
    ui.making = null;
    redraw();
  }

  const context = () => ({
    offer,
    wishes: wishes[ui.tab],
    hasAdvice: Boolean(ui.made?.advice.length),
    bind: (key) => ({
      value: wishes[ui.tab][key],
      set: (value) => ((wishes[ui.tab][key] = value), (ui.made = ui.error = null)),
    }),
    button: (format, label, asked = wishes[ui.tab]) =>
      h(
        "button.primary",
        { key: format, onclick: () => save(format, asked) },
        ui.making === format ? "Making it…" : [icon("file"), label],
      ),
    preview: (asked) => lookup("map", JSON.stringify(asked), () => make("svg", asked)),
  });
  const choose = (tab) => Object.assign(ui, { tab, made: null, error: null });
  await openDialog(title, () =>
    tabs.length
      ? [
          tabs.length > 1 && segmented(
            "What to make",
            { value: ui.tab, set: choose },
            Object.fromEntries(tabs.map(([name, { label }]) => [name, label])),
          ),
          h(".stack.downloads", { key: ui.tab }, TABS[ui.tab].draw(context())),
          h(".stack", { role: "status" }, drawOutcome(ui)),
        ]
      : h("p", "This scenario has nothing to print or export."),
  );
}

function drawOutcome({ making, made, error }) {
  if (making)
    return h("small", "A large map, or the first forecast on this computer, can take half a minute.");
  if (error) return h("p.fault.lines", error);
  const ref = (card) => card.scrollIntoView({ block: "nearest" });
  return (
    made &&
    h(
      ".card.advice",
      { ref },
      h("strong", `Downloaded ${made.name}`),
      made.advice.map((line) => h("p", line)),
    )
  );
}

function drawPaper({ offer, wishes, bind, button }) {
  const hasMap = offer.formats.includes("svg");
  const holds = {
    gm: "All that you need to run it with no screen: your notes, the tables, the forecast, a rules card and the dice to bring.",
    players: `No secrets: ${hasMap ? "the map, the armies in sight, ally cards and counters to cut out" : "only what they know as it begins"}.`,
  };
  return [
    h(
      ".row",
      segmented("Whose sheets", bind("for"), AUDIENCES),
      segmented("Paper size", bind("paper"), { a4: "A4", letter: "Letter" }),
    ),
    h("p", holds[wishes.for]),
    field("Black and white", bind("black_and_white"), { kind: "check" }),
    hasMap && field("Add the map in sheets, with one-inch hexes", bind("tiled"), { kind: "check" }),
    h(".row.end", button("pdf", "Download the PDF")),
  ];
}

function drawMap({ wishes, bind, button, preview, hasAdvice }) {
  const { margins, ...look } = wishes;
  const { value, error, busy } = preview(look);
  return [
    error && h("p.fault", error),
    !hasAdvice &&
      h(
        ".map-preview",
        { class: { busy } },
        value &&
          h("img", { src: `data:${value.type};base64,${value.base64}`, alt: "The map as it will look" }),
      ),
    segmented("Whose map", bind("for"), AUDIENCES),
    h(
      ".row",
      field("Armies", bind("units"), { kind: "check" }),
      field("Night colours", bind("dark"), { kind: "check" }),
      field("Letters and numbers round a PNG", bind("margins"), { kind: "check" }),
    ),
    !hasAdvice &&
      h(
        "small",
        "A PNG without letters and numbers fits the grid of Foundry, Roll20 and Owlbear Rodeo, and comes with the settings to type in.",
      ),
    h(".row.end", button("svg", "Download SVG"), button("png", "Download PNG")),
  ];
}

function drawTables({ offer, bind, button }) {
  const rolled = offer.roll_tables;
  return [
    h(
      "p",
      `Markdown holds every table, with your notes, for Obsidian and the like.${rolled.length ? " Foundry VTT takes one roll table to a file." : ""}`,
    ),
    rolled.length > 1 &&
      field("Table for Foundry", bind("table"), { choices: named(rolled), fallback: rolled[0] }),
    h(
      ".row.end",
      button("markdown", "Download Markdown", {}),
      rolled.length > 0 && button("foundry", "Download for Foundry"),
    ),
  ];
}

function drawForecast({ button }) {
  return [
    h("p", "The odds of the whole battle, one figure to a row, for any spreadsheet."),
    h(".row.end", button("csv", "Download CSV")),
  ];
}
