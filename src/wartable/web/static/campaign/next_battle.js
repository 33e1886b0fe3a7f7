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

/** @type {{label: string, hint: string, draft: () => Promise<Draft | null | undefined>}[]} */
const NEW_BATTLES = [
  { label: "A new battle", hint: "Make your own, with the survivors and the cast in it.", draft: starter },
  {
    label: "A battle, now",
    hint: "Have one dealt. The survivors join it, and better its odds.",
    draft: async () => (await (await import("../dealing/dialog.js")).openDeal({ canStart: false }))?.draft,
  },
];

/** @param {string} id the finished battle's @param {() => unknown} goOn makes it the first of a war */
export function openNextBattle(id, goOn) {
  openMenu("Next battle", [
    { label: "Go on as a war", hint: "With a battle from the shelf, in this same record.", run: goOn },
    ...NEW_BATTLES.map(({ label, hint, draft }) => ({
      label,
      hint,
      run: () => goThroughCampaign(id, draft),
    })),
  ]);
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

/** @param {string} id @param {() => Promise<Draft | null | undefined>} makeDraft */
async function goThroughCampaign(id, makeDraft) {
  const kept = await takeBack(id, "Confirm, and go on");
  if (!kept) return;
  const url = campaignUrl(kept.campaign.id);
  /** @type {CampaignView | null} */
  const view = (await attempt("POST", `${url}/choose`)) && (await attempt("GET", url));
  const draft = view && (await makeDraft());
  if (!view || !draft) return;
  const here = new Set(kept.carried.filter(({ keep }) => keep).map(({ name }) => name.toLowerCase()));
  /** @param {{name: string, ours: boolean, fate: string}[]} entries */
  const survivors = (entries) =>
    entries.filter(({ ours, fate }) => ours && fate === "well").map(({ name }) => name);
  const cast = survivors(view.campaign.cast).slice(-MOST_BROUGHT);
  const troops = survivors(view.campaign.troops).filter((name) => here.has(name.toLowerCase()));
  const made = await bringTo(draft, { party: true, prisoners: true, cast, troops }, view.id);
  if (made) (await import("../pages/prepare.js")).prepare(made.draft);
}
