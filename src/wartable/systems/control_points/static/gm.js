/** The GM's table: cards moved by tap or by drag, with the odds beside them. */

import { diceEntry } from "../../lib/dice.js";
import { h } from "../../lib/dom.js";
import { bindTo, field } from "../../lib/forms.js";
import { iconButton, shortcut } from "../../lib/icons.js";
import { playOut } from "../../lib/nesting.js";
import { openDialog, toast } from "../../lib/overlays.js";
import { secretHeading, secretNote } from "../../lib/secrets.js";
import { byName } from "../../lib/words.js";
import { announcedDie, lastRevealed, mat, mats, score } from "./board.js";
import { pileOf } from "./cards.js";
import { chosenCard, expectedAllies, newAlly, proposals, recruits } from "./gathering.js";
import { dropZone, gmCard, pickUpNext } from "./hand.js";
import { bandKey, bandMeter, bestTeams, teamOdds } from "./odds.js";
import { addObjective, announce, objectiveMenu } from "./revisions.js";
import { tuner } from "./tuner.js";
import { verdict } from "./verdict.js";
/** @import { GmContext, View } from "../../lib/types.js" */

export const keys = {
  A: "Add an ally. Esc leaves the box.",
  U: "Pick up the next card",
  "1 to 9": "Send it to that objective",
  0: "Send it back to the pile",
  "+, -": "1 CP more, 1 CP less",
  W: "The first recruit is won over",
  D: "Type dice",
  P: "Another prompt",
  T: "Tell them the setback",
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
      mats(view, 5, (objective, index) => gmMat(context, objective, index + 1)),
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

/** @param {GmContext} context @param {object} command */
export function withTyped({ ui }, command) {
  if (command.do !== "lock" || !ui.newAlly?.trim()) return command;
  toast(`“${ui.newAlly}” is not an ally yet. Give them their CP, or empty the box.`, "refusal");
  document.getElementById("new-ally").focus();
  return null;
}

/** @param {GmContext} context @param {string} key */
export function onKey(context, key) {
  const { ui } = context;
  if (key === "escape") ui.chosen = null;
  else if (key === "u") pickUpNext(context);
  else if (key === "a") document.getElementById("new-ally")?.focus();
  else if (key === "d") document.querySelector("input.face")?.focus();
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

function gmMat(context, objective, number) {
  const { view, extra, ui } = context;
  const { name, die, result } = objective;
  const zone = result ? { onclick: () => (ui.looking = name) } : dropZone(context, name);
  const roll = { do: "roll", objective: name };
  const foot = [
    !result && bandMeter(extra.p_band[name], objective.team.length > 0),
    // Its click reaches the mat. It is here for the keyboard.
    zone.class &&
      !ui.dragged &&
      h(
        "button.cp-here",
        { "aria-label": `Send to ${name}`, ...(number <= 9 && shortcut(`${number}`)) },
        zone.class === "open" ? ["Send here", number <= 9 && h("kbd", number)] : "Not allowed",
      ),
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
      zone.class && h("button.small", shortcut("0"), "Back to the pile"),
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
  const hasTeams = view.roster.some(({ team }) => team);
  const chosen = byName(view.roster, ui.chosen);
  const looking = byName(view.objectives, ui.looking);
  const revealed = looking?.result ? looking : lastRevealed(view);
  return [
    chosen && chosenCard(context, chosen),
    proposals(context),
    isAssigning && ui.newAlly && expectedAllies(context),
    revealed && verdict(context, revealed),
    view.phase !== "over" &&
      h(
        "section.card.cp-odds",
        { key: "odds", "aria-label": "The odds" },
        secretHeading("The odds from here"),
        hasTeams ? teamOdds(extra) : h("p.muted", "They show here as the teams are made."),
        outlook.value &&
          view.roster.length > 0 &&
          h(".cp-outlook", { class: { busy: outlook.busy } }, bestTeams(outlook.value)),
        hasTeams && bandKey(),
      ),
    isAssigning && [recruits(context, outlook.value), !ui.newAlly && expectedAllies(context, () => openTuner(ui, true))],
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
  return all.map((each) => secretNote(...each));
}

/** A dialog outlives the draw that opened it, so it reads the latest context. */
function openTuner(ui, tableOnly = false) {
  const use = ({ thresholds }) => ui.context.send({ do: "set_thresholds", thresholds });
  const asked = { table_only: tableOnly };
  ui.feel ??= ui.context.view.feel;
  openDialog("Tune the thresholds", () => [
    ui.context.view.expected_roster.length > 0 &&
      field("Count only the allies who are on the table", bindTo(asked, "table_only"), { kind: "check" }),
    tuner(
      ui.context.lookup("tuning", { ...asked, feel: ui.feel ?? "success likely" }),
      ui.context.view,
      bindTo(ui, "feel"),
      use,
    ),
  ]);
}
