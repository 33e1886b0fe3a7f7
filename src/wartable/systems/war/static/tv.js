/** The players between battles: the road so far, the news, and who marches with them. */

import { h } from "../../lib/dom.js";
import { fitText } from "../../lib/fit_text.js";
import { drawChart } from "./chart.js";
import { drawLedger, drawNews } from "./parts.js";
/** @import { TvContext } from "../../lib/types.js" */

/** @param {TvContext} context */
export function draw({ view }) {
  return h(
    ".war-tv",
    drawChart(view.chart),
    h(
      ".war-tv-body",
      { key: view.phase + view.at, ...fitText() },
      drawNews(view),
      view.carried.length > 0 && drawLedger(view.carried),
    ),
  );
}
