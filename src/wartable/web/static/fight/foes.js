// @ts-check
/** The GM's foes: a stat line for each kind, and a tile for each creature. */

import { h } from "../lib/dom.js";
import { icon, iconButton, shortcut } from "../lib/icons.js";
import { drawMarkdown } from "../lib/markdown.js";
import { signed } from "../lib/words.js";
import { chooseFoe, makeAttack } from "./damage.js";
import { drawNotes, treeOf } from "./notes.js";
import { kindsOf, stateOf } from "./state.js";

/** @import { AttackView, GmFightView, GmFoeView, MarkdownNode } from "wartable/shared" */
/** @import { FightContext } from "./types.js" */

/** Beyond these, only the attacks are shown, and the rest opens at the side. */
const LONGEST_LINE = 420;
const MOST_KINDS_IN_FULL = 4;
const MOST_KINDS_IN_A_COLUMN = 7;
const MOST_LARGE_TILES = 12;
const MOST_ATTACKS = 4;
const LONGEST_ON_A_TILE = 11;

/** @param {FightContext} context @param {GmFightView} fight */
export function drawFoes(context, fight) {
  const kinds = kindsOf(fight);
  const { chosen } = stateOf(context);
  const isBrief = kinds.length > MOST_KINDS_IN_FULL;
  const isRoomy = kinds.length <= 2 && fight.foes.length <= MOST_LARGE_TILES;
  const acting = chosen.length ? chosen : fight.turn.foes ? fight.turn.who : [];
  const standing = kinds.flat().filter(({ down, waiting }) => !down && !waiting);
  const next = standing.find(({ name }) => acting.includes(name)) ?? standing[0];
  return h(
    ".foe-kinds",
    { class: { roomy: isRoomy, brief: isBrief, crowded: kinds.length > MOST_KINDS_IN_A_COLUMN } },
    kinds.map((foes) => {
      const attacker = foes.find((foe) => foe === next) ?? foes.find((foe) => standing.includes(foe));
      const isInFull = !isBrief && foes[0].text.length + foes[0].notes.length <= LONGEST_LINE;
      return h(
        "section.foe-kind",
        { key: foes[0].kind, "aria-label": foes[0].kind_name, class: { idle: !attacker } },
        drawHeading(context, foes[0], isInFull),
        drawLine(context, attacker ?? foes[0], { isInFull, hasKey: attacker === next }),
        h(
          ".foe-tiles",
          foes.map((foe) => drawTile(context, fight, foe)),
        ),
      );
    }),
  );
}

/** @param {FightContext} context @param {GmFoeView} foe @param {boolean} isInFull */
function drawHeading(context, foe, isInFull) {
  const state = stateOf(context);
  const isOpen = state.reading === foe.kind;
  const toggle = () => {
    state.reading = isOpen ? null : foe.kind;
  };
  return h(
    "header",
    h("h3", foe.kind_name),
    foe.ac !== null && h("span.foe-ac", "AC ", h("b", foe.ac)),
    h("small", rankAndRole(context, foe)),
    !isInFull && iconButton("file", `Stat block of ${foe.kind_name}`, toggle, { "aria-pressed": isOpen }),
  );
}

/** @param {FightContext} context @param {GmFoeView} foe */
function rankAndRole({ view }, { rank, role, source }) {
  const hasRole = source === "fitted" || role !== "soldier";
  return [hasRole && role, rank && `${view.game.rank_called ?? "rank"} ${rank}`].filter(Boolean).join(" · ");
}

/** @param {MarkdownNode | string} node @returns {string} */
const wordsOf = (node) => (typeof node === "string" ? node : node.children.map(wordsOf).join(""));

/**
 * A paragraph that holds just one attack is itself the button that rolls it. Other attacks get their own.
 * @param {FightContext} context
 * @param {GmFoeView} foe
 * @param {{isInFull: boolean, hasKey?: boolean, most?: number}} options
 */
function drawLine(context, foe, { isInFull, hasKey, most = MOST_ATTACKS }) {
  /** @param {AttackView} attack @param {unknown} words */
  const button = (attack, words) =>
    h(
      "button.foe-attack",
      {
        onclick: () => makeAttack(context, foe.name, attack),
        ...(hasKey && attack === foe.attacks[0] && shortcut("A", "Roll it.")),
      },
      icon("dice"),
      words,
    );
  const left = new Set(foe.attacks);
  const paragraphs = (isInFull ? treeOf(foe.text) : []).map((node) => {
    const words = wordsOf(node);
    const [attack, other] = [...left].filter(({ name }) => words.includes(name));
    if (!attack || other || !words.startsWith(attack.name)) return drawMarkdown([node]);
    left.delete(attack);
    return button(attack, drawMarkdown([node]));
  });
  /** @param {AttackView} attack */
  const inBrief = (attack) => {
    const bonus = attack.bonus === null ? "" : `${signed(attack.bonus)}, `;
    return button(attack, h("span", h("strong", attack.name), ` ${bonus}${attack.damage}`));
  };
  return h(".foe-line", [...left].slice(0, most).map(inBrief), paragraphs, isInFull && drawNotes(foe.notes));
}

/** What a tile has room for: `Levy` of `Frightened levy`. @param {string} name */
function nounOf(name) {
  const noun = name.split(/ (?:of|with|at|in) /)[0].replace(/^.* /, "");
  return name.length <= LONGEST_ON_A_TILE ? name : noun.replace(/^./, (first) => first.toUpperCase());
}

/** @param {FightContext} context @param {GmFightView} fight @param {GmFoeView} foe */
function drawTile(context, fight, foe) {
  const { name, hp, max_hp: most, boxes, tags, health, waiting } = foe;
  const isChosen = stateOf(context).chosen.includes(name);
  const isActing = fight.by_initiative && fight.turn.foes && fight.turn.who.includes(name);
  const [, words = name, number = ""] = name.match(/^(.*)( \d+)$/) ?? [];
  const marks = Array.from({ length: boxes ? most : 0 }, (_, at) =>
    h("i", { class: { hit: at < most - hp } }),
  );
  return h(
    ".foe-tile",
    { key: name, class: { [health]: true, chosen: isChosen, waiting, acting: isActing } },
    h(
      "button.foe-body",
      {
        onclick: () => chooseFoe(context, name),
        "aria-pressed": isChosen,
        "aria-label": [`${name}, ${hp} of ${most}`, ...tags].join(", "),
        style: { "--left": `${(100 * hp) / most}%` },
      },
      h("span.foe-name", { class: { numbered: number } }, h("span", number ? nounOf(words) : name), number),
      h(
        "span.foe-facts",
        boxes ? h("span.foe-boxes", marks) : h("span", h("b", hp), h("small", ` / ${most}`)),
        waiting && h("span.tag.secret", `round ${foe.from_round}`),
        tags.map((tag) => h("span.tag.warn", tag)),
      ),
    ),
    drawOneTap(context, fight, foe),
  );
}

/** What is most often done to such a foe. @param {FightContext} context @param {GmFightView} fight @param {GmFoeView} foe */
function drawOneTap({ send }, { round }, { name: who, role, boxes, down, waiting, max_hp: most }) {
  if (waiting)
    return iconButton("arrow", `${who} arrives now`, () =>
      send({ do: "change_foe", who, from_round: round }),
    );
  if (down) return null;
  if (role === "minion" || most === 1)
    return iconButton("close", `Down ${who}`, () => send({ do: "down", who }));
  return boxes && iconButton("minus", `A box of harm to ${who}`, () => send({ do: "hurt", who, by: 1 }));
}

/** The whole stat block that the GM has opened, if any. @param {FightContext} context @param {GmFightView} fight */
export function drawStatBlock(context, fight) {
  const state = stateOf(context);
  const foes = fight.foes.filter(({ kind }) => kind === state.reading);
  const foe = foes.find(({ down }) => !down) ?? foes[0];
  const close = () => {
    state.reading = null;
  };
  return (
    foe &&
    h(
      "section.card.stat-block",
      { key: foe.kind, "aria-label": "Stat block" },
      h(".row.spread", h("h3", foe.kind_name), iconButton("close", "Close the stat block", close)),
      drawNotes(foe.notes),
      drawLine(context, foe, { isInFull: false, most: foe.attacks.length }),
      drawMarkdown(treeOf(foe.text)),
    )
  );
}
