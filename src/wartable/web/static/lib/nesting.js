/** Playing a scene or an objective out as a battle of its own. */

import { h } from "./dom.js";
import { bindTo, numberField } from "./forms.js";
import { iconButton } from "./icons.js";
import { commandLimits } from "./limits.js";
import { openDialog } from "./overlays.js";
import { finishTyping } from "./typing.js";
import { signed } from "./words.js";
/** @import { GmContext } from "./types.js" */

/** What an advantage does, in whichever system the battle is. @param {number} steps */
export function advantageInWords(steps) {
  const size = Math.abs(steps);
  const words = size > 3 ? "A huge advantage" : size > 1 ? "A clear advantage" : "A slight advantage";
  return steps ? `${words} for the ${steps > 0 ? "party" : "enemy"} (${signed(steps)})` : "No advantage";
}

/**
 * The buttons that play a scene or an objective out, if it can be.
 * @param {GmContext} context
 * @param {string} what its name in `view.playable`
 */
export function playOut(context, what) {
  const { view, send, played_as } = context;
  const part = view.playable.find((each) => each.what === what);
  if (!part) return null;
  const way = (each) =>
    h(
      "button.small",
      { onclick: () => send({ do: "open_battle", what, as: each.as }) },
      played_as[each.as],
      each.title && h("span.tag.gold", "ready"),
    );
  return h(
    ".play-out",
    { role: "group", "aria-label": `Play out ${part.title}` },
    h("small", "Play it out", part.why && `: ${advantageInWords(part.advantage).toLowerCase()}`),
    h(
      ".row",
      part.ways.map(way),
      iconButton("more", "Other ways to play it out", () => otherWays(context, part)),
    ),
  );
}

/** For a menu: all the ways to play a part out. @param {GmContext} context @param {string} what */
export function playOutEntries(context, what) {
  const { view, send, played_as } = context;
  const part = view.playable.find((each) => each.what === what);
  if (!part) return [];
  const way = (each) => ({
    label: played_as[each.as],
    hint: `Play it out: ${each.title ?? "made up on the spot"}. ${advantageInWords(part.advantage)}.`,
    run: () => send({ do: "open_battle", what, as: each.as }),
  });
  return [...part.ways.map(way), { label: "Other ways to play it out", run: () => otherWays(context, part) }];
}

function otherWays({ view, send, played_as }, { what, title, ways, advantage, why }) {
  const chosen = { advantage };
  const limits = commandLimits(view.system, "open_battle", "advantage");
  const start = async (close, how) =>
    finishTyping() &&
    (await send({ do: "open_battle", what, advantage: chosen.advantage ?? 0, ...how })) &&
    close();
  const fromTheShelf = async (close) => {
    const battle = finishTyping() && (await (await import("./shelf.js")).chooseBattle());
    return battle && start(close, { battle: battle.name });
  };
  const item = (label, hint, onclick) =>
    h("button.menu-item", { onclick }, h("strong", label), h("small", hint));
  const hint = `${why && `${why}. `}Each point is 2 Power, or one encounter fewer, or 2 CP. Below 0 it goes to the enemy.`;
  openDialog(`Play out ${title}`, (close) => [
    numberField("The party's advantage", { ...bindTo(chosen, "advantage"), limits }, { hint }),
    h(
      ".menu",
      ways.map((each) =>
        item(played_as[each.as], each.title ? `Prepared: ${each.title}` : "Made up on the spot", () =>
          start(close, { as: each.as }),
        ),
      ),
      item("From the shelf", "Any bundled battle, or one of your own", () => fromTheShelf(close)),
    ),
  ]);
}
