// @ts-check
/** How long a battle takes, in words. */

/** `45 minutes`, `1 hour`, `3½ hours`. @param {number} minutes @param {string} [unit] what to call minutes */
export function duration(minutes, unit = "minutes") {
  if (minutes === 60) return "1 hour";
  if (minutes < 120) return `${minutes} ${unit}`;
  const halves = Math.round(minutes / 30);
  return `${Math.floor(halves / 2)}${halves % 2 ? "½" : ""} hours`;
}
