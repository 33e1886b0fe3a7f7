// @ts-check
import { h } from "../../lib/dom.js";

/** @param {{view: {rope: string | null}}} context */
export const draw = ({ view }) => h("p.rope", view.rope ?? "taut");
