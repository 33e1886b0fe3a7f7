/** The GM's cards for the moments between fights. */

import { drawNotes } from "../../fight/notes.js";
import { diceEntry } from "../../lib/dice.js";
import { h } from "../../lib/dom.js";
import { icon, shortcut } from "../../lib/icons.js";
import { secretNote } from "../../lib/secrets.js";
import { count, signed } from "../../lib/words.js";
import { newObjective } from "./gm_forms.js";
import { inBrief } from "./odds.js";
import { backdrop, drawVoters, verdict } from "./parts.js";
import { roadInWords } from "./rules.js";
/** @import { GmContext } from "../../lib/types.js" */

/** @param {GmContext} context @param {?object} forecast */
export function drawOpening(context, forecast) {
  const { view, send } = context;
  const card = ({ name, read_aloud: readAloud, notes, road, preferred_by: voters }, index) =>
    h(
      "article.card.opener",
      { key: name },
      h("h3", name),
      readAloud && h("p.read-aloud", readAloud),
      drawNotes(notes),
      h(
        ".row.choose",
        road !== 0 && h("span.tag", roadInWords(road)),
        forecast?.openers?.[name] && h("small", inBrief(forecast.openers[name])),
        drawVoters(voters),
      ),
      h(
        "button.primary.large",
        {
          "aria-label": `Go in against ${name}`,
          onclick: () => send({ do: "open", opener: name }),
          ...(index < 9 && shortcut(`${index + 1}`)),
        },
        "They go this way",
      ),
    );
  return [h(".openers", view.openers.map(card)), view.track.length > 0 && h(".row", changeButton(context))];
}

const changeButton = (context) =>
  h("button", { onclick: () => newObjective(context), ...shortcut("G") }, icon("flag"), "Change objective");

/** @param {GmContext} context */
export function drawBetween(context) {
  const { view, send } = context;
  const roll = `d4${signed(view.next_modifier)}`;
  const face = ({ face, row, name }) =>
    h(
      "button.next-face",
      {
        key: face,
        "aria-label": `The d4 shows ${face}: ${name}`,
        onclick: () => send({ do: "roll", dice: [face] }),
        ...shortcut(`${face}`),
      },
      h("span.d4", face),
      h("strong", name),
      h("small", `row ${row}`),
    );
  const { cleared, rounds } = view.gives_up;
  return h(
    "section.card.between",
    h(
      ".row.spread",
      h(
        "div",
        h("h2", `What comes next? Roll ${roll}`),
        h("small", "Tap or type the face that came up, or have it rolled."),
      ),
      diceEntry(context, {
        sizes: [4],
        command: { do: "roll" },
        ask: "Roll a d4 for what comes next",
        button: null,
      }),
    ),
    h(".next-faces", view.reach.map(face)),
    h(
      ".row",
      changeButton(context),
      h(
        "small",
        `That gives up ${count(cleared, "cleared encounter")} and the ${count(rounds, "round")} spent, with only ${view.encounters_left} to go.`,
      ),
    ),
  );
}

/** @param {GmContext} context */
export function drawEnd({ view }) {
  const { rounds, prisoners, gone } = view.outcome;
  const tally = [
    count(rounds, "round"),
    prisoners.length > 0 && `${count(prisoners.length, "prisoner")} held`,
  ];
  return h(
    "section.card.ending",
    h(
      ".vista",
      { style: backdrop(view.backdrop) },
      h("h2", verdict(view)),
      h("p", tally.filter(Boolean).join(" · ")),
    ),
    view.reached
      ? secretNote("The final scene", view.final_scene)
      : secretNote("Without the party", view.without_the_party),
    gone.length > 0 && h("small", `Out of the story: ${gone.join("; ")}.`),
  );
}
