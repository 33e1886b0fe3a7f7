// @ts-check
/** The editor of one fight, in any system: its danger, its foes and how it is won. Shut, it is one line. */

import { h } from "../lib/dom.js";
import { field, numberField } from "../lib/forms.js";
import { icon } from "../lib/icons.js";
import { loadStyle } from "../lib/systems.js";
import { labelled } from "../lib/words.js";
import { addingField, drawEntries } from "./entries.js";
import { gameFields } from "./game.js";
import { counted, dangerTag, drawLine, previewOf } from "./preview.js";

/** @import { BandPreview, FightPreview } from "wartable/shared" */
/** @import { Path } from "wartable/frames" */
/** @import { Binding } from "../lib/forms.js" */
/** @import { Entry, EntryList } from "./entries.js" */
/** @import { Editing } from "./game.js" */

/**
 * @typedef {object} FightPlace
 * @property {Path} path where its keys are written in the draft
 * @property {Path} [at] what its system's `fight_at` calls it, if not that
 * @property {(key: string) => Binding} [bind] to one of its keys, if setting one takes more than the path
 * @property {{foes?: Entry[], win?: string, track?: object}} [plain] what shows through where nothing is written
 * @property {boolean} [hasClock] whether it can be won by holding out
 * @property {boolean} [isFixed] it can be read, but not changed
 */

const DANGERS = ["easy", "fair", "hard", "deadly"];
/** @type {Record<string, string>} */
const WINS = {
  all: "All down",
  boss: "Boss down",
  half: "Half down",
  hold: "Holding out",
  track: "Checks",
};

/** It stays open from one fight to the next, for the GM who is writing them all. */
let isOpen = false;
/** @type {EntryList["ui"] & {place?: string}} */
let ui = { more: null, typed: "" };

/** @param {Editing} context @param {FightPlace} place */
export function fightEditor(context, place) {
  loadStyle("/static/foes_editor/style.css");
  const { path, at = path } = place;
  if (ui.place !== String(at)) ui = { place: String(at), more: null, typed: "" };
  const { preview, isStale, error } = previewOf(context, at);
  const hasFault = context.faults.some(
    (fault) =>
      path.every((part, index) => fault.at[index] === part) &&
      ["foes", "track"].includes(String(fault.at[path.length])),
  );
  isOpen ||= hasFault;
  const toggle = () => {
    isOpen = !isOpen;
  };
  return h(
    "section.fight-editor",
    { "aria-label": "Foes", class: { stale: isStale } },
    h(
      "button.quiet.fight-summary",
      { type: "button", "aria-expanded": isOpen, onclick: toggle },
      icon(isOpen ? "up" : "down"),
      h("strong", "Foes"),
      h(
        "small",
        preview &&
          (isOpen && preview.danger
            ? preview.danger_reason
            : preview.bands.map(counted).join(", ") || "None"),
      ),
      preview && dangerTag(preview),
    ),
    isOpen && [
      place.isFixed ? [gameFields(context), drawLines(preview)] : drawFields(context, place, preview),
      preview?.remarks.map((remark) => h("p.banner", icon("warning"), remark)),
      error &&
        h("small.fault", context.faults.length ? "The numbers follow once the scenario is mended." : error),
    ],
  );
}

/** @param {?FightPreview} preview */
const drawLines = (preview) =>
  preview?.bands.map((band) => drawLine(preview, band, `${counted(band)}, ${band.role}.`));

/** @param {Editing} context @param {FightPlace} place @param {?FightPreview} preview */
function drawFields(
  context,
  { path, bind = (key) => context.bind(...path, key), plain = {}, hasClock },
  preview,
) {
  const [foes, danger, win] = [bind("foes"), bind("danger"), bind("win")];
  /** @type {Entry[] | undefined} */
  const written = foes.value ?? structuredClone(plain.foes);
  const entries = written ?? [];

  /** The first change to what shows through makes it the draft's own. @param {Path} within */
  function bindEntry(...within) {
    const binding = context.bind(...path, "foes", ...within);
    const [index, key] = [Number(within[0]), String(within[1])];
    const set = (/** @type {unknown} */ value) =>
      foes.set(entries.with(index, { ...entries[index], [key]: value }));
    return foes.value ? binding : { ...binding, value: entries[index]?.[key], set };
  }

  /** @type {EntryList} */
  const list = { entries, set: foes.set, bind: bindEntry, preview, ui };
  const usualWin = plain.win ?? (plain.track || bind("track").value ? "track" : "all");
  const wins = Object.entries(WINS).filter(([each]) => each !== "hold" || hasClock || win.value === each);
  /** @param {string} words @param {Entry[] | undefined} value */
  const setter = (words, value) =>
    h("button.small.quiet", { type: "button", onclick: () => foes.set(value) }, words);
  return [
    h(
      ".row.top",
      field("Danger", danger, {
        choices: {
          "": danger.value || !preview ? "As usual" : `${labelled(preview.meant)}, as usual`,
          ...Object.fromEntries(DANGERS.map((each) => [each, labelled(each)])),
        },
      }),
      field(
        "Won by",
        { value: win.value, set: win.set },
        { choices: Object.fromEntries(wins), fallback: usualWin },
      ),
      gameFields(context),
    ),
    preview?.track && drawTrack(context, path, bind("track"), plain.track, preview.track),
    foes.fault && h("small.fault", foes.fault),
    written ? drawEntries(list) : drawLines(preview),
    addingField(list),
    h(
      ".row.end",
      !written && preview?.bands.length ? setter("Change these", preview.bands.map(writtenOut)) : null,
      Boolean(written ? written.length : preview?.bands.length) && setter("Have no foes", []),
      foes.value && setter(plain.foes ? "Go back to the table's" : "Have them made up", undefined),
    ),
  ];
}

/** A written soldier takes the highest rank that fits, so small fry become minions. @param {BandPreview} band */
function writtenOut({ name, role, written_count, is_common }) {
  const kept = is_common ? "minion" : role;
  return { name, ...(kept !== "soldier" && { role: kept }), ...(written_count && { count: written_count }) };
}

/**
 * @param {Editing} context
 * @param {Path} path the fight's
 * @param {Binding} own its track
 * @param {object | undefined} plain
 * @param {NonNullable<FightPreview["track"]>} inUse
 */
function drawTrack(context, path, own, plain, inUse) {
  /** @param {string} label @param {keyof typeof inUse} key */
  function part(label, key) {
    const binding = context.bind(...path, "track", key);
    const set = (/** @type {unknown} */ value) => own.set({ ...plain, [key]: value });
    return numberField(label, own.value ? binding : { ...binding, set }, { fallback: inUse[key] });
  }
  return h(".row.top", part("Successes", "successes"), part("Failures", "failures"), part("DC", "dc"));
}
