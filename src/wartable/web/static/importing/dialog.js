/** Bringing in what a GM already has: choose, drop or paste it, look it over, and take it. */

import { call, lookups } from "../lib/api.js";
import { h, redraw } from "../lib/dom.js";
import { bindTo, chooseFiles, field } from "../lib/forms.js";
import { icon } from "../lib/icons.js";
import { openDialog } from "../lib/overlays.js";
import { isDark } from "../lib/preferences.js";
import { loadStyle } from "../lib/systems.js";
import { labelled } from "../lib/words.js";
import { drawMap } from "./map.js";
import { drawArmies, drawRoster } from "./musters.js";
import { drawTable, startTable } from "./table.js";

const MOST_BYTES = 10_000_000;
const KINDS = {
  map: {
    noun: "a map",
    from: "Tiled (with its tilesets, if you have them), Text Mapper or Worldographer",
    draw: drawMap,
  },
  table: {
    noun: "a table",
    from: "a list from a blog or a PDF, a Markdown note, Foundry VTT, CSV or xlsx",
    draw: drawTable,
    start: startTable,
  },
  army: {
    noun: "armies",
    from: "CSV, xlsx or cells copied from a spreadsheet",
    draw: drawArmies,
    hasTemplate: true,
  },
  roster: {
    noun: "a roster",
    from: "CSV, xlsx or copied cells, with a column for CP",
    draw: drawRoster,
    hasTemplate: true,
  },
};

/**
 * What the GM took. `draft` is a whole scenario, with placeholders. An editor takes the part that it asked for:
 * `draft.map`, `draft.table`, `draft.flashpoints`, `draft.roster` (whose teams are among `draft.objectives`), or
 * `sides`, in which a unit has `at` only if the file gave it.
 * @typedef {{kind: string, draft: object, sides?: {name: string, units: object[]}[]}} Imported
 */

/**
 * Open the import dialog.
 * @param {object} [options]
 * @param {"map" | "table" | "army" | "roster"} [options.want] take nothing else
 * @param {"moshpit" | "flashpoints"} [options.system] what a table is for, if that is settled
 * @param {File[]} [options.files] start with these
 * @param {(files: File[]) => Promise<File[]>} [options.takeOwn] takes Wartable's own files, and gives back the rest
 * @returns {Promise<Imported | undefined>} nothing, if the GM thought better of it
 */
export async function openImport({ want, system, files, takeOwn } = {}) {
  await loadStyle("/static/importing/style.css");
  const bringing = new Bringing(want, system, takeOwn);
  if (files) bringing.read(files);
  return openDialog(want ? `Import ${KINDS[want].noun}` : "Import", (close) => bringing.draw(close), {
    size: "large",
  });
}

/** What was dropped or pasted. Text counts as a file with no name. @param {DataTransfer} transfer @returns {File[]} */
export function filesOf(transfer) {
  // A spreadsheet offers a picture of the copied cells as well as their text.
  const files = [...transfer.files].filter(({ type }) => !type.startsWith("image/"));
  const text = transfer.getData("text/plain");
  return files.length ? files : text.trim() ? [new File([text], "")] : [...transfer.files];
}

function encoded(file) {
  if (file.size > MOST_BYTES)
    throw new Error(`${file.name || "That"} is over 10 MB, which is the most that can be imported.`);
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve({ name: file.name, data: reader.result.split(",")[1] ?? "" });
    reader.onerror = () => reject(new Error(`${file.name} cannot be read. Is it a folder?`));
    reader.readAsDataURL(file);
  });
}

class Bringing {
  text = undefined;
  upload = null;
  error = null;
  isReading = false;

  constructor(want, system, takeOwn) {
    Object.assign(this, { want, system, takeOwn });
  }

  /** @param {File[]} files */
  async read(files) {
    if (!files.length || this.isReading) return;
    Object.assign(this, { isReading: true, upload: null, error: null });
    try {
      if (this.takeOwn) files = await this.takeOwn(files);
      if (files.length) {
        this.upload = await call("POST", "/app/uploads/imports", {
          files: await Promise.all(files.map(encoded)),
          want: this.want,
        });
        this.choose(0);
      } else this.close?.();
    } catch (error) {
      this.error =
        files.length === 1 && files[0].name && error.status
          ? `${files[0].name}: ${error.message}`
          : error.message;
    }
    this.isReading = false;
    redraw();
  }

  choose(number) {
    const finding = this.upload.findings[number];
    Object.assign(this, {
      number,
      finding,
      lookup: lookups(),
      ui: { isSystemSettled: Boolean(this.system) },
    });
    this.choices = { system: this.system ?? "moshpit", ...KINDS[finding.kind].start?.(finding) };
  }

  draw(close) {
    this.close = close;
    const take = (event) => (
      event.preventDefault(),
      event.stopPropagation(),
      this.read(filesOf(event.dataTransfer))
    );
    return h(
      ".importing",
      { ondragover: (event) => event.preventDefault(), ondrop: take },
      this.upload ? this.drawPreview(close) : this.drawSource(),
    );
  }

  drawSource() {
    const kinds = Object.entries(KINDS).filter(([kind]) => kind === (this.want ?? kind));
    const paste = ({ clipboardData }) => {
      if (this.text) return;
      const files = filesOf(clipboardData);
      setTimeout(() => (this.read(files), redraw())); // once the text is in the box, to be mended if it is refused
    };
    return [
      this.error && h("p.banner.fault", { role: "alert" }, icon("warning"), this.error),
      h(
        ".import-source",
        { class: { busy: this.isReading } },
        h(
          "button.import-drop",
          { onclick: async () => this.read(await chooseFiles()) },
          icon("file"),
          h("strong", this.isReading ? "Reading…" : "Choose a file"),
          h("small", "or drop it here"),
        ),
        field("Or paste it", bindTo(this, "text"), {
          kind: "area",
          rows: 8,
          onpaste: paste,
          ref: (box) => box.focus(),
          spellcheck: false,
        }),
      ),
      h(
        "dl.facts",
        this.takeOwn && [
          h("dt", "Wartable’s own"),
          h("dd", "A scenario (.yaml), or a battle that was exported (.wartable)."),
        ],
        kinds.map(([kind, { noun, from, hasTemplate }]) => [
          h("dt", labelled(noun)),
          h(
            "dd",
            `From ${from}. `,
            hasTemplate &&
              h(
                "a",
                { href: `/app/imports/templates/${kind}.csv`, "aria-label": `Template for ${noun}` },
                "Template",
              ),
          ),
        ]),
      ),
      h(
        ".row.end",
        h(
          "button.primary",
          { disabled: !this.text?.trim(), onclick: () => this.read([new File([this.text], "")]) },
          "Preview",
        ),
      ),
    ];
  }

  drawPreview(close) {
    const { upload, finding, choices, number, ui } = this;
    const path = `/app/imports/${upload.id}/${number}?dark=${isDark()}`;
    const { value, error, busy } = this.lookup("preview", path + JSON.stringify(choices), () =>
      call("POST", path, choices),
    );
    const preview = value ?? {};
    const refusal = error ?? preview.refusal;
    const remarks = [...upload.doubts, ...(preview.remarks ?? [])];
    const titles = Object.fromEntries(
      upload.findings.map(({ title, summary }, index) => [
        index,
        `${index + 1}. ${title || "Untitled"}: ${summary}`,
      ]),
    );
    const take = () => close({ kind: finding.kind, draft: preview.draft, sides: finding.sides });
    return [
      upload.findings.length > 1
        ? field(
            `${upload.name || "The paste"} holds ${upload.findings.length}. Take`,
            { value: number, set: (now) => this.choose(Number(now)) },
            { choices: titles },
          )
        : h("p.muted", `${finding.title || "Pasted"}: ${finding.summary}.`),
      KINDS[finding.kind].draw({ finding, choices, preview, busy, ui }),
      preview.warning && h("p.banner", { role: "status" }, icon("warning"), preview.warning),
      h(
        ".import-foot",
        refusal
          ? h("p.fault", { role: "alert" }, refusal)
          : h(
              "ul.import-remarks",
              { "aria-label": "Remarks" },
              remarks.map((remark) => h("li", remark)),
            ),
        h("button", { onclick: () => (this.upload = null) }, "Back"),
        h(
          "button.primary",
          { disabled: busy || !preview.draft, onclick: take },
          this.want ? "Use it" : "Make a battle of it",
          icon("arrow"),
        ),
      ),
    ];
  }
}
