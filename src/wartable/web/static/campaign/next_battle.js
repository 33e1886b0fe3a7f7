// @ts-check
/** "Next battle, with these survivors": on to a war, or through the campaign to a new battle. */

import { attempt } from "../lib/api.js";
import { h } from "../lib/dom.js";
import { openDialog, openMenu } from "../lib/overlays.js";
import { campaignUrl } from "./addresses.js";
import { bringTo } from "./bring.js";
import { takeBack } from "./take_back.js";

/** @import { CampaignView } from "wartable/shared" */
/** @import { Draft } from "./bring.js" */

const MOST_BROUGHT = 200;

/** @param {string} id the finished battle's @param {() => unknown} goOn makes it the first of a war */
export function openNextBattle(id, goOn) {
  const deal = async () => (await confirmed(id)) && (await import("../dealing/dialog.js")).openDeal(true);
  openMenu("Next battle", [
    { label: "A battle, now", hint: "Have one dealt, for the survivors and the cast.", run: deal },
    { label: "A new battle", hint: "Make your own, with them in it.", run: () => prepareNext(id) },
    { label: "Go on as a war", hint: "With a battle from the shelf, in this same record.", run: goOn },
  ]);
}

/** Takes the battle into its campaign, which becomes the present one. @param {string} id */
async function confirmed(id) {
  const kept = await takeBack(id, "Confirm, and go on");
  return kept && (await attempt("POST", `${campaignUrl(kept.campaign.id)}/choose`)) ? kept : null;
}

/** @returns {Promise<Draft | null | undefined>} */
async function starter() {
  /** @type {{systems: Record<string, {title: string, blurb: string, is_war: boolean}>} | null} */
  const shelf = await attempt("GET", "/app/shelf");
  if (!shelf) return null;
  const systems = Object.entries(shelf.systems).filter(([, { is_war }]) => !is_war);
  const system = await openDialog(
    "In which system?",
    (close) =>
      h(
        ".menu",
        systems.map(([name, { title, blurb }]) =>
          h("button.menu-item", { onclick: () => close(name) }, h("strong", title), h("small", blurb)),
        ),
      ),
    { size: "small" },
  );
  return system && attempt("GET", `/app/starters/${system}`);
}

/** @param {string} id */
async function prepareNext(id) {
  const kept = await confirmed(id);
  const draft = kept && (await starter());
  /** @type {CampaignView | null} */
  const view = draft ? await attempt("GET", campaignUrl()) : null;
  if (!kept || !draft || !view) return;
  const here = new Set(kept.carried.filter(({ keep }) => keep).map(({ name }) => name.toLowerCase()));
  /** @param {{name: string, ours: boolean, fate: string}[]} entries */
  const survivors = (entries) =>
    entries.filter(({ ours, fate }) => ours && fate === "well").map(({ name }) => name);
  const cast = survivors(view.campaign.cast).slice(-MOST_BROUGHT);
  const troops = survivors(view.campaign.troops).filter((name) => here.has(name.toLowerCase()));
  const made = await bringTo(draft, { party: true, prisoners: true, cast, troops }, view.id);
  if (made) (await import("../pages/prepare.js")).prepare(made.draft);
}
