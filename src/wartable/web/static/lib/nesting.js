/** Battles within battles: where the party is, and the ways in and out. */

import { openNextBattle } from "../campaign/next_battle.js";
import { takeBackButton } from "../campaign/take_back.js";
import { h } from "./dom.js";
import { bindTo, numberField } from "./forms.js";
import { iconButton } from "./icons.js";
import { commandLimits } from "./limits.js";
import { openDialog, openMenu } from "./overlays.js";
import { chooseBattle } from "./shelf.js";
import { finishTyping } from "./typing.js";
import { labelled, signed } from "./words.js";
/** @import { GmContext, View } from "./types.js" */

/** What tells one battle's screen from another's. @param {View} view */
export const battleKey = (view) => view && JSON.stringify([view.system, view.title, view.within]);

/** What an advantage does, in whichever system the battle is. @param {number} steps */
export function advantageInWords(steps) {
  const size = Math.abs(steps);
  const words = size > 3 ? "A huge advantage" : size > 1 ? "A clear advantage" : "A slight advantage";
  return steps ? `${words} for the ${steps > 0 ? "party" : "enemy"} (${signed(steps)})` : "No advantage";
}

/**
 * The battles around this one, as a line above a frame.
 * @param {object} view
 * @param {(depth: number) => any} [open] makes each a button
 */
export function drawWithin({ within, title }, open) {
  const crumb = (each, depth) => [
    h(
      open ? "button.quiet" : "span",
      open ? { onclick: () => open(depth) } : {},
      h("b", each.title),
      " ",
      h("small", each.progress),
    ),
    h("i", { "aria-hidden": true }, "›"),
  ];
  return (
    within.length > 0 &&
    h(
      "nav.within",
      { "aria-label": "Where the party is" },
      within.map(crumb),
      h("span", { "aria-current": "location" }, title),
    )
  );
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
    const battle = finishTyping() && (await chooseBattle());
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

/**
 * Beside the main button: the way on from a finished battle, or back from one that is already lost.
 * @param {GmContext} context
 */
export function nestingActions({ id, view, send, is_over, is_war }) {
  if (view.within.length)
    return (
      view.result &&
      view.pending.command?.do !== "come_back" &&
      h("button", { onclick: () => send({ do: "come_back" }) }, `Leave it as a ${view.result}`)
    );
  const next = () => openNextBattle(id, () => send({ do: "go_on" }));
  return is_over && [takeBackButton(id), !is_war && h("button", { onclick: next }, "Next battle, with these survivors")];
}

/** For the menu of an inner battle. @param {GmContext} context */
export function nestingEntries({ view, send }) {
  const ruling = (result) => ({ label: labelled(result), run: () => send({ do: "come_back", result }) });
  const leave = () => openMenu("What does it count as?", ["victory", "draw", "defeat"].map(ruling));
  return view.within.length
    ? [
        {
          label: `Go back to ${view.within.at(-1).title}`,
          hint: "With the result that you give.",
          run: leave,
        },
      ]
    : [];
}
