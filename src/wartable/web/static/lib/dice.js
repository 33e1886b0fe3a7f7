/** Real dice: typing in their faces, or having them rolled. */

import { attempt } from "./api.js";
import { h } from "./dom.js";
import { icon, iconButton } from "./icons.js";
import { openMenu, toast } from "./overlays.js";

/**
 * A box for each die, and a button that rolls instead. The focus moves on as soon as a face can be nothing
 * else, and the last one sends the command.
 * @param {object} context a screen's
 * @param {object} roll
 * @param {number[]} roll.sizes the number of faces on each die
 * @param {object} roll.command sent as it is to roll, and with `dice` when they are typed
 * @param {string[]} [roll.labels] what each die is for
 * @param {string} [roll.ask] what to tell a player who is asked to roll; it goes to their phone, so no secrets
 * @param {string | null} [roll.button] `null` for none, where the page's main button already rolls
 */
export function diceEntry(context, { sizes, command, labels = [], ask, button = "Roll" }) {
  const box = (size, index) =>
    h("input.face", {
      inputmode: "numeric",
      autocomplete: "off",
      placeholder: `d${size}`,
      "aria-label": labels[index] ? `${labels[index]}, d${size}` : `d${size}`,
      onfocus: ({ target }) => target.select(),
      oninput: ({ target }) => typed(target, index, false),
      onkeydown: (event) =>
        event.key === "Enter" && (event.preventDefault(), typed(event.target, index, true)),
    });

  async function typed(input, index, isFinal) {
    const boxes = [...input.parentElement.querySelectorAll("input")];
    const face = faceOf(input.value, sizes[index]);
    input.setAttribute("aria-invalid", input.value !== "" && !face);
    if (!face)
      return input.value && (input.select(), toast(`A d${sizes[index]} has no ${input.value}.`, "refusal"));
    if (!isFinal && face * 10 <= sizes[index] && !input.value.startsWith("0")) return;
    const dice = boxes.map((each, at) => faceOf(each.value, sizes[at]));
    if (dice.includes(null)) return boxes[dice.indexOf(null)].focus();
    const every = [...document.querySelectorAll("input.face")];
    const later = every.slice(every.indexOf(boxes.at(-1)) + 1);
    if (!(await context.send({ ...command, dice }))) return;
    for (const each of boxes) each.value = "";
    requestAnimationFrame(() => [boxes[0], ...later].find((each) => each.isConnected)?.focus());
  }

  return h(
    ".dice-entry",
    { key: JSON.stringify([command, sizes]) },
    sizes.map(box),
    button && h("button", { type: "button", onclick: () => context.send(command) }, icon("dice"), button),
    ask && askButton(context, { text: ask, sizes, labels, command: context.wrap?.(command) ?? command }),
  );
}

/** The face that somebody means, if the die has it. 0 on a d10 is 10, and 00 on a d100 is 100. */
function faceOf(text, size) {
  if (!/^\d+$/.test(text.trim())) return null;
  const face =
    Number(text) || (text.trim() === "0".repeat(String(size).length - 1) && /^10+$/.test(size) ? size : 0);
  return face >= 1 && face <= size ? face : null;
}

function askButton({ table }, roll) {
  const seats = (table.devices ?? []).map((device) => device.seat).filter(Boolean);
  const asked = table.asks?.find((each) => JSON.stringify(each.command) === JSON.stringify(roll.command));
  const entries = seats.map((seat) => ({
    label: seat,
    run: () => attempt("POST", "/app/asks", { seat, ...roll }),
  }));
  return [
    seats.length > 0 && iconButton("phone", "Ask a player to roll", () => openMenu("Who rolls?", entries)),
    asked && h("small", `${asked.seat} is rolling…`),
  ];
}

/** A face that came up. @param {number | string} face @param {object} [props] */
export const dieFace = (face, props = {}) => h("span.die-face", props, face);
