/** The stored battles, on the home page. */

import { call } from "../lib/api.js";
import { h, redraw } from "../lib/dom.js";
import { ago } from "../lib/words.js";

const FIRST_FEW = 3;

export class StoredBattles {
  #battles = [];
  #showsAll = false;

  async load() {
    this.#battles = await call("GET", "/api/battles");
    redraw();
  }

  /** @param {Record<string, {title: string}>} systems */
  draw(systems) {
    const shown = this.#showsAll ? this.#battles : this.#battles.slice(0, FIRST_FEW);
    const more = h("button", { onclick: () => (this.#showsAll = true) }, `Show all ${this.#battles.length}`);
    return (
      shown.length > 0 &&
      h(
        "section",
        h(".shelf-head", h("h2", "Your battles"), shown.length < this.#battles.length && more),
        h(".shelf", shown.map((battle) => this.#drawBattle(battle, systems))),
      )
    );
  }

  #drawBattle({ id, system, title, progress, is_over, updated, error }, systems) {
    if (error) return h(".card.stored", { key: id }, h("p.fault", error));
    return h(
      ".card.stored",
      { key: id },
      h("div", h("h3", title), h("small", [systems[system]?.title, is_over ? "Over" : progress, ago(updated)].filter(Boolean).join(" · "))),
      h("a.button", { href: `/battle?id=${encodeURIComponent(id)}`, class: { primary: !is_over } }, is_over ? "Open" : "Resume"),
    );
  }
}
