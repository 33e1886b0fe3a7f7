/** The players' screen, for a second display. It needs no touching. */

import { h } from "../lib/dom.js";
import { Live } from "../lib/live.js";
import { battleKey, drawWithin } from "../lib/within.js";
import { clearStage, drawStage } from "../lib/stage.js";

export async function start() {
  const live = new Live("tv", "/table/tv/socket");
  await live.ready;
  document.title = "Wartable TV";
  const isInset = parent !== window;
  const fillScreen = () => isInset || document.documentElement.requestFullscreen?.().catch(() => {});
  let told = 0;
  let battle;

  return () => {
    const { view, progress } = live.shown;
    if (!view || view.log_length < told || battleKey(view) !== battle) clearStage();
    battle = battleKey(view);
    told = view?.log_length ?? 0;
    if (!view)
      return h(
        "main.curtain",
        { onclick: fillScreen },
        h("img", { src: "/static/icon.svg", alt: "Wartable" }),
        h("p", live.error),
      );
    const frame = h(
      ".tv",
      { key: battle, class: { inset: isInset }, onclick: fillScreen },
      h("header.tv-head", h("h1", view.title), live.module.bar?.(live.context), h("span.progress", progress)),
      h("main.tv-main", live.module.draw(live.context), drawStage()),
      h("footer.tv-foot", h("p", { key: view.log_length }, view.log.at(-1)?.text)),
      live.drawStatus(),
    );
    return h(".nested", drawWithin(view), frame);
  };
}
