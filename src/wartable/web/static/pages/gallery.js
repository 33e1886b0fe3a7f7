/** The bundled scenarios on the home page: the first battle, then a shelf for each system. */

import { isPaced, tableMinutes } from "../campaign/pace.js";
import { preparePage } from "../lib/addresses.js";
import { h } from "../lib/dom.js";
import { icon } from "../lib/icons.js";
import { duration } from "../lib/lengths.js";
import { isDark } from "../lib/preferences.js";

const FIRST = "first-battle";

/**
 * @typedef {{line: string, chances: number[]}} Forecast
 * @typedef {{name: string, system: string, title: string, pitch: string, minutes: number, suits: string, forecast: Forecast}} Card
 * @param {Record<string, {title: string, blurb: string}>} systems
 * @param {Card[]} cards
 * @param {import("./search.js").Search} search
 * @param {boolean} isNew whether the GM has no battle yet
 */
export function drawGallery(systems, cards, search, isNew) {
  const first = isNew && !search.isOn && cards.find((card) => card.name === FIRST);
  const shelves = Object.entries(systems).map(([system, about]) => {
    const found = cards.filter((card) => card.system === system && card !== first && search.finds(card));
    return (found.length > 0 || !search.isOn) && drawShelf(system, about, found);
  });
  return [first && drawFirst(first), ...shelves];
}

function drawFirst(card) {
  return h(
    "a.card.scenario.first",
    { key: card.name, href: preparePage(card.name) },
    drawCover(card),
    h(
      ".about",
      h("span.eyebrow", "New here? Start with this"),
      h("h2", card.title),
      h("p", card.pitch),
      h("small", `Levels ${card.suits.replace("-", "–")}`),
      drawForecast(card.forecast),
    ),
    h("span.button.primary", `Play it in ${duration(card.minutes)}`),
  );
}

function drawShelf(system, { title, blurb }, cards) {
  return h(
    "section",
    { key: system, "aria-label": title },
    h(
      ".shelf-head",
      h("div", h("h2", title), h("p.muted", blurb)),
      h(
        "a.button",
        { href: `/prepare?new=${system}`, "aria-label": `Make your own: ${title}` },
        icon("add"),
        "Make your own",
      ),
    ),
    h(".shelf", cards.sort((one, other) => one.minutes - other.minutes).map(drawCard)),
    cards.length > 0 && h("small.basis", cards[0].forecast.basis),
  );
}

function drawCard(card) {
  return h(
    "a.card.scenario",
    { key: card.name, href: preparePage(card.name) },
    drawCover(card),
    h("h3", card.title),
    h("p", card.pitch),
    h("small", `About ${duration(tableMinutes(card.system, card.minutes))}${isPaced() ? " at your table" : ""} · Levels ${card.suits.replace("-", "–")}`),
    drawForecast(card.forecast),
  );
}

const drawCover = ({ name, fingerprint }) =>
  h("img", { src: `/app/scenarios/${name}/cover.svg?dark=${isDark()}&version=${fingerprint}`, alt: "", loading: "lazy" });

/** A bar as long as the chance. What the party adds to it is paler. @param {Forecast} forecast */
function drawForecast({ line, chances }) {
  const bars = chances.map((chance) => h("i", { style: { width: `${100 * chance}%` } })).reverse();
  return h(".likelihood", h("span", { "aria-hidden": "true" }, bars), h("small", line));
}
