// @ts-check
/** The bounds, choices and defaults that the models state. A binding carries them to its field. */

import { call } from "./api.js";

/** @import { Path } from "wartable/frames" */
/** @import { Limits, SystemLimits } from "wartable/shared" */

/** @type {Map<string, SystemLimits>} */
const bySystem = new Map();

/** @param {string} system */
export async function loadLimits(system) {
  if (!bySystem.has(system)) bySystem.set(system, await call("GET", `/app/limits/${system}`));
}

/** @param {Limits | undefined} limits @param {Path} path @returns {Limits | undefined} */
export const limitsAt = (limits, path) =>
  path.reduce((outer, part) => outer?.keys?.[part] ?? outer?.each, limits);

/** Those of a place in a scenario. @param {string} system @param {Path} path */
export const scenarioLimits = (system, path) => limitsAt(bySystem.get(system)?.scenario, path);

/**
 * Those of a command, or of one of its fields.
 * @param {string} system
 * @param {string} verb
 * @param {Path} path
 */
export const commandLimits = (system, verb, ...path) => limitsAt(bySystem.get(system)?.commands[verb], path);
