/** The players between battles: the road so far, the news, and who marches with them. */

import { h } from "../../lib/dom.js";
import { drawChart } from "./chart.js";
import { drawLedger, drawNews } from "./parts.js";
/** @import { TvContext } from "../../lib/types.js" */

/** @param {TvContext} context */
export function draw({ view }) {
  const words = view.read_aloud.length + 14 * view.carried.length;
  return h(
    ".war-tv",
    { class: { wordy: words > 520, crowded: view.carried.length > 11 } },
    drawChart(view.chart),
    h(
      ".war-tv-body",
      { key: view.phase + view.at },
      drawNews(view),
      view.carried.length > 0 && drawLedger(view.carried),
    ),
  );
}
