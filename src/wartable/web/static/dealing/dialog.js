// @ts-check
/** A battle, now: the choices on one side, and on the other the battle that they deal. */

import { battlePage } from "../lib/addresses.js";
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
 * The battle that the GM takes is started, or opened in the editor.
 * @param {boolean} [withCast] whether the campaign's cast and troops come, if not as they did last time
 */
export async function openDeal(withCast) {
  /** @type {[DealChoices | null, unknown]} */
  const [choices] = await Promise.all([attempt("GET", "/app/deals"), loadStyle("/static/dealing/style.css")]);
  if (!choices) return;
  const dealing = new Dealing(choices, withCast);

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
          h(
            "button",
            {
              "aria-pressed": `${dealing.chosen.cast}`,
              onclick: () => dealing.choose({ cast: !dealing.chosen.cast }),
            },
            dealing.chosen.cast && icon("check"),
            "Bring my cast",
          ),
        h("button", { onclick: () => dealing.again() }, icon("dice"), "Deal again"),
        h("button", take(false), "Open in the editor"),
        h("button.primary.large", take(true), "Start the battle", icon("arrow")),
      ),
    );
  }

  const taken = await openDialog("A battle, now", draw, { size: "large" });
  dealing.stop();
  if (!taken) return;
  if (!taken.start) return (await import("../pages/prepare.js")).prepare(taken.draft);
  const started = await attempt("POST", "/api/battles", { scenario: taken.draft });
  if (started) location.href = battlePage(started.id);
}
