/** Bringing in what a GM already has: choose, drop or paste it, look it over, and take it. */

import { addFolder, takeFolders } from "../bestiary/dialog.js";
import { call, lookups } from "../lib/api.js";
import { h, redraw } from "../lib/dom.js";
import { bindTo, chooseFiles, field, segmented } from "../lib/forms.js";
import { icon } from "../lib/icons.js";
import { openDialog } from "../lib/overlays.js";
import { isDark } from "../lib/preferences.js";
import { loadStyle } from "../lib/systems.js";
import { labelled } from "../lib/words.js";

const MOST_BYTES = 10_000_000;
const unfinished = new Map();

/**
 * What the GM took. `draft` is a whole scenario: the one that `merge` gave, or else a new one with placeholders.
 * @typedef {{kind: string, draft: object, part: object}} Imported
 */

/**
 * Open the import dialog.
 * @param {object} [options]
 * @param {string} [options.want] the one kind to take, such as `map`
 * @param {(part: any, isReplacing: boolean) => {draft: object, changes: string[]}} [options.merge] puts what the
 *   file gave into a scenario that is open, and names what else that changes
 * @param {string} [options.replacing] the label of a tick that `merge` heeds
 * @param {string} [options.title]
 * @param {File[]} [options.files] start with these
 * @param {(files: File[]) => Promise<File[]>} [options.takeOwn] takes Wartable's own files, and gives back the rest
 * @returns {Promise<Imported | undefined>} nothing, if the GM thought better of it
 */
export async function openImport({ files, title, ...options } = {}) {
  const [kinds] = await Promise.all([
    call("GET", "/app/imports/kinds"),
    loadStyle("/static/importing/style.css"),
  ]);
  const bringing = (!files && unfinished.get(options.want)) || new Bringing();
  Object.assign(bringing, { ...options, kinds, merged: undefined });
  if (files) bringing.read(files);
  const wanted = kinds.find(({ kind }) => kind === options.want);
  title ??= wanted ? `Import ${wanted.noun}` : "Import";
  const taken = await openDialog(title, (close) => bringing.draw(close), { size: "large" });
  unfinished.set(options.want, !taken && (bringing.text || bringing.upload) && bringing);
  return taken;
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

  /** @param {File[]} files */
  async read(files) {
    if (!files.length || this.isReading) return;
    Object.assign(this, { isReading: true, upload: null, error: null });
    try {
      if (this.takeOwn) files = await this.takeOwn(files);
      if (files.length) {
        this.files = await Promise.all(files.map(encoded));
        await this.readAs(this.want);
      } else ((this.text = undefined), this.close?.());
    } catch (error) {
      this.error =
        files.length === 1 && files[0].name && error.status
          ? `${files[0].name}: ${error.message}`
          : error.message;
    }
    this.isReading = false;
    redraw();
  }

  async readAs(want) {
    const upload = await call("POST", "/app/uploads/imports", { files: this.files, want });
    const scripts = [...new Set(upload.findings.map(({ script }) => script))];
    const modules = await Promise.all(scripts.map(async (script) => [script, await import(script)]));
    Object.assign(this, { upload, modules: Object.fromEntries(modules), error: null });
    this.choose(0);
  }

  choose(number) {
    const finding = this.upload.findings[number];
    Object.assign(this, { number, finding, lookup: lookups(), ui: {}, choices: {} });
  }

  draw(close) {
    this.close = close;
    const take = (event) => (
      event.preventDefault(),
      event.stopPropagation(),
      this.takeOwn && takeFolders(event.dataTransfer) ? close() : this.read(filesOf(event.dataTransfer))
    );
    return h(
      ".importing",
      { ondragover: (event) => event.preventDefault(), ondrop: take },
      this.upload ? this.drawPreview(close) : this.drawSource(),
    );
  }

  drawSource() {
    const kinds = this.kinds.filter(({ kind }) => kind === (this.want ?? kind));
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
          h("dt", "Monsters"),
          h(
            "dd",
            "Stat blocks, Fantasy Statblocks notes, 5etools, Foundry actors or Open5e. ",
            h("button.small", { onclick: () => (this.close(), addFolder()) }, "Choose a folder"),
          ),
        ],
        kinds.map(({ kind, noun, sources, has_template }) => [
          h("dt", labelled(noun)),
          h(
            "dd",
            `From ${sources}. `,
            has_template &&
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
    const refusal = this.error ?? error ?? preview.refusal;
    const remarks = preview.remarks ?? [];
    if (this.merged?.part !== preview.part || this.merged?.isReplacing !== this.isReplacing) {
      const { part } = preview;
      const { isReplacing } = this;
      this.merged = { part, isReplacing, ...(part && this.merge?.(part, Boolean(isReplacing))) };
    }
    const { draft = preview.draft, changes = [] } = this.merged ?? {};
    const kinds = Object.fromEntries(
      this.kinds.filter((each) => each.reads_tables).map(({ kind, noun }) => [kind, labelled(noun)]),
    );
    const readAs = (kind) => this.readAs(kind).catch(({ message }) => (this.error = message));
    const titles = Object.fromEntries(
      upload.findings.map(({ title, summary }, index) => [
        index,
        `${index + 1}. ${title || "Untitled"}: ${summary}`,
      ]),
    );
    const take = () => close({ kind: finding.kind, draft, part: preview.part });
    return [
      h(
        ".row.import-head",
        upload.findings.length > 1
          ? field(
              `${upload.name || "The paste"} holds ${upload.findings.length}. Take`,
              { value: number, set: (now) => this.choose(Number(now)) },
              { choices: titles },
            )
          : h("p.muted", `${finding.title || "Pasted"}: ${finding.summary}.`),
        !this.want && finding.kind in kinds && segmented("Use it as", { value: finding.kind, set: readAs }, kinds),
        this.replacing && field(this.replacing, bindTo(this, "isReplacing"), { kind: "check" }),
      ),
      this.modules[finding.script].drawPreview({ finding, choices, preview, busy, ui }),
      changes.length > 0 &&
        h("p.banner.import-changes", { role: "status", "aria-label": "What changes" }, changes.join(" ")),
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
        h("button", { onclick: () => (this.upload = this.error = null) }, "Back"),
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
