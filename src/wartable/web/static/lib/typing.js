// @ts-check
/**
 * Text that is typed into a field is used, or else stays there until it is mended. Meanwhile the field is
 * pending: no redraw clears it, its form cannot be sent, and an editor does not say that all is saved.
 *
 * @typedef {HTMLInputElement | HTMLTextAreaElement} Box
 */

import { pendingFields, redraw } from "./dom.js";
import { toast } from "./overlays.js";

/** For each field, the value that it had before the typing began. @type {WeakMap<Box, unknown>} */
const before = new WeakMap();

/** Why a field's text cannot be used, if any is refused. @returns {string | undefined} */
export const refusedText = () => [...pendingFields].map((box) => box.validationMessage).find(Boolean);

/** Use what is still being typed. Says whether all of it could be, and if not, shows why. */
export function finishTyping() {
  for (const box of [...pendingFields]) box.dispatchEvent(new Event("blur"));
  return [...pendingFields].every((box) => box.reportValidity());
}

/**
 * The handlers of a field that is typed in.
 * @param {{value: unknown, set: (value: any) => void}} binding
 * @param {object} options
 * @param {(text: string) => unknown} options.read the value that a text stands for
 * @param {(text: string) => string | false | undefined} options.refuse why a text cannot be used
 * @param {boolean} [options.whenDone] use the text only on Enter, Esc or leaving the field, not key by key
 */
export function typingHandlers({ value, set }, { read, refuse, whenDone }) {
  /** @param {Box} box */
  function use(box) {
    const reason = refuse(box.value) || "";
    box.setCustomValidity(reason);
    if (!reason) {
      pendingFields.delete(box);
      set(read(box.value));
      return;
    }
    pendingFields.add(box);
    // On the way to `2d6`, the 2 was used.
    if (!whenDone && before.has(box) && before.get(box) !== value) set(before.get(box));
  }

  /** @param {Box} box */
  function finish(box) {
    if (pendingFields.has(box) && !box.validity.customError) use(box);
    if (box.validity.customError) toast(box.validationMessage, "refusal");
    before.delete(box);
  }

  return {
    /** @param {{target: Box}} event */
    oninput({ target }) {
      if (!before.has(target)) before.set(target, value);
      if (!whenDone) return use(target);
      target.setCustomValidity("");
      pendingFields.add(target);
    },
    /** @param {{target: Box}} event */
    onblur: ({ target }) => finish(target),
    /** @param {{key: string, isComposing: boolean, target: Box}} event */
    onkeydown({ key, isComposing, target }) {
      if (isComposing) return;
      if (key === "Escape" && target.validity.customError) {
        target.setCustomValidity("");
        target.value = String(value ?? "");
        pendingFields.delete(target);
        redraw();
      } else if (key === "Escape" || (key === "Enter" && target instanceof HTMLInputElement)) finish(target);
    },
  };
}

/** The number that a text is, or else `NaN`. @param {string} text */
export function numberIn(text) {
  const plain = text.trim().replace("−", "-");
  return /^[-+]?(\d+\.?\d*|\.\d+)$/.test(plain) ? Number(plain) : Number.NaN;
}

/**
 * Why a text will not do for a number.
 * @param {string} label
 * @param {string} text
 * @param {{min?: number, max?: number, step?: number | "any", required?: boolean}} limits
 */
export function numberRefusal(label, text, { min = -Infinity, max = Infinity, step = 1, required }) {
  if (!text.trim()) return required && `${label}: type a number.`;
  const number = numberIn(text);
  if (!Number.isFinite(number)) return `${label}: “${text}” is not a number.`;
  if (Number.isInteger(step) && !Number.isInteger(number)) return `${label}: ${text} is not a whole number.`;
  if (number < min) return `${label}: ${text} is too low. The least is ${min}.`;
  return number > max && `${label}: ${text} is too high. The most is ${max}.`;
}

/**
 * Let the up and down keys change a number.
 * @param {KeyboardEvent & {target: HTMLInputElement}} event
 * @param {{min?: number, max?: number, step?: number | "any", fallback?: unknown}} limits
 */
export function stepByKey(event, { min = -Infinity, max = Infinity, step = 1, fallback }) {
  const direction = { ArrowUp: 1, ArrowDown: -1 }[event.key];
  if (!direction) return;
  const from = numberIn(event.target.value || String(fallback ?? "")) || 0;
  const to = Math.min(Math.max(from + direction * (step === "any" ? 1 : step), min), max);
  event.preventDefault();
  event.target.value = String(Number(to.toFixed(6)));
  event.target.dispatchEvent(new Event("input"));
}
