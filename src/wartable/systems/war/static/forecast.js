/** How the war may end, beside the editor and between battles. */

import { Asking, outBy } from "../../lib/asking.js";
import { meter } from "../../lib/charts.js";
import { h } from "../../lib/dom.js";
import { secretHeading } from "../../lib/secrets.js";
import { labelled, percent } from "../../lib/words.js";

const TONES = { victory: "var(--good)", draw: "var(--line-strong)", defeat: "var(--bad)" };

/**
 * The latest forecast from a path, asked for again when `key` changes.
 * @param {object} ui
 * @param {any} key
 * @param {string} path
 * @param {object} [body]
 */
export function forecastOf(ui, key, path, body) {
  const { answer, isStale, error, notice } = (ui.asking ??= new Asking()).latest(key, path, body);
  return { value: error ? null : answer?.figures, message: error ?? notice, busy: isStale };
}

/** @param {{value: ?object, message: ?string, busy: boolean}} forecast */
export function drawForecast({ value, message, busy }) {
  const endings = Object.entries(value?.endings ?? {}).sort(([, one], [, other]) => other - one);
  return h(
    "section.card",
    { key: "forecast", "aria-label": "Forecast" },
    secretHeading("How the war may end"),
    !value && h("p.muted", message ?? "Fighting it many times over…"),
    value &&
      h(
        ".stack",
        { class: { busy } },
        meter(
          Object.entries(value.results).map(([result, share]) => ({
            share,
            label: labelled(result),
            color: TONES[result],
            pattern: { draw: 2, defeat: 1 }[result],
          })),
        ),
        h(
          "small",
          Object.entries(value.results)
            .map(([result, share]) => `${labelled(result)} ${percent(share)}`)
            .join(" · "),
        ),
        h(
          "table",
          h(
            "tbody",
            endings.map(([name, chance]) => h("tr", h("td", name), h("td.number", percent(chance)))),
          ),
        ),
        h(
          "details",
          h("summary", "How this is worked out"),
          h("p", h("small", `The war is fought many times over, so a chance may be out by ${outBy(value.margin)}.`)),
          value.assumes.map((line) => h("p", h("small", line))),
        ),
      ),
  );
}
