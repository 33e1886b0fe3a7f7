// @ts-check
/** A battle, now: the choices on one side, and on the other the battle that they deal. */

import { attempt } from "../lib/api.js";
import { h } from "../lib/dom.js";
import { icon } from "../lib/icons.js";
import { openDialog } from "../lib/overlays.js";
import { loadStyle } from "../lib/systems.js";
import { drawChoices } from "./choices.js";
import { Dealing } from "./dealing.js";
import { drawDeal } from "./preview.js";

/** @import { DealChoices } from "wartable/shared" */
/** @typedef {Record<string, unknown>} Draft */

/**
 * Resolves to the battle that the GM took, and whether to start it at once.
 * @param {{canStart?: boolean}} [options] one that cannot start follows another battle, and so has the cast
 * @returns {Promise<{draft: Draft, start: boolean} | undefined>}
 */
export async function openDeal({ canStart = true } = {}) {
  /** @type {[DealChoices | null, unknown]} */
  const [choices] = await Promise.all([attempt("GET", "/app/deals"), loadStyle("/static/dealing/style.css")]);
  if (!choices) return undefined;
  const dealing = new Dealing(choices, !canStart);

  /** @param {(result: {draft: Draft, start: boolean}) => void} close */
  function draw(close) {
    const draft = !dealing.isBusy && dealing.deal?.draft;
    /** @param {boolean} start */
    const take = (start) => ({ disabled: !draft, onclick: () => draft && close({ draft, start }) });
    return h(
      ".dealing",
      drawChoices(dealing),
      drawDeal(dealing),
      h(
        ".row.end.dealing-buttons",
        dealing.choices.has_cast &&
          canStart &&
          h(
            "button",
            {
              "aria-pressed": `${dealing.wishes.cast}`,
              onclick: () => dealing.choose({ cast: !dealing.wishes.cast }),
            },
            "Bring my cast",
          ),
        h("button", { onclick: () => dealing.again() }, icon("dice"), "Deal again"),
        h(
          canStart ? "button" : "button.primary",
          take(false),
          canStart ? "Open in the editor" : "Take this one",
        ),
        canStart && h("button.primary.large", take(true), "Start the battle", icon("arrow")),
      ),
    );
  }

  const taken = await openDialog("A battle, now", draw, { size: "large" });
  dealing.stop();
  return taken;
}
