// @ts-check
/** Whether the GM keeps foes elsewhere. The browser remembers it, so a TV window on the laptop follows. */

const KEY = "foes elsewhere";

export const areFoesElsewhere = () => localStorage.getItem(KEY) === "true";

/** @param {boolean} isSo */
export const keepFoesElsewhere = (isSo) => localStorage.setItem(KEY, String(isSo));
