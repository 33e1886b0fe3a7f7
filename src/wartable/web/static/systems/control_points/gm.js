/** The GM's table: cards moved by tap or by drag, with the odds beside them. */

import { diceEntry } from "../../lib/dice.js";
import { h } from "../../lib/dom.js";
import { bindTo } from "../../lib/forms.js";
import { icon, iconButton } from "../../lib/icons.js";
import { playOut } from "../../lib/nesting.js";
import { openDialog } from "../../lib/overlays.js";
import { byName } from "../../lib/words.js";
import { announcedDie, lastRevealed, mat, mats, score } from "./board.js";
import { allyCard, canGo, pileOf } from "./cards.js";
import { chosenCard, expectedAllies, newAlly, proposals, recruits } from "./gathering.js";
import { bandKey, bandMeter, bestTeams, teamOdds, tuner } from "./odds.js";
import { addObjective, announce, objectiveMenu } from "./revisions.js";
import { verdict } from "./verdict.js";
/** @import { GmContext, View } from "../../lib/types.js" */

export const keys = {
  "1 to 9": "Send the chosen card to that objective",
  0: "Send it back to the pile",
  A: "Add an ally",
  Esc: "Put the card down",
};

/** @param {GmContext} context */
export const bar = ({ view }) => announcedDie(view);

/** @param {GmContext} context */
export function draw(context) {
  const { view, ui } = context;
  ui.context = context;
  return h(
    ".split.cp-split",
    h(
      ".cp-table",
      mats(view, 5, (objective) => gmMat(context, objective)),
      pile(context),
    ),
    h("aside.panel", panel(context)),
  );
}

/** @param {GmContext} context @param {View} before */
export function changed({ view, ui }, before) {
  if (view.revealed.length !== before.revealed.length) ui.looking = null;
  if (view.phase !== before.phase) ui.chosen = null;
}

/** @param {GmContext} context @param {string} key */
export function onKey(context, key) {
  const { view, ui } = context;
  const place = key === "0" ? null : view.objectives[key - 1]?.name;
  if (key === "escape") ui.chosen = null;
  else if (key === "a") document.getElementById("new-ally")?.focus();
  else if (inHand(context) && /^\d$/.test(key) && place !== undefined) put(context, place);
  else return false;
  return true;
}

/** @param {GmContext} context */
export function menu(context) {
  const { view, send } = context;
  return [
    view.phase === "assigning" && { label: "Tune the thresholds", run: () => openTuner(context.ui) },
    view.phase !== "over" && { label: "Change the die, or what players see", run: () => announce(context) },
    { label: "Add an objective", run: () => addObjective(context) },
    view.phase === "revealing" &&
      !view.revealed.length && { label: "Unlock the teams", run: () => send({ do: "unlock" }) },
  ];
}

/** The card that is being moved, while cards can be. */
const inHand = ({ view, ui }) => view.phase === "assigning" && byName(view.roster, ui.dragged ?? ui.chosen);

function put(context, to) {
  const { ui, send } = context;
  const unit = inHand(context);
  ui.chosen = ui.dragged = null;
  return unit && send({ do: "assign", who: unit.name, to });
}

function gmCard(context, unit) {
  const { view, ui } = context;
  return allyCard(unit, {
    "aria-pressed": ui.chosen === unit.name,
    draggable: view.phase === "assigning",
    onclick: (event) => (event.stopPropagation(), (ui.chosen = ui.chosen === unit.name ? null : unit.name)),
    ondragstart: ({ dataTransfer }) => (
      dataTransfer.setData("application/x-ally", unit.name),
      (ui.dragged = unit.name)
    ),
    ondragend: () => (ui.dragged = null),
  });
}

/** What makes a mat, or the pile, a place to put the card in hand. */
function dropZone(context, to) {
  const unit = inHand(context);
  if (!unit || unit.team === to) return {};
  return {
    class: !to || canGo(unit, to) ? "open" : "shut",
    onclick: ({ target }) => target.closest("header button, form") || put(context, to),
    ondragover: (event) => event.preventDefault(),
    ondrop: (event) => (event.preventDefault(), put(context, to)),
  };
}

function gmMat(context, objective) {
  const { view, extra, ui } = context;
  const { name, die, result } = objective;
  const zone = result ? { onclick: () => (ui.looking = name) } : dropZone(context, name);
  const roll = { do: "roll", objective: name };
  const foot = [
    !result && bandMeter(extra.p_band[name]),
    // Its click reaches the mat. It is here for the keyboard.
    zone.class === "open" &&
      !ui.dragged &&
      h("button.cp-here", { "aria-label": `Send to ${name}` }, "Send here"),
    view.phase === "revealing" &&
      !result &&
      diceEntry(context, {
        sizes: die.faces.length ? [die.faces.length] : [],
        labels: [name],
        command: roll,
        button: "Reveal",
        ask: die.faces.length > 0 && name,
      }),
    playOut(context, name),
  ];
  const tools = result
    ? iconButton("eye", `Look at ${name}`, () => (ui.looking = name))
    : iconButton("more", `Change ${name}`, () => objectiveMenu(context, objective));
  return mat(view, objective, { card: (unit) => gmCard(context, unit), tools, foot, props: zone });
}

function pile(context) {
  const { view } = context;
  const [cards, zone] = [pileOf(view), dropZone(context, null)];
  if (view.phase === "over") return h("p.cp-score", score(view));
  return h(
    "section.cp-pile",
    { "aria-label": "The pile", ...zone, "data-phase": view.phase },
    h(
      "header",
      h("h3", view.phase === "assigning" ? "Allies" : "Staying behind"),
      zone.class && h("button.small", "Back to the pile"),
      newAlly(context),
    ),
    h(
      ".cp-hand",
      cards.map((unit) => gmCard(context, unit)),
    ),
  );
}

function panel(context) {
  const { view, extra, ui, lookup } = context;
  const isAssigning = view.phase === "assigning";
  const outlook = isAssigning ? lookup("outlook") : {};
  const chosen = byName(view.roster, ui.chosen);
  const looking = byName(view.objectives, ui.looking);
  const revealed = looking?.result ? looking : lastRevealed(view);
  return [
    chosen && chosenCard(context, chosen),
    proposals(context),
    revealed && verdict(context, revealed),
    view.phase !== "over" &&
      h(
        "section.card.cp-odds",
        { key: "odds", "aria-label": "The odds" },
        h("p.eyebrow", icon("secret"), "The odds, for you alone"),
        teamOdds(extra),
        outlook.value && h(".cp-outlook", { class: { busy: outlook.busy } }, bestTeams(outlook.value)),
        bandKey(),
      ),
    isAssigning && [recruits(context, outlook.value), expectedAllies(context)],
    notes(view),
  ];
}

function notes(view) {
  const onFoes = ({ opposition }) =>
    opposition.filter((foe) => foe.notes).map((foe) => `${foe.name}: ${foe.notes}`);
  const all = [
    ...view.objectives.map((each) => [each.name, [each.notes, ...onFoes(each)].join("\n").trim()]),
    ["The battle", view.notes],
  ];
  return all.filter(([, text]) => text).map(([title, text]) => h(".gm-only", h("p.eyebrow", title), text));
}

/** A dialog outlives the draw that opened it, so it reads the latest context. */
function openTuner(ui) {
  const use = ({ thresholds }) => ui.context.send({ do: "set_thresholds", thresholds });
  openDialog("Tune the thresholds", () =>
    tuner(ui.context.lookup("tuning", { feel: ui.feel ?? "success likely" }), bindTo(ui, "feel"), use),
  );
}
