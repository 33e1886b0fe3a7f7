// @ts-check
/** "Bring my cast": who of the campaign comes to a battle that is being prepared. */

import { attempt, call, lookups } from "../lib/api.js";
import { h } from "../lib/dom.js";
import { bindTo, field } from "../lib/forms.js";
import { openDialog, toast } from "../lib/overlays.js";
import { finishTyping } from "../lib/typing.js";
import { count } from "../lib/words.js";
import { campaignPage, campaignUrl } from "./addresses.js";
import { drawPicks } from "./picks.js";

/** @import { Brought, CampaignView, Person, Troop } from "wartable/shared" */
/** @typedef {Record<string, unknown> & {cast?: {name: string}[]}} Draft */

const lookup = lookups();
let visits = 0;
addEventListener("focus", () => visits++);

/** Whether the present campaign has anybody to bring. */
export function hasAnyoneToBring() {
  /** @type {CampaignView | null} */
  const view = lookup("present", `${visits}`, () => call("GET", campaignUrl())).value;
  return Boolean(view?.campaign.cast.length || view?.campaign.troops.length);
}

/** @param {Person | Troop} entry */
export const isFree = ({ fate }) => fate === "well" || fate === "away";

/**
 * @param {{value: Draft, set: (path: [], value: Draft) => void}} draft an editor's
 * @param {string[]} [ownAllies] the keys whose place the cast can take
 */
export function bringButton(draft, ownAllies) {
  async function bring() {
    const made = finishTyping() && (await openBring(draft.value, ownAllies));
    if (made) draft.set([], made);
  }
  const brought = draft.value.cast?.length;
  return (
    ((brought || hasAnyoneToBring()) &&
      h("button", { onclick: bring }, brought ? `My cast: ${brought} face down` : "Bring my cast")) ||
    null
  );
}

/**
 * @param {Draft} draft
 * @param {string[]} [ownAllies]
 * @returns {Promise<Draft | undefined>} the draft with them in it, unless the GM thought better of it
 */
export async function openBring(draft, ownAllies = []) {
  /** @type {CampaignView | null} */
  const view = await attempt("GET", campaignUrl());
  if (!view) return undefined;
  const { cast, troops, prisoners } = view.campaign;
  const allies = cast.filter((each) => each.ours && isFree(each));
  const foes = cast.filter((each) => !each.ours && isFree(each));
  const units = troops.filter(isFree);
  const usual = allies.filter(({ name, fate }) =>
    draft.cast?.length ? draft.cast.some((each) => each.name === name) : fate === "well",
  );
  const ticked = { cast: new Set(usual.map(({ name }) => name)), foes: new Set(), troops: new Set() };
  const own = ownAllies.flatMap((key) => draft[key] ?? []).length;
  const chosen = { replace: false, prisoners: false };

  /** @param {(made: Draft) => void} close */
  async function bring(close) {
    const kept = Object.entries(draft).filter(([key]) => !(chosen.replace && ownAllies.includes(key)));
    const names = Object.entries(ticked).map(([key, each]) => [key, [...each]]);
    const made = await bringTo(Object.fromEntries(kept), {
      ...Object.fromEntries(names),
      prisoners: chosen.prisoners,
    });
    if (made) close(made.draft);
    if (made)
      toast(
        made.changes.join("\n") ||
          "Nothing is changed: this battle has no place for them, or has them already.",
      );
  }
  /** @param {Person} person */
  const worth = ({ cp, fate, became }) =>
    [`${cp} CP`, became || (fate === "away" && "Away")].filter(Boolean).join(" · ");
  /** @param {string} army */
  const drawArmy = (army) => {
    const its = units.filter((each) => each.army === army);
    const title = its.some(({ ours }) => ours) ? army : `${army}, for the enemy`;
    return drawPicks(
      title,
      its,
      ticked.troops,
      ({ power, became }) => `Power ${power}${became && ` · ${became}`}`,
    );
  };
  return openDialog(
    "Bring my cast",
    (close) => [
      h(
        "p.muted",
        "Allies lie face down until a player remembers them. The campaign's dead are left out of the battle.",
      ),
      drawPicks("Allies", allies, ticked.cast, worth),
      drawPicks("Foes who return", foes, ticked.foes, worth),
      [...new Set(units.map(({ army }) => army))].map(drawArmy),
      h(
        ".row.end.dialog-foot",
        own > 0 &&
          field(`In place of this battle's ${count(own, "ally", "allies")}`, bindTo(chosen, "replace"), {
            kind: "check",
          }),
        prisoners.length > 0 &&
          field(`With ${count(prisoners.length, "prisoner")}`, bindTo(chosen, "prisoners"), {
            kind: "check",
          }),
        h("a.button", { href: campaignPage(), target: "_blank" }, "Edit the cast"),
        h("button.primary", { onclick: () => bring(close) }, "Bring them"),
      ),
    ],
    { size: "large" },
  );
}

/** @param {Draft} draft @param {object} who @param {string} [id] the campaign's @returns {Promise<Brought | null>} */
export const bringTo = (draft, who, id) => attempt("POST", `${campaignUrl(id)}/bring`, { draft, ...who });
