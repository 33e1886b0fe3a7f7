/** The chronicle in the app: adding a line to it, reading or saving it, and branching a "what if". */

import { battlePage, battleUrl } from "../lib/addresses.js";
import { attempt } from "../lib/api.js";
import { h } from "../lib/dom.js";
import { bindTo, field, openForm, segmented } from "../lib/forms.js";
import { commandLimits } from "../lib/limits.js";
import { openDialog, toast } from "../lib/overlays.js";

const EDITIONS = { players: "The players' edition", gm: "The GM's edition" };
const ABOUT = {
  players: "Safe to share: it holds only what play has shown the players.",
  gm: "With the forecast's turning points, what would have happened without the party, and your secrets. The first forecast on a computer can take half a minute.",
};

/** @param {{send: (command: object) => Promise<any>}} context */
export function addLine({ view, send }) {
  openForm("Add a line to the chronicle", {
    limits: commandLimits(view.system, "narrate"),
    button: "Add",
    fields: (bind) => [
      field("What happened", bind("text"), {
        autofocus: true,
        required: true,
        fallback: "Brann threw his axe across the river, and hit.",
      }),
      field("For my eyes only", bind("secret"), {
        kind: "check",
        hint: "Otherwise the players read it in their log.",
      }),
    ],
    submit: async ({ text, secret }) =>
      (await send({ do: "narrate", text, secret })) && (toast("It is in the chronicle."), true),
  });
}

/** @param {string} id */
export function openChronicle(id) {
  openEditions(battleUrl(id));
}

/** @param {string} url a battle's or a campaign's */
export function openEditions(url) {
  const chosen = { edition: "players" };
  const link = (save) => `${url}/chronicle?for=${chosen.edition}${save ? `&save=${save}` : ""}`;
  const draw = () =>
    h(
      ".stack",
      segmented("Edition", bindTo(chosen, "edition"), EDITIONS),
      h("p.muted", ABOUT[chosen.edition]),
      h("a.button.primary.large", { href: link(), target: "_blank" }, "Read and replay"),
      h(
        ".row.spread",
        h("a.button", { href: link("html"), download: "" }, "Save as a web page"),
        h("a.button", { href: link("md"), download: "" }, "Save as Markdown"),
      ),
    );
  openDialog("The chronicle", draw);
}

/** Go to a new battle that is this one up to a step. @param {string} id @param {number} step */
export async function whatIf(id, step) {
  const made = await attempt("POST", `${battleUrl(id)}/what-if/${step}`);
  if (made) location.href = battlePage(made.id);
}
