/** What several of a war's screens show. */

import { Asking } from "../../lib/asking.js";
import { meter } from "../../lib/charts.js";
import { h } from "../../lib/dom.js";
import { icon } from "../../lib/icons.js";
import { advantageInWords } from "../../lib/nesting.js";
import { labelled, percent, systemTitle } from "../../lib/words.js";
/** @import { View } from "../../lib/types.js" */

const TONES = { victory: "var(--good)", draw: "var(--line-strong)", defeat: "var(--bad)" };
const GROUPS = {
  "Our troops": ({ kind, ours }) => ours && kind === "unit",
  Allies: ({ kind }) => kind === "ally",
  Prisoners: ({ kind }) => kind === "prisoner",
  "Lost to us": ({ kind, ours }) => ours && kind === "gone",
  "Foes beaten": ({ kind, ours }) => !ours && kind === "gone",
  "Their troops": ({ kind, ours }) => !ours && kind === "unit",
};

/** The lines of a carry-over under their headings, with no heading left empty. @param {object[]} carried */
export const grouped = (carried) =>
  Object.entries(GROUPS)
    .map(([title, belongs]) => [title, carried.filter(belongs)])
    .filter(([, lines]) => lines.length);

/** @param {{kind: string, value: number}} line */
export const worthOf = ({ kind, value }) =>
  ({
    unit: `Power ${value}`,
    ally: `${value} CP`,
    prisoner: value ? `ransom ${value.toLocaleString()}` : "",
  })[kind];

/** What has been carried, to read and not to change. @param {object[]} carried */
export function drawLedger(carried) {
  const chip = (line) => h("li", { class: line.kind }, line.name, worthOf(line) && h("b", worthOf(line)));
  return h(
    ".war-ledger",
    grouped(carried).map(([title, lines]) =>
      h("section", { key: title }, h("p.eyebrow", title), h("ul", lines.map(chip))),
    ),
  );
}

/** What the players are told now: how the last battle went, or where they have come to. @param {View} view */
export function drawNews({ phase, at, fought, read_aloud }) {
  const last = fought.at(-1);
  if (phase === "carrying")
    return h(
      ".war-news",
      h("p.eyebrow", at),
      h("h2", { "data-result": last.result }, labelled(last.result)),
      h("p", last.words),
    );
  return h(
    ".war-news",
    h("p.eyebrow", phase === "over" ? "The war is over" : `Battle ${fought.length + 1}`),
    h("h2", at),
    read_aloud && h("p.read-aloud", read_aloud),
  );
}

/** @param {string} title @param {string} text */
export const secret = (title, text) => text && h(".gm-only", h("p.eyebrow", title), text);

/** A battle or an ending, as the GM knows it. @param {object} place */
export function drawPlace({
  name,
  system,
  result,
  read_aloud,
  notes,
  pitch,
  minutes,
  without_the_party,
  roads = {},
}) {
  const road = ([after, { to, advantage }]) => [
    h("dt", labelled(after)),
    h("dd", to, advantage !== 0 && h("small", ` (${advantageInWords(advantage)})`)),
  ];
  return h(
    "section.card",
    { key: name, "aria-label": name },
    h(
      "p.eyebrow",
      system ? [systemTitle(system), minutes && ` · about ${minutes} minutes`] : `An ending: ${result}`,
    ),
    h("h2", name),
    read_aloud ? h("p.read-aloud", read_aloud) : pitch && h("p", pitch),
    system && h("dl.facts", Object.entries(roads).map(road)),
    secret("For the GM", notes),
    secret("Without the party", without_the_party),
  );
}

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
    { key: "forecast", "aria-label": "Forecast", class: { busy } },
    h("p.eyebrow", icon("secret"), " How the war may end"),
    !value && h("p.muted", message ?? "Fighting it many times over…"),
    value && [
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
        h("summary", `Within ${Math.max(Math.round(value.margin * 100), 1)} in 100. It assumes…`),
        value.assumes.map((line) => h("p", h("small", line))),
      ),
    ],
  );
}
