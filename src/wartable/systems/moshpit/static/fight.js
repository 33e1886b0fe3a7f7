/** The GM's card for the encounter that is being fought. */

import { diceEntry } from "../../lib/dice.js";
import { h } from "../../lib/dom.js";
import { bindTo, field } from "../../lib/forms.js";
import { shortcut } from "../../lib/icons.js";
import { count, signed } from "../../lib/words.js";
import { setNumbers } from "./gm_forms.js";
import { inBrief } from "./odds.js";
import { drawVoters, ENDINGS, kindOf } from "./parts.js";
/** @import { GmContext } from "../../lib/types.js" */

const MOST_OFFERED = 20;

/** What is in the box for the rounds. Text that is no number stays text, for the server to refuse. */
export const typedRounds = ({ rounds }) => (/^\s*\d+\s*$/.test(rounds) ? Number(rounds) : rounds);

/** @param {GmContext} context @param {?object} forecast */
export function drawFight(context, forecast) {
  const { encounter, tougher } = context.view;
  const { roll, row } = encounter;
  const source = [
    kindOf(encounter),
    row !== null && `row ${row}`,
    roll && `rolled ${roll.face} ${signed(roll.modifier)}`,
  ];
  return h(
    "section.card.fight",
    { class: { choosing: tougher.length > 0 }, "aria-label": "The encounter" },
    h(
      ".foe",
      { key: encounter.name },
      h("p.eyebrow", source.filter(Boolean).join(" · ")),
      h("h2", encounter.text),
      drawVoters(encounter.preferred_by),
      encounter.read_aloud && h("p.read-aloud", encounter.read_aloud),
      encounter.notes && h("p.gm-only", encounter.notes),
      encounter.dice.length > 0 && drawOwnDice(context),
      tougher.length > 0 && forecast?.now && h("small", `If they keep it: ${inBrief(forecast.now)}`),
    ),
    tougher.length > 0 ? drawTougher(context, forecast) : !encounter.event && drawCounter(context),
    !encounter.event && drawEndings(context),
  );
}

function drawOwnDice(context) {
  const { dice } = context.view.encounter;
  const sizes = dice.flatMap((each) => each.sizes);
  const written = dice.map((each) => each.written).join(", ");
  // The focus stays in no dice box, where the next digits, meant as rounds, would be taken for a face.
  const send = (command) => (document.activeElement.blur(), context.send(command));
  return h(
    ".row.own-dice",
    h("small", `Your own dice for ${written}`),
    sizes.length <= 6 &&
      diceEntry({ ...context, send }, { sizes, command: { do: "set_numbers" }, button: null }),
    sizes.length > 1 && h("button.small", { onclick: () => setNumbers(context) }, "Type the total"),
  );
}

function drawCounter(context) {
  const { encounter, stray_die: die } = context.view;
  const command = { do: "next_round" };
  return h(
    ".counter",
    h(
      "button.primary.plus-one",
      { onclick: () => context.send(command), ...shortcut("R") },
      h("span", `This is round ${typedRounds(context.ui) ?? encounter.round}`),
      h("b", "+1 round"),
    ),
    die &&
      h(
        ".row.spread",
        h("small", `Or end it with your own die: stray fire on ${die.hits > 1 ? `1–${die.hits}` : "a 1"}`),
        diceEntry(context, {
          sizes: [die.sides],
          labels: ["Stray fire"],
          command,
          alsoFor: ["end_encounter"],
          button: null,
        }),
      ),
  );
}

function drawEndings({ view, ui, send }) {
  const end = (how) => send({ do: "end_encounter", how, rounds: typedRounds(ui) ?? view.encounter.round });
  const ending = ([how, words]) =>
    h(
      "button.large",
      { class: { good: how === "defeated" }, onclick: () => end(how), ...shortcut(words[0]) },
      words,
    );
  return h(
    ".endings",
    field("Rounds it took", bindTo(ui, "rounds"), {
      id: "rounds",
      inputmode: "numeric",
      fallback: view.encounter.round,
      onkeydown: passOnShortcut,
    }),
    Object.entries(ENDINGS).map(ending),
  );
}

/** The box takes the digits, and a letter still presses its button. */
function passOnShortcut(event) {
  if (event.ctrlKey || event.metaKey || !/^([a-z?]|Escape)$/i.test(event.key)) return;
  event.preventDefault();
  event.target.blur();
  document.body.dispatchEvent(new KeyboardEvent("keydown", event));
}

function drawTougher({ view, send }, forecast) {
  const offer = ({ row, name, alias, clears, preferred_by: voters }) =>
    h(
      "button.menu-item.offer",
      { key: row, onclick: () => send({ do: "take_tougher", row }) },
      h("span.row.spread", h("strong", `${row}. ${name}`), h("span.tag.gold", `worth ${clears}`)),
      h("small", `“${alias}”`, forecast?.tougher?.[row] && ` · ${inBrief(forecast.tougher[row])}`),
      drawVoters(voters),
    );
  const shown = view.tougher.filter((each, index) => index < MOST_OFFERED || each.preferred_by.length);
  const more = view.tougher.length - shown.length;
  return h(
    ".menu.tougher",
    h("p.eyebrow", "Or something worse, to get through sooner"),
    shown.map(offer),
    more > 0 && h("small", `Tap a row of the table for any of the other ${count(more, "row")}.`),
  );
}
