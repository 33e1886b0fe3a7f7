// @ts-check
/** The top of the home page: go on with the last battle, deal one now, or prepare one. */

import { battlePage } from "../lib/addresses.js";
import { h } from "../lib/dom.js";
import { icon } from "../lib/icons.js";
import { openMenu } from "../lib/overlays.js";
import { ago } from "../lib/words.js";

/** @typedef {Record<string, {title: string, blurb: string}>} Systems */

/**
 * @param {Systems} systems
 * @param {{id: string, system: string, title: string, progress: string, updated: number} | undefined} battle
 *   the last that was played, unless all are over
 */
export function drawNextSteps(systems, battle) {
  return h(
    "nav.next-steps",
    { key: "next", "aria-label": "What next" },
    battle &&
      h(
        "a.card.next-step.leading",
        { key: "on", href: battlePage(battle.id) },
        h("h2", icon("arrow"), "Go on"),
        h("p", h("strong", battle.title), ` · ${battle.progress} · ${ago(battle.updated)}`),
      ),
    h(
      "button.card.next-step",
      { key: "now", class: { leading: !battle }, onclick: battleNow },
      h("h2", icon("dice"), "A battle, now"),
      h("p", "Say who, where, how desperate and how long. No typing."),
    ),
    h(
      "button.card.next-step",
      { key: "prepare", onclick: () => offerSystems(systems) },
      h("h2", icon("quill"), "Prepare"),
      h("p", "Make your own, or take one from the shelf below."),
    ),
  );
}

const battleNow = async () => (await import("../dealing/dialog.js")).openDeal();

/** @param {Systems} systems */
function offerSystems(systems) {
  const entries = Object.entries(systems).map(([name, { title, blurb }]) => ({
    label: title,
    hint: blurb,
    run: () => location.assign(`/prepare?new=${name}`),
  }));
  openMenu("Make your own", entries);
}
