/** Dark or light, and motion or none. They follow the device until somebody chooses. */

import { redraw } from "./dom.js";

const device = {
  dark: matchMedia("(prefers-color-scheme: dark)"),
  still: matchMedia("(prefers-reduced-motion: reduce)"),
};
const chosen = (name) => JSON.parse(localStorage.getItem(name)) ?? device[name].matches;

export const isDark = () => chosen("dark");
const isStill = () => chosen("still");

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
// Many devices go dark at sunset, in the middle of a game.
for (const wish of Object.values(device)) wish.addEventListener("change", applyPreferences);
