/** Laying the grid over the GM's own picture of a map. */

import { h } from "../../../lib/dom.js";
import { numberField } from "../../../lib/forms.js";
import { pictureField } from "../../../lib/pictures.js";
import { PITCH, hexName } from "../geometry.js";
import { section } from "./controls.js";
import { sketch } from "./sketch.js";
/** @import { EditorContext } from "../../../lib/types.js" */

const rounded = (hexes) => Number(hexes.toFixed(2));

/** @param {EditorContext} context */
export function drawPicture(context) {
  const { draft, ui, bind, set } = context;
  const picture = draft.map?.picture;
  function lay(name) {
    const { geometry } = sketch(draft).map;
    const [left, top, width] = geometry
      .box(["A1", "B1", "A2", hexName(geometry.columns - 1, 0), hexName(geometry.columns - 1, 1)], PITCH / 2)
      .map((each) => rounded(each / PITCH));
    set(["map", "picture"], name && { width, x: left, y: top, ...picture, name });
    ui.tool = name ? "slide" : "paint";
  }
  const measure = (label, part, options) =>
    numberField(label, bind("map", "picture", part), { step: 0.05, ...options });
  return section(
    "Your own picture",
    pictureField("picture of the field", { value: picture?.name, set: lay }),
    picture
      ? [
          h(
            ".row.bottom",
            measure("Hexes across", "width", { min: 0.05 }),
            measure("Right by", "x"),
            measure("Down by", "y"),
            h(
              "button",
              {
                "aria-pressed": ui.tool === "slide",
                onclick: () => (ui.tool = ui.tool === "slide" ? "paint" : "slide"),
              },
              "Drag it",
            ),
          ),
          h(
            "small",
            "Paint where the ground matters. The tints show only here: at the table everyone sees your picture, under the grid.",
          ),
        ]
      : h("small", "The screens then show it in place of the drawn terrain."),
  );
}

/**
 * The board's handlers while the picture is being dragged. Until it is let go, it is at `ui.slid`.
 * @param {EditorContext} context
 */
export function slideHandlers({ draft, ui, set }) {
  const { picture } = draft.map;
  const pointOf = (event) => ui.board.camera.pointUnder(event).map((each) => each / PITCH);
  function slide(event) {
    const [x, y] = pointOf(event);
    ui.slid = {
      ...picture,
      x: rounded((picture.x ?? 0) + x - ui.grip[0]),
      y: rounded((picture.y ?? 0) + y - ui.grip[1]),
    };
  }
  const drop = () => (ui.grip = ui.slid = null);
  return {
    onpointerdown: (event) =>
      event.isPrimary && !event.button
        ? (event.currentTarget.setPointerCapture(event.pointerId), (ui.grip = pointOf(event)))
        : drop(),
    onpointermove: ui.grip ? slide : undefined,
    onpointerup: () => (ui.slid && set(["map", "picture"], ui.slid), drop()),
    onpointercancel: drop,
  };
}
