/** The GM's screen for a Moshpit. */

import { dealDamageBefore } from "../../fight/damage.js";
import { drawFights, FIGHT_KEYS, onFightKey } from "../../fight/screen.js";
import { shownFight } from "../../fight/state.js";
import { h } from "../../lib/dom.js";
import { icon, shortcut } from "../../lib/icons.js";
import { toast } from "../../lib/overlays.js";
import { digitsAreRounds, drawEndings, fightParts, typedRounds } from "./fight.js";
import * as forms from "./gm_forms.js";
import { drawPanel } from "./gm_panel.js";
import { drawBetween, drawEnd, drawOpening } from "./moments.js";
import { drawHits } from "./parts.js";
import { drawGauges, drawTrack } from "./way.js";
/** @import { GmContext, View } from "../../lib/types.js" */

const MOMENTS = {
  opening: drawOpening,
  between: drawBetween,
  through: drawEnd,
  over: drawEnd,
};

/** @param {GmContext} context */
export function draw(context) {
  keepRoundsOverReload(context);
  const tabs = {
    label: "The way and the odds",
    battle: () => drawWay(context),
    parts: (fight) => fightParts(context, fight),
  };
  return h(".moshpit.moshpit-gm", drawFights(context, tabs));
}

function keepRoundsOverReload({ id, view, ui }) {
  const [moment, kept] = [`${id} ${view.step}`, JSON.parse(sessionStorage.getItem("typed rounds"))];
  if (!("rounds" in ui)) ui.rounds = kept?.moment === moment ? kept.rounds : undefined;
  sessionStorage.setItem("typed rounds", JSON.stringify({ moment, rounds: ui.rounds }));
}

function drawWay(context) {
  const { view } = context;
  const forecast = context.lookup("forecast");
  const reasons = {
    left:
      view.count_reason &&
      `${view.encounters_left === null ? "If it ends now," : "At first"} ${view.count_reason}`,
    roll: view.modifier_reason && `${view.encounter ? "If it ends now, " : ""}${view.modifier_reason}`,
  };
  return h(
    ".split",
    h(
      ".pane",
      h("header.objective", icon("flag"), h("h2", view.objective)),
      h(".card.way", drawTrack(view, innerWidth < 820 ? 5 : 10), drawGauges(view, reasons)),
      view.late &&
        !view.reached &&
        h(
          "p.banner.late",
          { role: "status" },
          icon("warning"),
          `The deadline, round ${view.deadline}, is missed. What follows is up to you.`,
        ),
      drawHits(view),
      MOMENTS[view.phase]?.(context, forecast.busy ? null : forecast.value),
    ),
    drawPanel(context, forecast),
  );
}

/** Typed rounds stay until their fight is over, or they are counted. @param {GmContext} context @param {View} before */
export function changed({ view, ui }, before) {
  ui.isCounting = false;
  const fight = ({ encounter, track, earlier_objectives: earlier }) =>
    encounter && !encounter.event && `${earlier.length} ${track.length}`;
  const isCounted = ({ encounter }) => encounter?.round === typedRounds(ui) + 1;
  if (fight(view) !== fight(before) || (isCounted(view) && !isCounted(before))) ui.rounds = undefined;
}

/** @param {GmContext} context @param {object} command */
export function withTyped(context, command) {
  const endsRound = command.do === "next_turn" && context.view.fights[0].order.filter(({ done }) => !done).length < 2;
  if (endsRound && context.ui.rounds) command = { do: "next_round" };
  if (command.do === "next_round") context.ui.isCounting = true;
  const takesRounds = ["next_round", "call"].includes(command.do);
  return dealDamageBefore(context, command) && (takesRounds ? { ...command, rounds: typedRounds(context.ui) } : command);
}

/** @param {GmContext} context */
export function actions(context) {
  const { phase, encounter, fights, outcome } = context.view;
  return [
    outcome?.through &&
      !outcome.in_time &&
      !outcome.dead &&
      h("button", { onclick: () => context.send({ do: "waive_deadline" }) }, icon("edit"), "Count it as in time"),
    encounter && !encounter.event && drawEndings(context, fights[0]),
    !["through", "over"].includes(phase) &&
      h("button", { onclick: () => forms.adjust(context), ...shortcut("O") }, icon("edit"), "Overrule"),
    phase === "through" &&
      h("button", { onclick: () => forms.newObjective(context), ...shortcut("G") }, icon("flag"), "Press on"),
  ];
}

/** @param {GmContext} context */
export function menu(context) {
  const { view, send } = context;
  const isUnderWay = !["through", "over"].includes(view.phase);
  return [
    view.encounter && {
      label: "End the encounter, in full",
      hint: "With your own ransom or stray-fire die.",
      run: () => forms.endInFull(context, typedRounds(context.ui)),
    },
    isUnderWay &&
      view.encounters_left !== null && { label: "Make up an encounter", run: () => forms.makeUp(context) },
    { label: "Add a prisoner", run: () => forms.editPrisoner(context) },
    isUnderWay && { label: "House rules", run: () => forms.houseRules(context) },
    view.phase !== "over" && { label: "The party has fallen", run: () => send({ do: "call", dead: true }) },
    isUnderWay && { label: "Call the battle", run: () => send({ do: "call" }) },
  ];
}

export const keys = {
  "1 to 9": "That opener, or that face of the d4. In a fight, the rounds that it took, until a foe is chosen or hurt.",
  W: "Go to the next tougher row. Enter takes it.",
  R: "A round more",
  "D, E, T, C, F": "Defeated, evaded, talked past, captured, fell back",
  G: "Go for another objective",
  O: "Overrule",
  Esc: "Forget what is typed",
  ...FIGHT_KEYS,
};

/** @param {GmContext} context @param {string} key */
export function onKey(context, key) {
  const { view, ui } = context;
  const fight = shownFight(context);
  const isForRounds = /^(\d|escape|backspace)$/.test(key) && (!fight || digitsAreRounds(context, fight));
  if (fight && !isForRounds && key !== "w") return onFightKey(context, fight, key);
  if (!view.encounter) return false;
  if (key === "escape" || key === "backspace") ui.rounds = undefined;
  else if (key === "w") {
    const offers = [...document.querySelectorAll(".offer")];
    offers[(offers.indexOf(document.activeElement) + 1) % offers.length]?.focus();
  } else if (!/^\d$/.test(key)) return false;
  else if (view.encounter.event) toast("An event always takes one round.", "refusal");
  else {
    // The key goes on into the box, in place of what was there.
    const box = document.getElementById("rounds");
    box.focus();
    box.select();
    return false;
  }
  return true;
}
