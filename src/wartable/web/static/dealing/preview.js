// @ts-check
/** A dealt battle as the GM first sees it, with a button to keep each part. */

import { h } from "../lib/dom.js";
import { labelled, percent } from "../lib/words.js";

/** @import { DealtPart } from "wartable/shared" */
/** @import { Dealing } from "./dealing.js" */

/** @param {Dealing} dealing */
export function drawDeal(dealing) {
  const { deal, picture, isBusy, trouble, kept } = dealing;

  /** @param {DealtPart} part */
  function drawPart(part) {
    const isKept = kept[part.part] !== undefined;
    return h(
      "li",
      { key: part.part },
      h("span.eyebrow", labelled(part.part)),
      h("div", h("strong", part.heading), " ", h("span.lines", part.text)),
      h(
        "button.small",
        {
          "aria-pressed": `${isKept}`,
          "aria-label": `Keep the ${part.part}`,
          disabled: isBusy,
          onclick: () => dealing.toggle(part),
        },
        isKept ? "Kept" : "Keep",
      ),
    );
  }

  return h(
    "section.dealt",
    { "aria-label": "The battle", "aria-busy": `${isBusy}`, class: { busy: isBusy }, tabindex: 0 },
    trouble && h(isBusy ? "p.banner" : "p.fault.lines", { role: isBusy ? "status" : "alert" }, trouble),
    !deal && !trouble && h("p.muted", "Dealing…"),
    deal && [
      h(
        "header",
        picture && h("img", { src: picture, alt: "" }),
        h(
          "div",
          h("h2", `${deal.draft.title}`),
          h("p", `${deal.draft.pitch}`),
          h("p.chance", h("b", percent(deal.chance)), " ", deal.chance_of),
        ),
      ),
      h("ul.plain", deal.parts.map(drawPart), [
        h("li", h("span.eyebrow", "Without the party"), h("div", `${deal.draft.without_the_party ?? ""}`)),
      ]),
    ],
  );
}
