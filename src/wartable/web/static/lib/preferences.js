/** Dark or light, and motion or none. They follow the device until somebody chooses. */

import { redraw } from "./dom.js";

const chosen = (name, query) => JSON.parse(localStorage.getItem(name)) ?? matchMedia(query).matches;

export const isDark = () => chosen("dark", "(prefers-color-scheme: dark)");
const isStill = () => chosen("still", "(prefers-reduced-motion: reduce)");

export function applyPreferences() {
  Object.assign(document.documentElement.dataset, { theme: isDark() ? "dark" : "light", still: isStill() });
  redraw();
}

/** @param {"dark" | "still"} name @param {boolean} value */
export function prefer(name, value) {
  localStorage.setItem(name, value);
  applyPreferences();
}

/** For a menu. */
export function preferenceEntries() {
  return [
    { label: isDark() ? "Light colours" : "Dark colours", run: () => prefer("dark", !isDark()) },
    { label: isStill() ? "Turn motion on" : "Turn motion off", run: () => prefer("still", !isStill()) },
  ];
}

// The TV's window follows what the GM chooses in theirs.
addEventListener("storage", applyPreferences);
