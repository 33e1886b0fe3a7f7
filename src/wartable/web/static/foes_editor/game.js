// @ts-check
/** The game and the level that a draft's foes are fitted to, and the GM's saved party, which fills them in. */

import { attempt, call, lookups } from "../lib/api.js";
import { h } from "../lib/dom.js";
import { field, numberField } from "../lib/forms.js";
import { loadStyle } from "../lib/systems.js";

/** @import { SavedParty } from "wartable/shared" */
/** @import { Path } from "wartable/frames" */
/** @import { Binding } from "../lib/forms.js" */

/**
 * @typedef {Partial<SavedParty> & {suits?: string}} GameKeys
 * @typedef {object} Editing the part of any system's editor context that foes need
 * @property {GameKeys} draft
 * @property {GameKeys} [outer] the draft of the war that this battle is in
 * @property {{at: Path, message: string}[]} faults
 * @property {Record<string, unknown>} ui
 * @property {(...path: Path) => Binding} bind
 */

/** @type {Record<string, string>} */
const TITLES = { "5e": "5e", pf2e: "Pathfinder 2e", "old-school": "Old-school", story: "Story, no numbers" };

const lookup = lookups();
let saves = 0;

/** @returns {Partial<SavedParty>} */
export const savedParty = () => lookup("party", String(saves), () => call("GET", "/app/party")).value ?? {};

/** Says whether it was saved. @param {Partial<SavedParty>} party */
export async function saveParty(party) {
  const isSaved = Boolean(await attempt("PUT", "/app/party", party));
  saves++;
  return isSaved;
}

/** @param {string} game */
export const gameTitle = (game) => TITLES[game] ?? game;

/** The game and level of a draft that gives none. @param {Editing} context */
function usual({ outer }) {
  const saved = savedParty();
  return { game: outer?.game ?? saved.game, level: outer?.level ?? saved.level };
}

/** Those that the battle would start with. @param {Editing} context */
export function gameInUse(context) {
  const [{ draft }, { game, level }] = [context, usual(context)];
  return { game: draft.game ?? game, level: draft.level ?? level };
}

/** Whether levels matter, so that there are fields for them. @param {Editing} context */
export function hasLevels(context) {
  const { game } = gameInUse(context);
  return Boolean(game && game !== "story");
}

/** @param {Editing} context */
export function gameFields(context) {
  loadStyle("/static/foes_editor/style.css");
  const { bind, draft } = context;
  const { game, level } = usual(context);
  /** @type {string[]} */
  const known = lookup("games", "", () => call("GET", "/app/games")).value ?? Object.keys(TITLES);
  const names = draft.game ? [...known, draft.game] : known;
  const choices = {
    "": game ? `${gameTitle(game)} (${context.outer?.game ? "the war's" : "my party's"})` : "Ask me in play",
    ...Object.fromEntries(names.map((name) => [name, gameTitle(name)])),
  };
  return h(
    ".row.top.game-fields",
    field("Game", bind("game"), { choices }),
    (hasLevels(context) || draft.level) && numberField("Level", bind("level"), { fallback: level }),
  );
}

/** The levels that the battle suits, as a warning if the party's is not among them. @param {Editing} context */
export function drawSuits(context) {
  const { suits } = context.draft;
  if (!suits || gameInUse(context).game === "story") return null;
  const [, low, high] = /^(\d+) *[-–] *(\d+)$/.exec(suits) ?? [];
  const level = gameInUse(context).level;
  return level && (level < Number(low) || level > Number(high))
    ? h(
        "small.off-level",
        `This battle suits levels ${suits}. Its foes are fitted to level ${level} all the same.`,
      )
    : h("small", `This battle suits levels ${suits}.`);
}
