// @ts-check
/** The faces that are typed into dice boxes and not yet sent. Each is used, or refused aloud. */

import { toast } from "./overlays.js";
import { listing } from "./words.js";

/**
 * @typedef {{do: string} & Record<string, unknown>} Command
 * @typedef {{command: Command, alsoFor: string[], sizes: number[], labels: string[]}} Wanted
 */

/** These leave the present moment, so they are no reason to roll in it. */
const LEAVING = ["undo", "redo", "rewind", "take_up"];

/** @type {Map<string, TypedRoll>} */
const waiting = new Map();

class TypedRoll {
  /** @param {Wanted} wanted @param {string} key */
  constructor(wanted, key) {
    this.wanted = wanted;
    this.key = key;
    this.texts = wanted.sizes.map(() => "");
  }

  /** @param {number} index @param {string} text */
  type(index, text) {
    this.texts[index] = text;
    if (this.texts.some(Boolean)) waiting.set(this.key, this);
    else waiting.delete(this.key);
  }

  clear() {
    for (const index of this.texts.keys()) this.type(index, "");
  }

  get faces() {
    return this.wanted.sizes.map((size, index) => faceOf(this.texts[index], size));
  }

  /** The first die that has no face yet, or -1. */
  get lacking() {
    return this.faces.indexOf(null);
  }

  get element() {
    return document.querySelector(`[data-roll="${CSS.escape(this.key)}"]`);
  }

  get inWords() {
    const whose = this.wanted.labels.length ? ` for ${listing(this.wanted.labels)}` : "";
    return `the ${listing(this.texts.filter(Boolean))} typed${whose}`;
  }

  /** Whether a command would roll these very dice. @param {Command} command */
  isRolledBy(command) {
    const { do: verb, ...fields } = this.wanted.command;
    const isSameRoll = Object.entries(fields).every(([name, value]) => isSame(command[name], value));
    return [verb, ...this.wanted.alsoFor].includes(command.do) && isSameRoll && !command.dice;
  }

  refuse() {
    const [size, text] = [this.wanted.sizes[this.lacking], this.texts[this.lacking]];
    const fault = text ? `A d${size} has no ${text}. Mend` : `Type the d${size} too, or clear`;
    toast(`${fault} ${this.inWords}.`, "refusal");
    this.element?.querySelectorAll("input")[this.lacking].focus();
  }
}

/** @param {unknown} one @param {unknown} other */
const isSame = (one, other) => JSON.stringify(one) === JSON.stringify(other);

/** What has been typed for a roll. It outlasts a redraw. @param {Wanted} wanted */
export function typedFor(wanted) {
  const key = JSON.stringify([wanted.command, wanted.sizes]);
  return waiting.get(key) ?? new TypedRoll(wanted, key);
}

/**
 * The face that somebody means, if the die has it. 0 on a d10 is 10, and 00 on a d100 is 100.
 * @param {string} text
 * @param {number} size
 */
export function faceOf(text, size) {
  const face = `1${text.trim()}` === String(size) && Number(text) === 0 ? size : Number(text);
  return /^\d+$/.test(text.trim()) && face >= 1 && face <= size ? face : null;
}

/** Whether another digit could make another face of it. @param {string} text @param {number} size */
export const mayGoOn = (text, size) =>
  text.length < String(size).length && Number(text) * 10 <= size && !(size === 10 && text === "0");

/**
 * Send a command, after every roll that is typed in full. A roll that is typed in part stops a command that
 * would roll it.
 * @param {Command} command
 * @param {() => Command | undefined} wayOn the command of the big button, as it is now
 * @param {(command: Command, sizes?: number[]) => Promise<boolean>} send
 * @returns {Promise<boolean>} whether it was accepted
 */
export async function sendWithTypedDice(command, wayOn, send) {
  const rolls = LEAVING.includes(command.do) ? [] : [...waiting.values()].filter((roll) => roll.element);
  const own = rolls.find((roll) => roll.isRolledBy(command));
  const goesOn = isSame(command, wayOn());
  const unfinished = rolls.find((roll) => roll.lacking >= 0 && (roll === own || (goesOn && !own)));
  if (unfinished) {
    unfinished.refuse();
    return false;
  }
  /** @param {TypedRoll} roll @param {Command} rolling */
  const use = async (roll, rolling) => {
    const [texts, dice] = [[...roll.texts], roll.faces];
    roll.clear();
    if (await send({ ...rolling, dice }, roll.wanted.sizes)) return true;
    if (roll.element && !waiting.has(roll.key)) for (const [at, text] of texts.entries()) roll.type(at, text);
    return false;
  };
  const others = rolls.filter((roll) => roll !== own && roll.lacking < 0);
  const sent = others.map((roll) => use(roll, roll.wanted.command));
  if (own) return (await Promise.all([...sent, use(own, command)])).every(Boolean);
  if (!others.length) return send(command);
  if (!(await Promise.all(sent)).every(Boolean)) return false;
  return (goesOn && !isSame(command, wayOn())) || send(command);
}

/** Once a new view is drawn: say what was typed for a roll that it no longer has. */
export function dropLapsedDice() {
  for (const roll of waiting.values()) {
    if (roll.element) continue;
    toast(`That roll has changed, so ${roll.inWords} was not used.`, "warning");
    roll.clear();
  }
}
