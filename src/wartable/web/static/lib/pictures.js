/** The GM's own pictures, which are known by a name that follows from their content. */

import { attempt } from "./api.js";
import { h } from "./dom.js";
import { chooseFile } from "./forms.js";
import { iconButton } from "./icons.js";

/** Players can fetch a picture only while its name is in their view. @param {string} name */
export const pictureUrl = (name) => `/table/pictures/${encodeURIComponent(name)}`;

/** @param {string} label @param {import("./forms.js").Binding} binding */
export function pictureField(label, { value, set }) {
  async function upload() {
    const file = await chooseFile("image/png,image/jpeg,image/webp");
    const stored = file && (await attempt("POST", "/app/uploads/picture", file));
    if (stored) set(stored.name);
  }
  return h(
    ".row.picture-field",
    value && h("img", { src: pictureUrl(value), alt: "" }),
    h("button", { type: "button", onclick: upload }, value ? `Change the ${label}` : `Add a ${label}`),
    value && iconButton("close", `Remove the ${label}`, () => set(undefined)),
  );
}
