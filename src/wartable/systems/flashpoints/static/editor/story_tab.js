/** The Story tab: the title, the pitch and the GM's notes. */

import { h } from "../../../lib/dom.js";
import { field, numberField } from "../../../lib/forms.js";
import { area, section } from "./controls.js";
/** @import { EditorContext } from "../../../lib/types.js" */

export const title = "Story";

/** @param {EditorContext} context */
export function panel({ bind }) {
  return [
    section(
      "The battle",
      h(".row.top", field("Title", bind("title")), numberField("Minutes", bind("minutes"))),
      area("The pitch", bind("pitch"), { rows: 3 }),
      h(
        ".row.top",
        field("A hex is", bind("scale", "hex"), { placeholder: "300 paces" }),
        field("A turn is", bind("scale", "turn"), { placeholder: "half an hour" }),
        field("Suits levels", bind("suits"), { placeholder: "3-10" }),
      ),
    ),
    section(
      "For you alone",
      area("How it ends without the party", bind("without_the_party"), { rows: 3 }),
      area("Your notes", bind("notes"), { rows: 8 }),
    ),
  ];
}
