/** The bundled scenarios on the home page: the first battle, then a shelf for each system. */

import { preparePage } from "../lib/addresses.js";
import { h } from "../lib/dom.js";
import { icon } from "../lib/icons.js";
import { isDark } from "../lib/preferences.js";

const FIRST = "first-battle";

/**
 * @typedef {{line: string, chances: number[]}} Forecast
 * @typedef {{name: string, system: string, title: string, pitch: string, minutes: number, suits: string, forecast: Forecast}} Card
 * @param {Record<string, {title: string, blurb: string}>} systems
 * @param {Card[]} cards
 */
export function drawGallery(systems, cards) {
  const shelves = Object.entries(systems).map(([system, about]) =>
    drawShelf(
      system,
      about,
      cards.filter((card) => card.system === system && card.name !== FIRST),
    ),
  );
  return [cards.filter((card) => card.name === FIRST).map(drawFirst), shelves];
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
    h("span.button.primary", `Play it in ${length(card.minutes)}`),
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
    h("small", `About ${length(card.minutes)} · Levels ${card.suits.replace("-", "–")}`),
    drawForecast(card.forecast),
  );
}

const drawCover = ({ name }) =>
  h("img", { src: `/app/scenarios/${name}/cover.svg?dark=${isDark()}`, alt: "", loading: "lazy" });

/** A bar as long as the chance. What the party adds to it is paler. @param {Forecast} forecast */
function drawForecast({ line, chances }) {
  const bars = chances.map((chance) => h("i", { style: { width: `${100 * chance}%` } })).reverse();
  return h(".likelihood", h("span", { "aria-hidden": "true" }, bars), h("small", line));
}

function length(minutes) {
  if (minutes < 120) return `${minutes} minutes`;
  const halves = Math.round(minutes / 30);
  return `${Math.floor(halves / 2)}${halves % 2 ? "½" : ""} hours`;
}
