// @ts-check
/** What stands for an ally: their portrait, or else the device that is drawn from their name. */

import { h } from "./dom.js";
import { pictureUrl } from "./pictures.js";

/** @typedef {{name: string, portrait?: string | null, resource?: boolean}} Pictured */

/** @param {Pictured} who */
export function likenessUrl({ name, portrait, resource }) {
  if (portrait) return pictureUrl(portrait);
  return `/static/device.svg?${new URLSearchParams({ name })}${resource ? "&thing" : ""}`;
}

/** @param {Pictured} who */
export const likeness = (who) =>
  h("img.likeness", { loading: "lazy", class: { portrait: who.portrait }, src: likenessUrl(who), alt: "" });
