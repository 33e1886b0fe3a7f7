/** How what is for the GM's eyes only is marked. */

import { h } from "./dom.js";
import { icon } from "./icons.js";

/** Some words under a title, or nothing if there are none. @param {string} title @param {string} [text] */
export const secretNote = (title, text) => text && h(".gm-only", h("p.eyebrow", title), text);

/** The heading of a card. @param {string} title */
export const secretHeading = (title) => h("p.eyebrow.secret", icon("secret"), title);
