/** The preview of a map: what each of its terrains becomes, and the part to keep. */

import { h } from "../../../lib/dom.js";
import { bindTo, field, named } from "../../../lib/forms.js";
import { icon } from "../../../lib/icons.js";
import { count } from "../../../lib/words.js";
import { Geometry, hexName, PITCH, parseHex } from "../geometry.js";
import { colorOf, drawSketch, strokes } from "./sketch.js";

/** @import { PreviewContext } from "../../../lib/types.js" */

const MOST_KINDS = 300;

/** @param {PreviewContext} context */
export function drawPreview(context) {
  const { finding, choices, ui } = context;
  ui.geometry ??= new Geometry({ ...finding, grid: finding.cells });
  return h(
    ".import-map",
    h(".stack", drawCropping(context), drawPicture(context)),
    h(
      "section",
      h("h3", "Its terrain becomes"),
      h("small", "Tap a hex or a name to match them up."),
      h(
        "ul",
        finding.kinds.slice(0, MOST_KINDS).map((kind) => drawKind(kind, context)),
      ),
      finding.has_secrets &&
        field("Show the terrain that was the GM's alone", bindTo(choices, "reveal"), { kind: "check" }),
    ),
  );
}

function drawKind({ name, hexes, guess }, { finding, choices, preview, ui }) {
  const ours = (Object.hasOwn(choices.terrain ?? {}, name) ? choices.terrain[name] : null) ?? guess;
  const assign = (terrain) => (choices.terrain = { ...choices.terrain, [name]: terrain });
  const options = { ...(guess ? {} : { "": "to assign" }), ...named(finding.terrains) };
  return h(
    "li",
    { key: name, "data-kind": name },
    h(
      "button.quiet",
      { "aria-pressed": ui.marked === name, onclick: () => (ui.marked = ui.marked === name ? null : name) },
      h("i", { style: { background: colorOf(ours ?? preview.colors?.[name]) } }),
      h("span", name, " ", h("small", `(${count(hexes, "hex", "hexes")})`)),
    ),
    field(`${name} becomes`, { value: ours, set: assign }, { choices: options, bare: true }),
  );
}

function drawCropping({ choices, ui }) {
  const whole = wholeOf(ui.geometry);
  const corner = (label, index) => {
    const set = ({ target }) =>
      (choices.crop = (choices.crop ?? whole).with(index, target.value.trim().toUpperCase() || whole[index]));
    return h(
      "label.row",
      label,
      h("input", {
        value: (choices.crop ?? whole)[index],
        onchange: set,
        "aria-label": `Crop ${label.toLowerCase()}`,
      }),
    );
  };
  return h(
    ".row.import-crop",
    h(
      "button",
      { "aria-pressed": Boolean(ui.corners), onclick: () => (ui.corners = ui.corners ? null : []) },
      icon("fit"),
      "Crop",
    ),
    ui.corners
      ? h(
          "strong",
          { role: "status" },
          ui.corners.length
            ? `From ${ui.corners[0]}. Now tap the opposite corner.`
            : "Tap one corner of the battlefield.",
        )
      : [
          corner("From", 0),
          corner("To", 1),
          choices.crop && h("button.quiet", { onclick: () => delete choices.crop }, "Whole map"),
        ],
  );
}

const wholeOf = ({ columns, rows }) => ["A1", hexName(columns - 1, rows - 1)];

/** What was worked out last time under that name, unless `key` has changed. */
function remembered(ui, name, key, make) {
  if (!ui[name] || ui[name].key !== key) ui[name] = { key, value: make() };
  return ui[name].value;
}

/** Everything is placed as on the whole map, so a tap means the same hex however the map is cropped. */
function drawPicture({ finding, choices, preview, busy, ui }) {
  const { geometry } = ui;
  const crop = preview.draft && !ui.corners ? preview.crop : null;
  const frame = frameOf(geometry, crop ?? wholeOf(geometry));
  const isDrawn = preview.picture && !(ui.corners && preview.crop);
  // The picture has margins all round, so it and the frame have one centre.
  const [across, down] = isDrawn ? preview.box.slice(2) : frame.slice(2);
  const box = [frame[0] + (frame[2] - across) / 2, frame[1] + (frame[3] - down) / 2, across, down];
  const [x, y, width, height] = box;
  const ground = isDrawn
    ? h("image", {
        x,
        y,
        width,
        height,
        href: remembered(
          ui,
          "picture",
          preview.picture,
          () => `data:image/svg+xml,${encodeURIComponent(preview.picture)}`,
        ),
      })
    : drawSketch(
        remembered(ui, "sketch", String(preview.looks), () =>
          strokes(finding.cells, geometry, (cell) => preview.looks?.[cell]),
        ),
      );
  const marks = remembered(ui, "marks", ui.marked, () =>
    strokes(finding.cells, geometry, (cell) => finding.stacks[cell].includes(ui.marked)).get(true),
  );
  function tap({ currentTarget, clientX, clientY }) {
    const point = new DOMPoint(clientX, clientY).matrixTransform(currentTarget.getScreenCTM().inverse());
    const clamp = (value, start, length) =>
      Math.min(Math.max(value, start + PITCH * 0.7), start + length - PITCH * 0.7);
    const hex =
      geometry.hexAt(point.x, point.y) ??
      (ui.corners && geometry.hexAt(clamp(point.x, frame[0], frame[2]), clamp(point.y, frame[1], frame[3])));
    if (!hex) return;
    if (!ui.corners) return mark(hex, currentTarget.closest(".import-map"));
    if (ui.corners.push(hex) === 2) [choices.crop, ui.corners] = [ui.corners, null];
  }
  function mark(hex, root) {
    const [column, row] = parseHex(hex);
    const stack = finding.stacks[finding.cells[row][column]] ?? [];
    ui.marked = stack.at(stack.includes(ui.marked) ? stack.indexOf(ui.marked) - 1 : -1); // a second tap goes a layer down
    [...root.querySelectorAll("li")]
      .find(({ dataset }) => dataset.kind === ui.marked)
      ?.scrollIntoView({ block: "nearest" });
  }
  return h(
    "svg.import-picture",
    {
      viewBox: box.join(" "),
      role: "img",
      "aria-label": "The map",
      class: { busy, cropping: ui.corners },
      onclick: tap,
    },
    isDrawn && ground,
    h(
      "svg",
      { x: frame[0], y: frame[1], width: frame[2], height: frame[3], viewBox: frame.join(" ") }, // hides what is cropped
      !isDrawn && ground,
      marks && !ui.corners && [h("path.halo", { d: marks }), h("path.marks", { d: marks })],
      ui.corners?.map((hex) => h("polygon.corner", { points: geometry.outline(hex) })),
    ),
  );
}

/** The box around the hexes between two corners. The first two lines tell how far the stagger reaches. */
function frameOf(geometry, corners) {
  const [[left, right], [top, bottom]] = [0, 1].map((axis) =>
    corners.map((hex) => parseHex(hex)[axis]).sort((one, other) => one - other),
  );
  const near = (low, high) => [low, Math.min(low + 1, high), Math.max(high - 1, low), high];
  return geometry.box(
    near(left, right).flatMap((column) => near(top, bottom).map((row) => hexName(column, row))),
    PITCH * 0.6,
  );
}
