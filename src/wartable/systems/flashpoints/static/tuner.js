/** Asking for the smallest changes that give a chosen chance, and making them. */

import { Asking } from "../../lib/asking.js";
import { h } from "../../lib/dom.js";
import { bindTo, field } from "../../lib/forms.js";
import { toast } from "../../lib/overlays.js";
import { listing, percent } from "../../lib/words.js";
/** @import { EditorContext } from "../../lib/types.js" */

/**
 * @param {EditorContext} context
 * @param {object} own what the forecast's page remembers
 * @param {object} figures the forecast
 */
export function drawTuner(context, own, { favoured }) {
  const ask = (event) => {
    event.preventDefault();
    own.tuning = {
      asking: new Asking(),
      body: { draft: context.draft, page: own.page, target: (own.target ?? 40) / 100 },
    };
  };
  return h(
    "section.card",
    h("h2", "Balance the armies"),
    h(
      "form.row.tuner",
      { onsubmit: ask },
      h("span", `${listing(favoured)} alone should win`),
      field("The chance to aim for, in percent", bindTo(own, "target"), {
        kind: "number",
        min: 1,
        max: 99,
        fallback: 40,
        bare: true,
      }),
      h("span", "%"),
      h("button", "Find changes"),
    ),
    own.tuning?.body.draft === context.draft && drawProposals(context, own.tuning),
  );
}

function drawProposals(context, { asking, body }) {
  const { answer, error } = asking.latest(body, "/app/drafts/forecast", body);
  const proposals = answer?.figures.proposals ?? [];
  const change = ({ unit, from, to }) => h("li", unit, h("b", ` at Power ${to}, not ${from}`));
  const move = ({ event, from, to }) => h("li", event, h("b", ` in turn ${to}, not ${from}`));
  const proposal = ({ changes, arrivals, chance, text }) =>
    h(
      ".row.spread.proposal",
      { key: text },
      changes.length + arrivals.length
        ? h("ul.plain", changes.map(change), arrivals.map(move))
        : h("span", text),
      h("b", percent(chance)),
      changes.length + arrivals.length > 0 &&
        h("button.small", { onclick: () => apply(context, changes, arrivals) }, "Apply"),
    );
  return [
    answer?.done &&
      !proposals[0].reaches &&
      h(
        "p.banner",
        "No small change gets there. Add a unit or change some orders. This comes nearest:",
      ),
    proposals.filter(({ reaches }) => reaches || answer.done).map(proposal),
    !answer?.done && h("small", { role: "status" }, error ?? "Trying other armies…"),
  ];
}

function apply({ draft, set }, changes, arrivals) {
  // The forecast has the names as the server tidied them.
  const tidy = (name) => String(name).trim().replaceAll(/\s+/g, " ");
  const powers = new Map(changes.map(({ unit, to }) => [unit, to]));
  const changed = (unit) =>
    powers.has(tidy(unit.name)) ? { ...unit, power: powers.get(tidy(unit.name)) } : unit;
  const turns = new Map(arrivals.map(({ event, to }) => [event, to]));
  const timed = (event) => ({
    ...event,
    ...(event.arrive && { arrive: event.arrive.map(changed) }),
    ...(turns.has(tidy(event.name)) && { when: { ...event.when, turn: turns.get(tidy(event.name)) } }),
  });
  set([], {
    ...draft,
    sides: draft.sides.map((side) => (side.units ? { ...side, units: side.units.map(changed) } : side)),
    ...(draft.events && { events: draft.events.map(timed) }),
  });
  toast("The armies are changed. Undo takes it back.");
}
