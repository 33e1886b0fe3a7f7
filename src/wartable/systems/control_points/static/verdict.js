/** A revealed objective as the GM has it: the margin, the last word, and something to tell. */

import { h } from "../../lib/dom.js";
import { field, openForm, segmented } from "../../lib/forms.js";
import { shortcut } from "../../lib/icons.js";
import { commandLimits } from "../../lib/limits.js";
import { openMenu } from "../../lib/overlays.js";
import { labelled } from "../../lib/words.js";
import { workings } from "./board.js";
/** @import { GmContext } from "../../lib/types.js" */

const FATES = { none: "Came back", captured: "Captured", lost: "Lost" };

/** What became of the team: asked outright of those whom the last word names, and on offer for the rest. */
function fates(view, send, { name, last_word }) {
  const team = view.roster.filter((unit) => unit.team === name);
  const isAsked = (unit) => unit.fate || last_word.toLowerCase().includes(unit.name.toLowerCase());
  const mark = (unit, fate) => send({ do: "mark_fate", who: unit.name, fate });
  const others = team.filter((unit) => !isAsked(unit));
  const choose = () =>
    openMenu(
      "Who did not come back?",
      others.map((unit) => ({ label: unit.name, run: () => mark(unit, "lost") })),
    );
  return [
    team.filter(isAsked).map((unit) => {
      const question = `What became of ${unit.name}?`;
      const binding = { value: unit.fate ?? "none", set: (fate) => mark(unit, fate) };
      return h("div", { key: unit.name }, h("small", question), segmented(question, binding, FATES));
    }),
    others.length > 0 && h(".row", h("button.small", { onclick: choose }, "Somebody did not come back")),
  ];
}

/** @param {GmContext} context @param {object} objective */
export function verdict({ view, send }, objective) {
  const { name, result, band, margin, face, added, prompt, setback, last_word } = objective;
  const tell = (verb, fields) => send({ do: verb, objective: name, ...fields });
  const another = (what, props) =>
    h("button.small", { onclick: () => tell(`new_${what}`), ...props }, `Another ${what}`);
  const ownWords = () =>
    openForm("Your last word", {
      limits: commandLimits("control-points", "rule"),
      values: { last_word },
      fields: (bind) => field("The players read this", bind("last_word"), { kind: "area" }),
      submit: ({ last_word = "" }) => tell("rule", { last_word }),
      button: "Tell them",
    });
  const { failure, disaster } = view.bands;
  return h(
    "section.card.cp-verdict",
    { key: `verdict ${name}`, "aria-label": `The reveal of ${name}` },
    h("h2", name),
    workings(objective),
    face !== null && face !== added && h("small", `The die came up ${face}, which adds ${added}.`),
    margin < 0 &&
      h(
        "small",
        `${-margin} short suggests a ${labelled(band).toLowerCase()}. Failure begins at ${failure}, disaster at ${disaster}.`,
      ),
    segmented("Your ruling", {
      value: result,
      limits: commandLimits("control-points", "rule", "result"),
      set: (now) => tell("rule", { result: now }),
    }),
    h("p.read-aloud", prompt),
    h(".row", another("prompt", shortcut("P")), h("button.small", { onclick: ownWords }, "Your last word")),
    last_word && h("p", h("span.eyebrow", "You told them "), last_word),
    setback &&
      h(
        ".gm-only.stack",
        h("p", setback),
        h(
          ".row",
          setback !== last_word &&
            h(
              "button.small",
              { onclick: () => tell("rule", { last_word: setback }), ...shortcut("T") },
              "Tell them",
            ),
          another("setback"),
        ),
      ),
    fates(view, send, objective),
  );
}
