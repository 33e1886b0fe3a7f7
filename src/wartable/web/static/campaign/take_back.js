// @ts-check
/** The GM confirms what goes from a battle to its campaign. */

import { battleUrl } from "../lib/addresses.js";
import { attempt } from "../lib/api.js";
import { drawCarryOver } from "../lib/carry_over.js";
import { h } from "../lib/dom.js";
import { openDialog, toast } from "../lib/overlays.js";
import { campaignPage } from "./addresses.js";

/** @import { CarryOverView } from "wartable/shared" */
/** @import { LineChange } from "../lib/carry_over.js" */

/**
 * @param {string} id the battle's
 * @returns {Promise<CarryOverView | undefined>} what was confirmed, if it was
 */
export async function takeBack(id, button = "Keep them") {
  /** @type {LineChange[]} */
  const changes = [];
  /** @param {object} asked @returns {Promise<CarryOverView | null>} */
  const ask = (asked) => attempt("POST", `${battleUrl(id)}/take-back`, asked);
  const first = await ask({});
  if (!first) return undefined;
  let view = first;
  let latest = Promise.resolve(true);

  /** One at a time, as each builds on the last. @param {LineChange} change */
  function apply(change) {
    latest = latest.then(async () => {
      const next = await ask({ changes: [...changes, change] });
      if (next) changes.push(change);
      view = next ?? view;
      return Boolean(next);
    });
    return latest;
  }
  /** @param {(confirmed: CarryOverView) => void} close */
  async function confirm(close) {
    await latest;
    const confirmed = await ask({ changes, confirm: true });
    if (confirmed) close(confirmed);
  }
  return openDialog(
    "For the cast and armies",
    (close) => [
      view.was_taken &&
        h("p.banner", "This battle has been taken in before. Doing so again puts these as it left them."),
      drawCarryOver(
        view.carried,
        apply,
        `Untick a line, and “${view.campaign.name}” stays as it is for that name.`,
      ),
      h(".row.end.dialog-foot", h("button.primary", { onclick: () => confirm(close) }, button)),
    ],
    { size: "large" },
  );
}

/** For a finished battle. @param {string} id */
export function takeBackButton(id) {
  async function keep() {
    const kept = await takeBack(id);
    if (kept)
      toast("They are in your cast and armies.", "info", {
        label: "See them",
        run: () => location.assign(campaignPage(kept.campaign.id)),
      });
  }
  return h("button", { onclick: keep }, "Keep for the campaign");
}
