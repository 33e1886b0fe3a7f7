/** Keeping a draft and its file in step: each change is saved, and one made elsewhere is taken up. */

import { fileUrl, preparePage } from "../lib/addresses.js";
import { call } from "../lib/api.js";
import { h, pendingFields, redraw } from "../lib/dom.js";
import { icon } from "../lib/icons.js";
import { toast } from "../lib/overlays.js";
import { finishTyping, refusedText } from "../lib/typing.js";
import { Draft } from "./draft.js";
import { sourceOf, withSource } from "./origins.js";

const SAVE_AFTER_MS = 400;
const LOOK_EVERY_MS = 1000;

/** All but what a GM sets just to play a scenario, which is no reason to keep a copy of it. */
const substance = ({ party, cast, game, level, house_rules, ...rest }) => JSON.stringify(rest);

export class DraftFile {
  /** The `name`, `path` and `version` of the GM's own file, once there is one. */
  place = null;
  /** Why the draft is not in step with its file: a `message`, and the file as it is now if it has changed. */
  trouble = null;
  /** A new file is named after its title, until the GM may have seen it anywhere else. */
  followsTitle = false;
  #saved;
  #timer;
  #jobs = Promise.resolve();

  /** @param {URLSearchParams} query */
  static async open(query) {
    const movedTo = sessionStorage.getItem(`moved ${location.search}`);
    if (movedTo && performance.getEntriesByType("navigation")[0].type === "reload") {
      history.replaceState(null, "", movedTo);
      query = new URLSearchParams(location.search);
    }
    sessionStorage.removeItem(`moved ${location.search}`);
    const kept = JSON.parse(sessionStorage.getItem(location.search));
    if (query.has("draft") && kept) return new DraftFile({ draft: null }, kept);
    if (query.has("new"))
      return new DraftFile(
        { draft: await call("GET", `/app/starters/${encodeURIComponent(query.get("new"))}`) },
        kept,
      );
    const found = await call("GET", fileUrl(query.get("scenario")));
    if (found.error) throw new Error(`${found.error}\nMend it in a text editor: it is at ${found.path}`);
    return new DraftFile(found, kept);
  }

  /** @param {object} found what was opened @param {object} [kept] what this tab had not yet saved of it */
  constructor(found, kept) {
    this.#saved = found.draft && withSource(found.draft, { text: found.text });
    // What was kept stands on the version that it was made from, so a save finds out if the file has moved on.
    if (found.is_own) this.place = { ...found, version: kept?.version ?? found.version };
    this.draft = new Draft(kept ? withSource(kept.draft, kept) : this.#saved, () => this.#changed());
    this.#changed();
    setInterval(() => document.hidden || this.#inTurn(() => this.#look()), LOOK_EVERY_MS);
    document.addEventListener("visibilitychange", () => (document.hidden && finishTyping(), this.save()));
    addEventListener("beforeunload", (event) => {
      if (!finishTyping() || this.isUnsaved) (this.save(), event.preventDefault());
    });
  }

  /** For the top bar. */
  get state() {
    if (this.trouble || refusedText()) return "Not saved";
    return pendingFields.size ? "Typing…" : this.isUnsaved ? "Saving…" : "Saved";
  }

  get isUnsaved() {
    const { value } = this.draft;
    return this.place ? value !== this.#saved : !this.#saved || substance(value) !== substance(this.#saved);
  }

  /** Save now. Resolves once that has been tried. */
  save() {
    return this.#inTurn(() => this.isUnsaved && !this.trouble?.found && this.#write(this.place));
  }

  saveAsNew() {
    return this.#inTurn(() => this.#write(null));
  }

  /** What is wrong, and the ways out of it. */
  drawTrouble() {
    if (!this.trouble) return null;
    const { message, found } = this.trouble;
    const choice = (label, job) => h("button.small", { onclick: () => this.#inTurn(job) }, label);
    return h(
      ".banner.file-trouble",
      { role: "alert" },
      h("span", icon("warning"), message),
      found?.draft && choice("Use the file's version", () => this.#takeUp(found)),
      found && choice("Overwrite it with mine", () => this.#write(found)),
      this.place && choice("Save mine as a copy", () => this.#write(null)),
    );
  }

  #changed() {
    const draft = this.draft.value;
    clearTimeout(this.#timer);
    sessionStorage.removeItem(location.search);
    if (draft === this.#saved) return;
    this.#timer = setTimeout(() => this.save(), SAVE_AFTER_MS);
    const kept = { draft, ...sourceOf(draft), version: this.place?.version };
    try {
      sessionStorage.setItem(location.search, JSON.stringify(kept));
    } catch {
      // Too large for the browser to keep. Leaving the page before it is saved is still warned of.
    }
  }

  #inTurn(job) {
    return (this.#jobs = this.#jobs.then(job).then((news) => news && redraw(), reportError));
  }

  async #write(place) {
    const draft = this.draft.value;
    try {
      const body = { draft, ...sourceOf(draft), version: place?.version, retitle: this.followsTitle };
      this.place = await (place ? call("PUT", fileUrl(place.name), body) : call("POST", "/app/files", body));
    } catch (error) {
      this.trouble = { message: `This is not saved. ${error.message}` };
      if (error.status === 409) await this.#look();
      return true;
    }
    [this.#saved, this.trouble] = [draft, null];
    this.followsTitle ||= !place;
    if (this.place.name !== place?.name) {
      sessionStorage.removeItem(location.search);
      // A reload that is already under way asks for the old address.
      sessionStorage.setItem(`moved ${location.search}`, preparePage(this.place.name));
      history.replaceState(null, "", preparePage(this.place.name));
      sessionStorage.removeItem(`moved ${location.search}`);
    }
    this.#changed();
    return true;
  }

  async #look() {
    if (!this.place) return this.trouble && this.isUnsaved && this.#write(null);
    const known = (this.trouble?.found ?? this.place).version;
    const found = await call("GET", `${fileUrl(this.place.name)}?known=${known}`).catch((error) => error);
    if (found.status === 404)
      return (this.trouble = { message: `${this.place.path} has been moved or deleted.` });
    if (found instanceof Error || (found.version === known && (!this.trouble || this.trouble.found)))
      return false;
    if (found.version === this.place.version) {
      this.trouble = null;
      return !this.isUnsaved || this.#write(this.place);
    }
    this.followsTitle = false;
    if (found.draft && !this.isUnsaved && !pendingFields.size) return this.#takeUp(found);
    const message = found.error
      ? `The file has been changed, and cannot be read. ${found.error}`
      : "The file has been changed elsewhere, and so has this page.";
    return (this.trouble = { message, found });
  }

  #takeUp(found) {
    const isAnotherSystem = found.draft.system !== this.draft.value.system;
    this.draft.set([], withSource(found.draft, { text: found.text }));
    [this.place, this.#saved, this.trouble] = [found, this.draft.value, null];
    this.#changed();
    if (isAnotherSystem) location.reload();
    toast("The file was changed elsewhere. This is its new version.");
    return true;
  }
}
