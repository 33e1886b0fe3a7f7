/** The stored battles, on the home page: resuming, backups, deleting, and moving one to another computer. */

import { campaignList } from "../campaign/home.js";
import { battlePage, battleUrl } from "../lib/addresses.js";
import { attempt, call } from "../lib/api.js";
import { h, redraw } from "../lib/dom.js";
import { iconButton } from "../lib/icons.js";
import { openDialog, openMenu, toast } from "../lib/overlays.js";
import { ago } from "../lib/words.js";

const FIRST_FEW = 3;
const MORE = 30;

const dateOf = (seconds) =>
  new Date(seconds * 1000).toLocaleString([], { dateStyle: "medium", timeStyle: "short" });

export class StoredBattles {
  #battles = [];
  #deleted = [];
  #most = FIRST_FEW;
  campaigns;
  isEmpty = true;

  /** The present campaign's last battle that is not over. */
  get unfinished() {
    return this.#battles.find(({ id, is_over, error }) => !is_over && !error);
  }

  async load() {
    const [battles, deleted, campaigns] = await Promise.all([
      call("GET", "/api/battles"),
      call("GET", "/app/deleted"),
      campaignList(),
    ]);
    const elsewhere = new Set(campaigns.elsewhere);
    [this.#battles, this.#deleted, this.campaigns] = [battles.filter(({ id }) => !elsewhere.has(id)), deleted, campaigns];
    this.isEmpty = battles.length === 0;
    redraw();
  }

  /** Take in a battle that was exported. @param {File} file */
  async takeIn(file) {
    await call("POST", "/app/uploads/battle", file);
    toast(`${file.name} is now among your battles.`);
    await this.load();
  }

  /** @param {Record<string, {title: string}>} systems @param {import("./search.js").Search} search */
  draw(systems, search) {
    const found = this.#battles.filter((battle) => search.finds(battle));
    const shown = found.slice(0, search.isOn ? Math.max(this.#most, 3 * FIRST_FEW) : this.#most);
    const more = found.length - shown.length > MORE ? `Show more of ${found.length}` : `Show all ${found.length}`;
    const tools = h(
      ".row",
      this.#deleted.length > 0 &&
        h(
          "button.quiet",
          { onclick: () => openDialog("Deleted battles", () => this.#drawDeleted(), { size: "large" }) },
          "Deleted battles",
        ),
      shown.length < found.length && h("button", { onclick: () => (this.#most = shown.length + MORE) }, more),
    );
    return (
      (shown.length > 0 || (this.#deleted.length > 0 && !search.isOn)) &&
      h(
        "section",
        { key: "battles", "aria-label": "Your battles" },
        h(".shelf-head", h("h2", "Your battles"), tools),
        h(
          ".shelf",
          shown.map((battle) => this.#drawBattle(battle, systems)),
        ),
      )
    );
  }

  #drawBattle(battle, systems) {
    const { id, system, title, progress, is_over, updated, error } = battle;
    const facts = () =>
      [systems[system]?.title, is_over ? "Over" : progress, ago(updated)].filter(Boolean).join(" · ");
    return h(
      ".card.stored",
      { key: id },
      error ? h("p.fault", error) : h("div", h("h3", title), h("small", facts())),
      !error &&
        h("a.button", { href: battlePage(id), class: { primary: !is_over } }, is_over ? "Open" : "Resume"),
      iconButton("more", `More for ${title ?? id}`, () => this.#offer(battle)),
    );
  }

  #drawDeleted() {
    const row = ({ id, title = id, progress, error, deleted }) =>
      h(
        ".card.stored",
        { key: id },
        h(
          "div",
          h("h3", title),
          h("small", `${error ? "Cannot be read" : progress} · Deleted ${dateOf(deleted)}`),
        ),
        h("button", { onclick: () => this.#undelete(id) }, "Bring back"),
        h("button.quiet", { onclick: () => this.#erase(id, title) }, "Delete for good"),
      );
    return h(".stack", this.#deleted.length ? this.#deleted.map(row) : h("p.muted", "None are left."));
  }

  #offer({ id, title = id, error }) {
    openMenu(title, [
      !error && {
        label: "The chronicle",
        hint: "Its story, to read, replay or save.",
        run: async () => (await import("./chronicle.js")).openChronicle(id),
      },
      !error && {
        label: "Export",
        hint: "One file, with its history and pictures, to open on another computer.",
        run: () => (location.href = `${battleUrl(id)}/export`),
      },
      {
        label: "Restore a backup",
        hint: "It becomes a battle of its own, and this one stays as it is.",
        run: () => this.#offerBackups(id),
      },
      { label: "Delete", hint: "You can bring it back.", run: () => this.#delete(id, title) },
    ]);
  }

  async #offerBackups(id) {
    const backups = await attempt("GET", `${battleUrl(id)}/backups`);
    const restore = async (backup) => {
      const restored = await attempt("POST", `${battleUrl(id)}/backups/${backup.id}/restore`);
      if (restored) location.href = battlePage(restored.id);
    };
    const entry = (backup) => ({
      label: backup.progress,
      hint: `${dateOf(backup.time)}, ${backup.reason}`,
      run: () => restore(backup),
    });
    if (backups)
      backups.length
        ? openMenu("Restore which backup?", backups.map(entry))
        : toast("This battle has no backup yet.", "warning");
  }

  async #delete(id, title) {
    if (await attempt("DELETE", battleUrl(id)))
      toast(`${title} was deleted.`, "info", { label: "Undo", run: () => this.#undelete(id) });
    await this.load();
  }

  async #erase(id, title) {
    const ask = (close) => [
      h("p", `${title} and its backups will be gone. This cannot be undone.`),
      h(
        ".row.end",
        h("button", { onclick: () => close(false) }, "Keep it"),
        h("button.bad", { onclick: () => close(true) }, "Delete it and its backups"),
      ),
    ];
    if (!(await openDialog("Delete for good?", ask, { size: "small" }))) return;
    await attempt("DELETE", `/app/deleted/${encodeURIComponent(id)}`);
    await this.load();
  }

  async #undelete(id) {
    await attempt("POST", `/app/deleted/${encodeURIComponent(id)}/undelete`);
    await this.load();
  }
}
