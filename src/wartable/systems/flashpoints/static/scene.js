/** A flashpoint on its combat's card: what to read out, what to know, who is in it and how it went. */

import { drawNotes } from "../../fight/notes.js";
import { showFight } from "../../fight/screen.js";
import { h } from "../../lib/dom.js";
import { field, openForm } from "../../lib/forms.js";
import { icon, shortcut } from "../../lib/icons.js";
import { commandLimits } from "../../lib/limits.js";
import { openMenu } from "../../lib/overlays.js";
import { listing } from "../../lib/words.js";
import { sceneText } from "./parts.js";
import { combatKey } from "./pieces.js";
/** @import { GmContext } from "../../lib/types.js" */

/** A key serves the selected combat, or else the first that has a use for it. */
const keyFor = ({ ui: { chosen } }, combat, key, title) =>
  (!chosen.combat || chosen.combat === combatKey(combat)) && shortcut(key, title);

/**
 * The hex of a flashpoint that most of the PCs are on or can still get to, and who they are.
 * @param {GmContext} context
 * @param {object} combat
 * @returns {{to?: string, pcs: object[]}}
 */
export function wayTo({ view, extra }, combat) {
  const ways = combat.flashpoint_at.map((to) => ({
    to,
    pcs: view.party.filter((pc) => !pc.down && (pc.at === to || extra.reach[pc.name].includes(to))),
  }));
  return ways.sort((one, other) => other.pcs.length - one.pcs.length)[0] ?? { pcs: [] };
}

/** Who can reach a flashpoint, as a button that sends them. The rest keep their move. @param {GmContext} context @param {object} combat */
export function drawSending(context, combat) {
  const { view, ui, send } = context;
  const { to, pcs } = wayTo(context, combat);
  const who = pcs
    .filter(
      ({ name, at }) =>
        !combat.flashpoint_at.includes(at) && (!ui.chosen.pcs.length || ui.chosen.pcs.includes(name)),
    )
    .map(({ name }) => name);
  const isDone = ({ name, at, down }) =>
    down || !at || who.includes(name) || combat.flashpoint_at.includes(at) || !context.extra.reach[name].length;
  // With nobody left to move, the scene is what comes next.
  const go = async () => (await send({ do: "move_party", to, who })) && view.party.every(isDone) && send({ do: "next" });
  const isEveryone = who.length > 2 && who.length === view.party.length;
  return (
    who.length > 0 &&
    h(
      "button.small.sending",
      { onclick: go, ...keyFor(context, combat, "G") },
      `Send ${isEveryone ? "the whole party" : listing(who)}`,
    )
  );
}

/**
 * @param {GmContext} context
 * @param {object} combat
 * @param {{isChosen: boolean, choose: () => any, more: any}} parts
 */
export function drawScene(context, combat, { isChosen, choose, more }) {
  const { scene, joined, may_join, result } = combat;
  const isPlaying = joined.length > 0 && !result;
  const isOffered = context.view.phase === "scenes" && may_join.length > 0;
  return h(
    ".scene",
    h(
      ".row.spread",
      h(
        "button.quiet.scene-name",
        { onclick: choose, "aria-expanded": isChosen },
        icon(scene.known ? "flag" : "secret"),
        scene.name,
        scene.difficulty && h("span.tag", scene.difficulty),
      ),
      more,
    ),
    (isChosen || isOffered || result) && sceneText(scene),
    isOffered && drawJoining(context, combat),
    isPlaying && drawPlaying(context, combat),
    isChosen && !result && drawSecrets(scene),
  );
}

function drawSecrets({ notes, success, failure }) {
  const parts = [notes, success && `**Success:** ${success}`, failure && `**Failure:** ${failure}`];
  return drawNotes(parts.filter(Boolean).join("\n\n"));
}

/** @param {GmContext} context @param {object} combat @param {string[]} who */
export function joinScene({ send }, { units, helping }, who) {
  const as = (name) => ({ label: name, run: () => send({ do: "join", combat: units, who, helping: name }) });
  return helping ? as(helping).run() : openMenu("Whom do they help?", units.map(as));
}

function drawJoining(context, combat) {
  const { may_join, declined } = combat;
  const willing = may_join.filter((name) => !declined.includes(name));
  const join = (who) => joinScene(context, combat, who);
  const choose = () =>
    openMenu(
      "Who joins?",
      may_join.map((name) => ({ label: name, run: () => join([name]) })),
    );
  return h(
    ".row.joining",
    willing.length > 0 &&
      h(
        "button.primary",
        { onclick: () => join(willing), ...keyFor(context, combat, "J") },
        `Join: ${willing.length > 3 ? `all ${willing.length}` : listing(willing)}`,
      ),
    (may_join.length > 1 || !willing.length) && h("button", { onclick: choose }, "Just one"),
    declined.length > 0 && h("small", `Staying out: ${listing(declined)}`),
  );
}

function drawPlaying(context, { units, joined, declined, helping }) {
  const fight = context.view.fights.find(({ next_round: next }) => String(next.combat) === String(units));
  return h(
    ".row.spread",
    h("small", `${listing(joined.filter((name) => !declined.includes(name)))} for ${helping}.`),
    fight && h("button.primary", { onclick: () => showFight(context, fight) }, "To the fight", icon("arrow")),
  );
}

/** For a combat's menu. @param {GmContext} context @param {object} combat */
export function sceneEntries({ send, ask }, { units: combat, scene, joined, declined }) {
  const table = async () => (await ask("choices")).tables[scene.side];
  const option = ({ name, title, goal }, index) => ({
    label: `${index + 1}. ${title ?? name}`,
    hint: goal,
    run: () => send({ do: "pick_scene", combat, row: index + 1 }),
  });
  const rewrite = async () =>
    openForm(`${scene.name}, against ${scene.side}`, {
      values: (await table())[scene.row - 1],
      limits: commandLimits("flashpoints", "dress"),
      fields: flashpointFields,
      submit: (_, changed) => {
        const emptied = { title: scene.name, rounds: 0 };
        const parts = Object.entries(changed).map(([part, value]) => [part, value ?? emptied[part] ?? ""]);
        return (
          !parts.length ||
          send({ do: "dress", side: scene.side, row: scene.row, ...Object.fromEntries(parts) })
        );
      },
    });
  return [
    { label: "Reroll the flashpoint", run: () => send({ do: "pick_scene", combat }) },
    {
      label: "Pick a flashpoint",
      hint: "Or the one that your own die shows.",
      run: async () => openMenu("Which flashpoint?", (await table()).map(option)),
    },
    {
      label: "Rewrite the flashpoint",
      hint: `It stays so for every combat against ${scene.side}.`,
      run: rewrite,
    },
    ...joined
      .filter((who) => !declined.includes(who))
      .map((who) => ({ label: `${who} leaves the scene`, run: () => send({ do: "decline", combat, who }) })),
  ];
}

/** @param {(key: string) => import("../../lib/forms.js").Binding} bind */
function flashpointFields(bind) {
  return [
    h(".row", field("Title", bind("title")), field("Rounds", bind("rounds"), { kind: "number" })),
    field("To read aloud", bind("hook"), { kind: "area" }),
    field("Goal", bind("goal")),
    field("For the GM: statistics and notes", bind("notes"), { kind: "area", rows: 5 }),
    h(
      ".row",
      field("Success", bind("success"), { kind: "area" }),
      field("Failure", bind("failure"), { kind: "area" }),
    ),
  ];
}
