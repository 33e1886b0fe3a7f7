// @ts-check
/** Asking for the game and the party's level, which are then remembered with the saved party. */

import { gameTitle, saveParty } from "../foes_editor/game.js";
import { attempt, call, lookups } from "../lib/api.js";
import { h } from "../lib/dom.js";
import { numberField, openForm, segmented } from "../lib/forms.js";
import { commandLimits } from "../lib/limits.js";
import { openDialog } from "../lib/overlays.js";
import { keepFoesElsewhere } from "./preference.js";
import { stateOf } from "./state.js";

/** @import { FightContext } from "./types.js" */

const NO_NUMBERS = "story";
const LEVELS = Object.fromEntries(Array.from({ length: 20 }, (_, at) => [at + 1, at + 1]));
const lookup = lookups();

/** In the fight, above the foes: it stops nothing. @param {FightContext} context */
export function drawGameQuestion(context) {
  return h(
    "section.game-question",
    { "aria-label": "Your game" },
    h(
      ".row.spread",
      h("h3", "Which game do you play? The foes will be fitted to it."),
      h("button.small", { onclick: () => keepFoesElsewhere(true) }, "I keep foes elsewhere"),
    ),
    drawChoices(context, () => {}),
  );
}

/** What has been said, as a button that changes it. @param {FightContext} context @param {string[]} pcs */
export function drawGame(context, pcs) {
  const { title, level, rank_called: hasNumbers } = context.view.game;
  const change = () =>
    openDialog("Game and level", (close) => [
      drawChoices(context, close),
      h("small", "Foes who have already fought keep their numbers."),
      h(
        ".row",
        hasNumbers &&
          pcs.length > 0 &&
          h("button.small", { onclick: () => ownLevels(context, pcs).then(close) }, "PCs of other levels"),
        h("button.small", { onclick: () => close(keepFoesElsewhere(true)) }, "I keep foes elsewhere"),
      ),
    ]).then(() => {
      stateOf(context).game = undefined;
    });
  const words = [title, hasNumbers && level && `level ${level}`].filter(Boolean).join(", ");
  return h("button.quiet.small", { onclick: change, title: "Change the game or the level" }, words);
}

/** @param {FightContext} context @param {() => void} done */
function drawChoices(context, done) {
  const [state, now] = [stateOf(context), context.view.game];
  /** @type {string[]} */
  const names = lookup("games", "", () => call("GET", "/app/games")).value ?? [];
  const game = state.game ?? (now.said || now.rank_called ? now.name : undefined);
  /** @param {{game?: string, level?: number}} said */
  async function say(said) {
    if (!(await context.send({ do: "set_game", ...said }))) return;
    state.game = undefined;
    done();
    const saved = await attempt("GET", "/app/party");
    if (saved) await saveParty({ ...saved, ...said });
  }
  /** @param {string} name */
  function choose(name) {
    state.game = name;
    if (name === NO_NUMBERS) say({ game: name });
  }
  /** A game of the GM's own goes by its file, which the view does not give. @param {string} level */
  const chooseLevel = (level) => say({ ...(names.includes(game ?? "") && { game }), level: Number(level) });
  const titles = Object.fromEntries(names.map((name) => [name, gameTitle(name)]));
  return [
    segmented("Game", { value: game, set: choose }, titles),
    game &&
      game !== NO_NUMBERS &&
      h(
        ".game-levels",
        h("p.eyebrow", "The party's level"),
        segmented("The party's level", { value: now.level, set: chooseLevel }, LEVELS),
      ),
  ];
}

/** @param {FightContext} context @param {string[]} pcs */
function ownLevels({ view, send }, pcs) {
  return openForm("PCs of other levels", {
    limits: commandLimits(view.system, "set_game", "levels"),
    values: Object.fromEntries(pcs.map((name) => [name, view.game.levels[name.toLowerCase()]])),
    fields: (bind) =>
      h(
        ".initiative-fields",
        pcs.map((name) => numberField(name, bind(name), { fallback: view.game.level })),
      ),
    submit(values) {
      const levels = Object.entries(values).map(([name, level]) => [name, level ?? "none"]);
      return send({ do: "set_game", levels: Object.fromEntries(levels) });
    },
  });
}
