/** The previews of armies and of a roster. */

import { h } from "../lib/dom.js";
/** @import { PreviewContext } from "../lib/types.js" */

/** Only the columns that something is in. */
function drawUnits(units, headings) {
  const keys = Object.keys(headings).filter((key) => units.some((unit) => key in unit));
  const cell = (value) => (value === true ? "yes" : [value].flat().join(", "));
  return h(
    "table",
    h(
      "thead",
      h(
        "tr",
        keys.map((key) => h("th", headings[key])),
      ),
    ),
    h(
      "tbody",
      units.map((unit) =>
        h(
          "tr",
          keys.map((key) =>
            h(
              "td",
              ["abilities", "status"].includes(key) ? cell(unit[key]).replaceAll("_", " ") : cell(unit[key]),
            ),
          ),
        ),
      ),
    ),
  );
}

/** @param {PreviewContext} context */
export function drawArmies({ finding }) {
  const headings = {
    side: "Side",
    name: "Unit",
    type: "Type",
    power: "Power",
    speed: "Speed",
    abilities: "Abilities",
    tags: "Tags",
    at: "Hex",
    orders: "Orders",
    hidden: "Hidden",
    notes: "Notes",
  };
  return h(
    ".import-units",
    { tabindex: 0 },
    drawUnits(
      finding.sides.flatMap(({ name, units }) => units.map((unit) => ({ ...unit, side: name }))),
      headings,
    ),
  );
}

/** @param {PreviewContext} context */
export function drawRoster({ preview }) {
  const headings = {
    name: "Ally",
    cp: "CP",
    status: "Status",
    team: "Team",
    about: "About",
    resource: "Resource",
    notes: "Notes",
  };
  return h(".import-units", { tabindex: 0 }, drawUnits(preview.draft?.roster ?? [], headings));
}
