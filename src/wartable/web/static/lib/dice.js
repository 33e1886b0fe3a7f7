/** Real dice: typing in their faces, or having them rolled. */

import { battleUrl } from "./addresses.js";
import { attempt } from "./api.js";
import { h } from "./dom.js";
import { icon, iconButton } from "./icons.js";
import { openMenu, toast } from "./overlays.js";
import { faceOf, mayGoOn, typedFor } from "./typed_dice.js";

/**
 * A box for each die, and a button that rolls instead. The focus moves on as soon as a face can be nothing
 * else, and the last one sends the command.
 * @param {object} context a screen's
 * @param {object} roll
 * @param {number[]} roll.sizes the number of faces on each die
 * @param {object} roll.command sent as it is to roll, and with `dice` when they are typed
 * @param {string[]} [roll.alsoFor] the verbs of other commands that take the same dice
 * @param {string[]} [roll.labels] what each die is for
 * @param {string} [roll.ask] what to tell a player who is asked to roll; it goes to their phone, so no secrets
 * @param {string | null} [roll.button] `null` for none, where the page's main button already rolls
 * @param {string} [roll.buttonWhenTyped] its words while a face is typed
 */
export function diceEntry(context, { sizes, command, alsoFor = [], labels = [], ask, button = "Roll", buttonWhenTyped }) {
  const roll = typedFor({ command, alsoFor, sizes, labels });
  const words = (roll.texts.some(Boolean) && buttonWhenTyped) || button;
  const box = (size, index) =>
    h("input.face", {
      inputmode: "numeric",
      enterkeyhint: "next",
      autocomplete: "off",
      placeholder: `d${size}`,
      value: roll.texts[index],
      "aria-label": labels[index] ? `${labels[index]}, d${size}` : `d${size}`,
      "aria-invalid": roll.texts[index] !== "" && !faceOf(roll.texts[index], size),
      onfocus: ({ target }) => target.select(),
      oninput: ({ target }) => typed(target, index, /[\s,.]$/.test(target.value)),
      onkeydown: (event) => {
        if (event.key === "Enter") event.preventDefault(), typed(event.target, index, true);
        if (event.key === "Escape") event.target.value = "", roll.clear();
      },
    });

  async function typed(input, index, isFinal) {
    const boxes = [...input.parentElement.querySelectorAll("input")];
    const text = (input.value = input.value.replace(/[\s,.]+$/, ""));
    roll.type(index, text);
    if (text === "" || (!isFinal && mayGoOn(text, sizes[index]))) return;
    if (!faceOf(text, sizes[index])) return input.select(), toast(`A d${sizes[index]} has no ${text}.`, "refusal");
    if (roll.lacking >= 0) return boxes[roll.lacking].focus();
    // The next roll can be typed while this one is on its way.
    const every = [...document.querySelectorAll("input.face")];
    const next = every[every.indexOf(boxes.at(-1)) + 1] ?? boxes[0];
    next.focus();
    await context.send(command);
    requestAnimationFrame(() => {
      if (boxes[0].isConnected && document.activeElement === next && !next.value) boxes[0].focus();
    });
  }

  return h(
    ".dice-entry",
    { key: roll.key, "data-roll": roll.key },
    sizes.map(box),
    button && h("button", { type: "button", onclick: () => context.send(command) }, icon("dice"), words),
    ask && askButton(context, { text: ask, labels, command }),
  );
}

function askButton({ id, table }, roll) {
  const asked = table.asks.find((each) => JSON.stringify(each.command) === JSON.stringify(roll.command));
  const hand = (label, seat) => ({ label, run: () => attempt("POST", `${battleUrl(id)}/asks`, { seat, ...roll }) });
  const entries = [...table.seated.map((seat) => hand(seat, seat)), asked && hand("I will", null)];
  return [
    table.seated.length > 0 && iconButton("phone", "Ask a player to roll", () => openMenu("Who rolls?", entries)),
    asked && h("small", `${asked.seat} is rolling…`),
  ];
}

/** A face that came up. @param {number | string} face @param {object} [props] */
export const dieFace = (face, props = {}) => h("span.die-face", props, face);
