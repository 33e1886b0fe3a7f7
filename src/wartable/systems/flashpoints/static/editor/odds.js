/** The odds in one line, which follow the draft as it changes. The Forecast tab has the rest. */

import { Asking } from "../../../lib/asking.js";
import { meter } from "../../../lib/charts.js";
import { h } from "../../../lib/dom.js";
import { listing, percent } from "../../../lib/words.js";
/** @import { EditorContext } from "../../../lib/types.js" */

/** @param {EditorContext} context @param {() => any} openForecast */
export function drawOdds({ draft, faults, ui }, openForecast) {
  const own = (ui.odds ??= { page: `${Math.random()}`, asking: new Asking() });
  const { answer, isStale, error, notice } = own.asking.latest(draft, "/app/drafts/forecast", {
    draft,
    page: own.page,
    brief: true,
  });
  const strip = (...children) => h("button.live-odds", { onclick: openForecast }, children);
  if (faults.length || error || !answer)
    return strip(
      h(
        "small",
        faults.length
          ? "The odds come back once the faults are mended."
          : (error ?? notice ?? "Working out the odds…"),
      ),
    );
  const { sides, wins, undecided } = answer.figures;
  const leaders = sides.filter(
    (side, index) => !sides.slice(0, index).some(({ name }) => side.allies.includes(name)),
  );
  const [first, ...others] = leaders.map(({ name, allies, color, pattern }) => ({
    label: listing([name, ...allies]),
    share: wins[name],
    color,
    pattern,
  }));
  const shares = [first, ...others].map(({ label, share }) => `${label} ${percent(share)}`).join(", ");
  return strip(
    h(
      "small",
      { class: { busy: isStale } },
      answer.is_rough ? "Without the party, roughly: " : "Without the party: ",
      h("strong", shares),
    ),
    meter([first, { label: "Undecided", share: undecided }, ...others]),
  );
}
