// @ts-check
import { field } from "../../lib/forms.js";
/** @import { Binding } from "../../lib/forms.js" */

/** @param {{bind: (key: string) => Binding}} context */
export const draw = ({ bind }) => field("Strength", bind("strength"), { kind: "number" });
