/** What a Moshpit adds to the GM's fight screen. */

import { digitsAreDamage, passOn } from "../../fight/damage.js";
import { drawRoundButton, showsFoes } from "../../fight/screen.js";
import { diceEntry } from "../../lib/dice.js";
import { h } from "../../lib/dom.js";
import { bindTo, field } from "../../lib/forms.js";
import { shortcut } from "../../lib/icons.js";
import { count, signed } from "../../lib/words.js";
import { setNumbers } from "./gm_forms.js";
import { inBrief } from "./odds.js";
import { drawHits, drawVoters, ENDINGS, kindOf, verdict } from "./parts.js";
import { drawGauges } from "./way.js";
/** @import { GmContext } from "../../lib/types.js" */

const MOST_OFFERED = 20;

/** What is in the box for the rounds. Text that is no number stays text, for the server to refuse. */
export const typedRounds = ({ rounds }) => (/^\s*\d+\s*$/.test(rounds) ? Number(rounds) : rounds);

/** @param {GmContext} context @param {object} fight */
export const digitsAreRounds = (context, fight) =>
  Boolean(context.view.encounter) && !(showsFoes(fight) && digitsAreDamage(context, fight));

/** @param {GmContext} context @param {object} fight @returns {import("../../fight/types.js").FightParts} */
export function fightParts(context, fight) {
  const { view } = context;
  const { encounter, tougher, party } = view;
  if (!encounter)
    return {
      eyebrow: `At the objective · ${verdict(view)}`,
      party,
      clock: [drawRoundButton(context, fight), drawFinalEndings(context, fight)],
    };
  const { roll, row } = encounter;
  // The gauges and the next rows follow from the rounds that are counted, and would belie any that are typed.
  const isCounted = (typedRounds(context.ui) ?? encounter.round) === encounter.round;
  const source = [
    kindOf(encounter),
    row !== null && `row ${row}`,
    roll && `rolled ${roll.face} ${signed(roll.modifier)}`,
  ];
  return {
    eyebrow: source.filter(Boolean).join(" · "),
    party,
    digits: "the rounds that the fight took",
    clock: [
      tougher.length > 0 ? drawTougher(context) : !encounter.event && drawCounter(context, fight),
      !tougher.length && isCounted && drawGauges(view),
      view.late && h("p.banner.late", { role: "status" }, `The deadline, round ${view.deadline}, is missed.`),
      drawHits(view),
    ],
    details: [isCounted && drawReach(view), encounter.dice.length > 0 && !fight.fixed && drawOwnDice(context)],
  };
}

const drawFinalEndings = ({ send }, { success, failure, offer }) =>
  h(
    ".row.end",
    offer?.result !== "success" && h("button.good", { onclick: () => send(success.command) }, "They win"),
    offer?.result !== "failure" && h("button", { onclick: () => send(failure.command) }, "They lose"),
  );

/** The rows that the next roll can reach. */
function drawReach({ reach, encounter }) {
  return (
    reach.length > 0 &&
    encounter.leaves > 0 &&
    h(
      ".reach",
      h("p.eyebrow.secret", "Next, if it ends now"),
      reach.map(({ face, name }) => h("p", h("span.d4", face), h("span", name))),
    )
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

function drawCounter(context, fight) {
  const { encounter, stray_die: die } = context.view;
  const command = { do: "next_round" };
  return h(
    ".counter",
    drawRoundButton(context, fight, `Round ${typedRounds(context.ui) ?? encounter.round}`),
    die &&
      h(
        ".row.spread",
        h("small", `Or with your own die: stray fire on ${die.hits > 1 ? `1–${die.hits}` : "a 1"}`),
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

/** @param {GmContext} context @param {object} fight */
export function drawEndings(context, fight) {
  const { view, ui, send } = context;
  // Once any round is counted, or on its way, the server knows best how many there were.
  const usual = () => (view.encounter.round > 1 || ui.isCounting ? undefined : 1);
  const end = (how) => send({ do: "end_encounter", how, rounds: typedRounds(ui) ?? usual() });
  const ending = ([how, words]) =>
    h(
      "button.large",
      { class: { good: how === "defeated" }, onclick: () => end(how), ...shortcut(words[0]) },
      words,
    );
  return h(
    ".fight-endings.endings",
    { class: { lit: digitsAreRounds(context, fight) } },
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
  event.target.blur();
  passOn(event);
}

function drawTougher({ view, send, lookup }) {
  const { value, busy } = lookup("forecast");
  const forecast = busy ? null : value;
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
    forecast?.now && h("small", `If they keep it: ${inBrief(forecast.now)}`),
    drawVoters(view.encounter.preferred_by),
    h("p.eyebrow", "Or something worse, to get through sooner"),
    shown.map(offer),
    more > 0 && h("small", `Under The way, tap a row of the table for any of the other ${count(more, "row")}.`),
  );
}
