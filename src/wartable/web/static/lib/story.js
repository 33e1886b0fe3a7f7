/** The words that every scenario has, for its editor. */

import { h } from "./dom.js";
import { field, numberField } from "./forms.js";

/** @param {(key: string) => import("./forms.js").Binding} bind */
export const storyFields = (bind) => [
  h(
    ".row.top",
    field("The pitch", bind("pitch"), {
      kind: "area",
      rows: 2,
      fallback: "A line that sells it, on the home page",
    }),
    numberField("Minutes", bind("minutes")),
    field("Suits levels", bind("suits"), { fallback: "Such as 3-10" }),
  ),
  field("How it ends without the party", bind("without_the_party"), {
    kind: "area",
    rows: 2,
    fallback: "For you alone",
  }),
  field("Your notes", bind("notes"), { kind: "area", rows: 5, fallback: "For you alone" }),
];
