/** What several of a war's screens show. */

import { grouped, worthOf } from "../../lib/carry_over.js";
import { h } from "../../lib/dom.js";
import { advantageInWords } from "../../lib/nesting.js";
import { secretNote } from "../../lib/secrets.js";
import { labelled, systemTitle } from "../../lib/words.js";
/** @import { View } from "../../lib/types.js" */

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
    secretNote("For the GM", notes),
    secretNote("Without the party", without_the_party),
  );
}
