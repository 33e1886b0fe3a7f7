/** The GM's own party, which is entered once and brought to any battle. */

import { drawSuits, gameFields, gameInUse, gameTitle, hasLevels, savedParty, saveParty } from "../foes_editor/game.js";
import { h } from "../lib/dom.js";
import { field, listEditor, numberField } from "../lib/forms.js";
import { toast } from "../lib/overlays.js";
import { isSameName, listing } from "../lib/words.js";

/**
 * The editor of a draft's `party`, `game` and `level`.
 * @param {object} context an editor's
 * @param {object} [options]
 * @param {(index: number) => any} [options.more] the fields that this system has for a PC, besides the name
 * @param {(member: {name: string, load?: string}, index: number) => object} [options.entry] a PC as this system writes one
 */
export function partyEditor(context, { more, entry = ({ name }) => ({ name }) } = {}) {
  const saved = savedParty();
  const own = saved.party ?? [];
  const { draft } = context;
  const party = draft.party ?? [];
  const ownOf = (pc) => own.find(({ name }) => isSameName(name, pc.name));
  const loadOf = (pc) => pc.load ?? ownOf(pc)?.load;
  // A draft that gives a level takes none from the saved party.
  const levelOf = (pc) => pc.level ?? (draft.level ? undefined : ownOf(pc)?.level);
  const members = party
    .filter((pc) => pc.name)
    .map((pc) => ({ name: pc.name, load: loadOf(pc), level: levelOf(pc) }));
  const { game, level } = gameInUse(context);
  const isSameGame = game === saved.game && level === saved.level;
  const isOwn = isSameGame && JSON.stringify(members) === JSON.stringify(own);
  const savedGame = [saved.game && gameTitle(saved.game), saved.level && `level ${saved.level}`];

  // A PC who is already here keeps all else that the scenario says of them.
  const bring = (member, index) => ({
    ...party.find(({ name }) => isSameName(name, member.name)),
    ...entry(member, index),
    level: member.level,
  });
  const bringAll = () =>
    context.set([], {
      ...draft,
      party: own.map(bring),
      game: saved.game ?? draft.game,
      level: saved.level ?? draft.level,
    });

  async function keep() {
    if (await saveParty({ party: members.length ? members : own, game, level }))
      toast(members.length ? "You can now bring this party to any battle." : "Any battle that names no game will use it.");
  }

  return h(
    ".stack.party-list",
    own.length > 0 &&
      !isOwn &&
      h(
        "button.menu-item.own-party",
        { onclick: bringAll },
        h("strong", "Bring my party"),
        h("small", listing(own.map(({ name }) => name))),
        savedGame.some(Boolean) && h("small", savedGame.filter(Boolean).join(", ")),
      ),
    gameFields(context),
    drawSuits(context),
    listEditor(context.bind("party"), {
      noun: "PC",
      blank: () => entry({ name: `PC ${party.length + 1}` }, party.length),
      row: (pc, index) => [
        field(`Name of PC ${index + 1}`, context.bind("party", index, "name"), { bare: true }),
        (hasLevels(context) || party.some((each) => each.level)) &&
          h(
            ".pc-level",
            numberField(`Level of PC ${index + 1}`, context.bind("party", index, "level"), {
              bare: true,
              fallback: levelOf(pc) ?? level ?? "Lvl",
              title: "This PC's level",
            }),
          ),
        more?.(index),
      ],
    }),
    members.length > 0 && !isOwn && h("button", { onclick: keep }, "Remember them as my party"),
    !members.length && !isSameGame && h("button", { onclick: keep }, "Remember this as my game"),
  );
}
