/** The GM's own party, which is entered once and brought to any battle. */

import { attempt, call, lookups } from "../lib/api.js";
import { h } from "../lib/dom.js";
import { field, listEditor } from "../lib/forms.js";
import { toast } from "../lib/overlays.js";
import { isSameName, listing } from "../lib/words.js";

const lookup = lookups();
let saves = 0;

/**
 * The editor of a draft's `party`.
 * @param {object} context an editor's
 * @param {object} [options]
 * @param {(index: number) => any} [options.more] the fields that this system has for a PC, besides the name
 * @param {(member: {name: string, load?: string}, index: number) => object} [options.entry] a PC as this system writes one
 */
export function partyEditor(context, { more, entry = ({ name }) => ({ name }) } = {}) {
  const own = lookup("party", saves, () => call("GET", "/app/party")).value?.party ?? [];
  const party = context.draft.party ?? [];
  const loadOf = (pc) => pc.load ?? own.find(({ name }) => name === pc.name)?.load;
  const members = party.filter((pc) => pc.name).map((pc) => ({ name: pc.name, load: loadOf(pc) }));
  const isOwn = JSON.stringify(members) === JSON.stringify(own);

  // A PC who is already here keeps all else that the scenario says of them.
  const bring = (member, index) => ({
    ...party.find(({ name }) => isSameName(name, member.name)),
    ...entry(member, index),
  });

  async function keep() {
    if (await attempt("PUT", "/app/party", { party: members }))
      toast("You can now bring this party to any battle.");
    saves++;
  }

  return h(
    ".stack",
    own.length > 0 &&
      !isOwn &&
      h(
        "button.menu-item.own-party",
        { onclick: () => context.set(["party"], own.map(bring)) },
        h("strong", "Bring my party"),
        h("small", listing(own.map(({ name }) => name))),
      ),
    listEditor(context.bind("party"), {
      noun: "PC",
      blank: () => entry({ name: `PC ${party.length + 1}` }, party.length),
      row: (_, index) => [
        field(`Name of PC ${index + 1}`, context.bind("party", index, "name"), { bare: true }),
        more?.(index),
      ],
    }),
    members.length > 0 && !isOwn && h("button", { onclick: keep }, "Remember them as my party"),
  );
}
