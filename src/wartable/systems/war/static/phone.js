/** A phone between battles. */

import { h } from "../../lib/dom.js";
import { labelled } from "../../lib/words.js";
import { drawLedger, drawNews } from "./parts.js";
/** @import { PhoneContext } from "../../lib/types.js" */

/** @param {PhoneContext} context */
export function draw({ view }) {
  const battle = ({ name, result, words }) =>
    h(
      "li",
      h("strong", name),
      " ",
      h("b", { "data-result": result }, labelled(result)),
      h("br"),
      h("small", words),
    );
  return h(
    ".pane.war-phone",
    h("section.card", drawNews(view)),
    view.fought.length > 0 &&
      h("section.card", h("p.eyebrow", "The road so far"), h("ul.plain", view.fought.map(battle))),
    drawLedger(view.carried),
  );
}
