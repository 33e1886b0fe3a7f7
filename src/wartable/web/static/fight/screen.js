// @ts-check
/** The GM's fight screen, which every system with `fights` draws in place of its own while one is fought. */

import { h } from "../lib/dom.js";
import { icon, iconButton, shortcut } from "../lib/icons.js";
import { toast } from "../lib/overlays.js";
import { labelled, listing } from "../lib/words.js";
import { chooseNextFoe, chooseNobody, drawDamageBar, focusDamage, useTyped } from "./damage.js";
import { drawFoes, drawStatBlock } from "./foes.js";
import { addFoe, setInitiative } from "./forms.js";
import { drawGame, drawGameQuestion } from "./game.js";
import { roundInWords } from "./parts.js";
import { areFoesElsewhere, keepFoesElsewhere } from "./preference.js";
import { shownFight, stateOf } from "./state.js";
import { drawOffer, drawStory, drawTrack } from "./story.js";

/** @import { GmFightView } from "wartable/shared" */
/** @import { Command, FightContext, FightParts, FightTabs } from "./types.js" */

export const FIGHT_KEYS = {
  "↑ ↓": "In a fight: choose a foe. Then type its damage, and Enter; or H to heal it.",
  "X, K, Z": "Down it; tag or rename it; choose several",
  A: "Roll the chosen foe's first attack",
  "P, I": "Pass the turn; initiative",
  "Y, U": "A check is passed; a check is missed",
  "[, ], =": "Easier; harder; add a foe",
  "M, B": "The rest of the battle; back to the fight, or on to the next",
};

/** The shown fight, or else the rest of the battle, under their tabs. @param {FightContext} context @param {FightTabs} tabs */
export function drawFights(context, { label, battle, parts, more }) {
  const [fight, { fights, game }] = [shownFight(context), context.view];
  const next = fights[fight ? (fights.indexOf(fight) + 1) % fights.length : 0];
  /** @param {GmFightView | undefined} to @param {unknown} words @param {string | false} key */
  const tab = (to, words, key) =>
    h(
      "button.fight-tab",
      {
        key: to?.id ?? "",
        "aria-current": to === fight ? "page" : null,
        onclick: () => showFight(context, to),
        ...(key && shortcut(key)),
      },
      words,
    );
  /** @param {GmFightView} each */
  const named = (each) =>
    fights.length > 1 ? [h("span", each.title), h("small", listing(each.pcs))] : h("span", "The fight");
  const own = fight && parts(fight);
  const pcs = own?.party.map(({ name }) => name) ?? [];
  const showFoes = h("button.quiet.small", { onclick: () => keepFoesElsewhere(false) }, "Keep foes here");
  return h(
    ".fight-frame",
    fights.length > 0 &&
      h(
        "nav.fight-tabs",
        { "aria-label": "Fights" },
        fights.map((each) => tab(each, named(each), each === next && "B")),
        tab(undefined, h("span", label), "M"),
        h(".row", more),
        fight && (areFoesElsewhere() ? showFoes : game.said && drawGame(context, pcs)),
      ),
    fight && own ? drawFight(context, fight, own) : battle(),
  );
}

/** Without a fight, the rest of the battle. @param {FightContext} context @param {GmFightView} [fight] */
export function showFight(context, fight) {
  if (useTyped(context)) stateOf(context).show(fight?.id ?? null);
}

/** @param {GmFightView} fight */
export const showsFoes = (fight) => fight.foes.length > 0 && !areFoesElsewhere();

/** @param {FightContext} context @param {GmFightView} fight @param {FightParts} parts */
function drawFight(context, fight, { eyebrow, party, tools, clock, details, digits }) {
  const hasFoes = showsFoes(fight);
  const story = drawStory(fight, details);
  const add = h(
    "button.small",
    { onclick: () => addFoe(context, fight), ...shortcut("=") },
    icon("add"),
    "Add a foe",
  );
  return h(
    ".fight-screen",
    { key: fight.id, role: "region", "aria-label": "The fight" },
    h(
      ".fight-main",
      h(
        "header.fight-head",
        h("div", h("p.eyebrow", eyebrow), h("h2", fight.title)),
        hasFoes && drawDanger(context, fight),
        !areFoesElsewhere() && add,
        tools,
      ),
      hasFoes && drawTurns(context, fight),
      h(
        ".fight-field",
        hasFoes
          ? [
              !context.view.game.said && drawGameQuestion(context),
              drawFoes(context, fight),
              context.view.game.said && fight.remarks.map((remark) => h("small", remark)),
            ]
          : story,
      ),
      hasFoes && drawDamageBar(context, fight, digits),
    ),
    h(
      "aside.fight-side",
      { "aria-label": "The round and the story" },
      h(".fight-pinned", clock, drawOffer(context, fight), drawTrack(context, fight)),
      h(".fight-scrolled", hasFoes && (drawStatBlock(context, fight) || story)),
      party.length > 0 && drawParty(context, party),
    ),
  );
}

/** @param {FightContext} context @param {GmFightView} fight */
function drawDanger({ send }, { id, danger, danger_reason: reason }) {
  /** @param {"minus" | "add"} name @param {string} verb @param {string} key */
  const step = (name, verb, key) =>
    iconButton(
      name,
      labelled(verb),
      () => send({ do: verb, fight: id }),
      shortcut(key, `${labelled(verb)}.`),
    );
  return h(
    ".fight-danger",
    { class: danger.split(" ").at(-1), role: "group", "aria-label": "Danger" },
    step("minus", "easier", "["),
    h("button.quiet", { title: reason, onclick: () => toast(`${reason}.`) }, labelled(danger)),
    step("add", "harder", "]"),
  );
}

/** @param {FightContext} context @param {GmFightView} fight */
function drawTurns(context, fight) {
  const present = fight.order.find(({ done }) => !done);
  /** @param {GmFightView["order"][number]} turn */
  const shortName = ({ name, who, foes }) =>
    fight.by_initiative && foes && who.length > 1
      ? `${fight.foes.find((foe) => foe.name === who[0])?.kind_name} ×${who.length}`
      : name;
  const pass = () => context.send({ do: "next_turn", fight: fight.id });
  const state = stateOf(context);
  const toggleDice = () => {
    Object.assign(state, { hasOwnDice: !state.hasOwnDice, rolling: null });
    localStorage.setItem("own dice", String(state.hasOwnDice));
  };
  return h(
    ".fight-turns",
    h("button", { onclick: pass, disabled: !fight.next_round, ...shortcut("P") }, "Next turn", icon("arrow")),
    h(
      "ol",
      { "aria-label": "The order of turns" },
      fight.order.map((turn) =>
        h(
          "li",
          { "aria-current": turn === present ? "step" : null, class: { done: turn.done } },
          turn.initiative !== null && h("b", turn.initiative),
          shortName(turn),
        ),
      ),
    ),
    h("button.quiet.small", { onclick: () => setInitiative(context, fight), ...shortcut("I") }, "Initiative"),
    fight.foes.some(({ attacks }) => attacks.length) &&
      h(
        "button.quiet.small",
        { onclick: toggleDice, "aria-pressed": state.hasOwnDice, title: "Tap an attack, and type its dice." },
        "My own dice",
      ),
  );
}

/** @param {FightContext} context @param {FightParts["party"]} party */
function drawParty({ send }, party) {
  return h(
    ".fight-party",
    { role: "group", "aria-label": "Who is down?" },
    h("p.eyebrow", "Down?"),
    party.map(({ name, down }) =>
      h(
        "button.small",
        { key: name, "aria-pressed": down, onclick: () => send({ do: "set_pc", who: name, down: !down }) },
        name,
      ),
    ),
  );
}

/**
 * The big button that counts a round.
 * @param {FightContext} context
 * @param {GmFightView} fight
 * @param {string} [words] in place of the round that is being played
 */
export function drawRoundButton({ send }, fight, words = roundInWords(fight)) {
  const next = () => send(/** @type {Command} */ (fight.next_round));
  return (
    fight.next_round &&
    h("button.primary.plus-one", { onclick: next, ...shortcut("R") }, h("span", words), h("b", "+1 round"))
  );
}

/**
 * The keys that no button has.
 * @param {FightContext} context
 * @param {GmFightView} fight
 * @param {string} key
 * @returns {boolean} whether the key is used up
 */
export function onFightKey(context, fight, key) {
  if (!showsFoes(fight)) return false;
  const state = stateOf(context);
  if (key === "escape") {
    if (!state.chosen.length) state.reading = null;
    chooseNobody(context);
  } else if (key.startsWith("arrow")) chooseNextFoe(context, fight, /down|right/.test(key) ? 1 : -1);
  else if (!/^\d$/.test(key)) return false;
  else if (!state.chosen.length) toast("Digits are damage. First tap a foe, or press ↓.", "refusal");
  else {
    // The key goes on into the box.
    focusDamage();
    return false;
  }
  return true;
}
