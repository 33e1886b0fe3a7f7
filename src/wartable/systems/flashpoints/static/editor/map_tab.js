/** The Map tab: terrain, the whole field, labels and the GM's own picture. */

import { h } from "../../../lib/dom.js";
import { field, listEditor } from "../../../lib/forms.js";
import { iconButton } from "../../../lib/icons.js";
import { addButton, drawFaults, hexButton, listed, pickHex, section } from "./controls.js";
import { drawGround } from "./ground.js";
import { drawPicture, slideHandlers } from "./picture.js";
import { drawPalette } from "./terrain.js";
/** @import { EditorContext } from "../../../lib/types.js" */

export const title = "Map";

/** @param {EditorContext} context */
export function panel(context) {
  return [
    drawFaults(context, ["map", "grid"]),
    drawPalette(context),
    drawGround(context),
    drawLabels(context),
    drawPicture(context),
  ];
}

/** @param {EditorContext} context */
export function board(context) {
  const { draft, ui } = context;
  if (ui.tool === "slide" && draft.map?.picture)
    return { drag: slideHandlers(context), caption: "Drag the picture until it fits the grid." };
  if (ui.tool !== "paint") return { caption: "Drag to move the map." };
  return {
    drag: ui.brush.handlers(context),
    onTap: (hex) => ui.brush.dab(context, hex),
    caption: "Tap or drag to paint.",
  };
}

function drawLabels(context) {
  const bind = (index, part) => context.bind("map", "labels", index, part);
  const row = ({ hidden }, index) => [
    field(`Label ${index + 1}`, bind(index, "name"), { bare: true }),
    hexButton(context, `label ${index + 1}`, bind(index, "at")),
    iconButton(
      "secret",
      `Keep label ${index + 1} from the players`,
      () => bind(index, "hidden").set(!hidden || undefined),
      { "aria-pressed": hidden === true },
    ),
    drawFaults(context, ["map", "labels", index, "at"]),
  ];
  function add(at, { draft, set }) {
    set(["map", "labels"], [...(draft.map?.labels ?? []), { name: "A place", at }]);
    requestAnimationFrame(() => [...document.querySelectorAll(".labels input")].at(-1)?.select());
  }
  return section(
    "Labels",
    h(".labels", listEditor(listed(context.bind("map", "labels")), { noun: "label", row })),
    addButton("Add a label", () => pickHex(context, "Tap the hex to name.", add)),
  );
}
