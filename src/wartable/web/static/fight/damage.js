// @ts-check
/** Choosing foes, and the bar under them in which their damage is typed. */

import { diceEntry, dieFace } from "../lib/dice.js";
import { h, redraw } from "../lib/dom.js";
import { shortcut } from "../lib/icons.js";
import { toast } from "../lib/overlays.js";
import { count } from "../lib/words.js";
import { changeFoe } from "./forms.js";
import { chosenFoes, kindsOf, stateOf } from "./state.js";

/** @import { AttackView, BlowView, GmFightView } from "wartable/shared" */
/** @import { Command, FightContext } from "./types.js" */

const BOX = "damage";

/** Whether digits are damage: from when a foe is chosen or hurt. @param {FightContext} context @param {GmFightView} fight */
export const digitsAreDamage = (context, fight) =>
  stateOf(context).chosen.length > 0 || fight.foes.some(({ health }) => health !== "unhurt");

export const focusDamage = () => document.getElementById(BOX)?.focus();

/**
 * Send what is typed, if anything is. A sum such as `7+5` will do.
 * @param {FightContext} context
 * @param {1 | -1} [sign] -1 heals
 * @returns {boolean} false if it was refused
 */
export function useTyped(context, sign = 1) {
  const state = stateOf(context);
  const { typed, chosen: who } = state;
  if (!typed.trim()) return true;
  if (!/^\s*\d{1,7}(\s*\+\s*\d{1,7})*\s*$/.test(typed)) {
    toast(`“${typed}” is not damage. Type a number such as 7 or 7+5, then Hurt or Heal.`, "refusal");
    focusDamage();
    return false;
  }
  const by = sign * typed.split("+").reduce((sum, part) => sum + Number(part), 0);
  state.typed = "";
  state.isChoosingSeveral = false;
  // A group is let go, so that the next number cannot reach them all by mistake.
  if (who.length > 1) state.chosen = [];
  context.send({ do: "hurt", who, by }).then((isSent) => {
    if (!isSent && !state.typed) Object.assign(state, { typed, chosen: who });
    redraw();
  });
  return true;
}

/**
 * For a system's `withTyped`: damage that is typed is dealt before any command that goes on from it.
 * @param {FightContext} context
 * @param {{do: string}} command
 * @returns {boolean} whether the command may go
 */
export const dealDamageBefore = (context, command) =>
  ["hurt", "undo", "redo", "rewind", "take_up"].includes(command.do) || useTyped(context);

/** A number typed for the last foe is dealt to it first. @param {FightContext} context @param {string} name */
export function chooseFoe(context, name) {
  const state = stateOf(context);
  state.rolling = null;
  const others = state.chosen.filter((each) => each !== name);
  if (!state.isChoosingSeveral) {
    if (!others.length || useTyped(context)) state.chosen = [name];
  } else if (others.length === state.chosen.length) state.chosen = [...others, name];
  else if (others.length) state.chosen = others;
  redraw();
  queueMicrotask(focusDamage);
}

/** Choose the next foe who is up, or the one before. @param {FightContext} context @param {GmFightView} fight @param {1 | -1} way */
export function chooseNextFoe(context, fight, way) {
  const last = stateOf(context).chosen.at(-1);
  const foes = kindsOf(fight)
    .flat()
    .filter(({ name, down, waiting }) => name === last || !(down || waiting));
  const at = foes.findIndex(({ name }) => name === last);
  const next = foes.at(at < 0 ? Math.min(way, 0) : (at + way) % foes.length);
  if (next) chooseFoe(context, next.name);
  queueMicrotask(() => document.querySelector(".foe-tile.chosen")?.scrollIntoView({ block: "nearest" }));
}

/** @param {FightContext} context */
export function chooseNobody(context) {
  Object.assign(stateOf(context), { chosen: [], typed: "", isChoosingSeveral: false, rolling: null });
}

/** Roll an attack, or ask for its dice. @param {FightContext} context @param {string} who @param {AttackView} attack */
export function makeAttack(context, who, { name: attack, sizes }) {
  const state = stateOf(context);
  if (!state.hasOwnDice) context.send({ do: "attack", who, attack });
  else if (useTyped(context)) {
    state.rolling = { who, attack, sizes };
    redraw();
    queueMicrotask(() => /** @type {?HTMLElement} */ (document.querySelector(".damage-bar .face"))?.focus());
  }
}

/** @param {FightContext} context @param {{who: string, attack: string, sizes: number[]}} rolling */
function drawAttackDice(context, { who, attack, sizes }) {
  const command = { do: "attack", who, attack };
  return [
    h("label", `${who}, ${attack}`),
    diceEntry(context, { sizes, command, labels: sizes.map(() => attack) }),
  ];
}

/** Let a key that was pressed in a box do what it does outside one. @param {KeyboardEvent} event */
export function passOn(event) {
  event.preventDefault();
  document.body.dispatchEvent(new KeyboardEvent("keydown", event));
}

/** @param {FightContext} context @param {GmFightView} fight @param {string} [otherDigits] */
export function drawDamageBar(context, fight, otherDigits) {
  const { chosen, rolling } = stateOf(context);
  const hint = [
    "Tap a foe, and type its damage.",
    otherDigits && !digitsAreDamage(context, fight) && ` Until then, digits are ${otherDigits}.`,
  ];
  return h(
    ".damage-bar",
    { role: "group", "aria-label": "The chosen foe" },
    rolling
      ? drawAttackDice(context, rolling)
      : chosen.length
        ? drawChosen(context, fight)
        : h("p.muted", hint),
    h(".last-blow", { role: "status" }, fight.last_blow && drawBlow(fight.last_blow)),
  );
}

/** @param {FightContext} context @param {GmFightView} fight */
function drawChosen(context, fight) {
  const [state, foes] = [stateOf(context), chosenFoes(context, fight)];
  const [foe] = foes;
  const whom = foes.length > 1 ? count(foes.length, "foe") : foe.name;
  /** @param {string} label @param {string} key @param {() => unknown} run @param {object} [props] */
  const button = (label, key, run, props) => h("button", { onclick: run, ...shortcut(key), ...props }, label);
  /** @param {1 | -1} sign */
  const deal = (sign) => {
    if (state.typed.trim()) useTyped(context, sign);
    else toast(`Type how much first, in the box beside ${whom}.`, "refusal");
    focusDamage();
  };
  /** @param {Command} command */
  const send = (command) => context.send({ ...command, who: state.chosen });
  const several = () => {
    state.isChoosingSeveral = !state.isChoosingSeveral;
    focusDamage();
  };
  /** Once a number is begun, letters stay in the box: the d of `2d6` must not end the fight. @param {KeyboardEvent} event */
  const onkeydown = (event) => {
    const { key, ctrlKey, metaKey } = event;
    const isShortcut = ctrlKey || metaKey ? /^[zy]$/i.test(key) : /^([^\d\s+-]|Arrow.*)$/.test(key);
    if (key === "Enter") deal(1);
    else if (state.typed ? /^(h|Escape|ArrowUp|ArrowDown)$/i.test(key) : isShortcut || key === "Escape")
      passOn(event);
  };
  return [
    h("label", { for: BOX }, whom),
    h("input", {
      id: BOX,
      inputmode: "numeric",
      autocomplete: "off",
      placeholder: foe.boxes ? "boxes" : "damage",
      "aria-label": `Damage to ${whom}`,
      value: state.typed,
      /** @param {{target: HTMLInputElement}} event */
      oninput: ({ target }) => {
        state.typed = target.value;
      },
      onkeydown,
    }),
    h("button.primary", { onclick: () => deal(1), title: "Key: Enter" }, "Hurt"),
    button("Heal", "H", () => deal(-1)),
    button("Down", "X", () => send({ do: "down" }), { disabled: foes.every(({ down }) => down) }),
    foes.length > 1
      ? button("Take out", "K", () => send({ do: "remove_foe" }))
      : button("Tag…", "K", () => changeFoe(context, fight, foe)),
    button("Several", "Z", several, { "aria-pressed": state.isChoosingSeveral }),
  ];
}

/** @param {BlowView} blow */
function drawBlow(blow) {
  const { who, attack, face, total, damage, damage_faces: faces } = blow;
  return h(
    "div",
    { key: JSON.stringify(blow), title: `Damage dice: ${faces.join(", ")}` },
    face !== null && dieFace(face, { class: { best: face === 20, worst: face === 1 } }),
    h(
      "p",
      h("small", `${who}, ${attack}`),
      total !== null && [h("b", total), " to hit, "],
      h("b", damage),
      " damage",
    ),
  );
}
