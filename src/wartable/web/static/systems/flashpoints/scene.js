/** A flashpoint on its combat's card: what to read out, what to know, who is in it and how it went. */

import { h } from "../../lib/dom.js";
import { field, openForm } from "../../lib/forms.js";
import { icon, iconButton } from "../../lib/icons.js";
import { playOut } from "../../lib/nesting.js";
import { openMenu } from "../../lib/overlays.js";
import { listing } from "../../lib/words.js";
import { roundOf, sceneText } from "./parts.js";
/** @import { GmContext } from "../../lib/types.js" */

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
    (isChosen || isPlaying || isOffered || result) && sceneText(scene),
    isOffered && drawJoining(context, combat),
    isPlaying && [drawPlaying(context, combat), playOut(context, combat.units.join(" against "))],
    (isChosen || isPlaying) && !result && drawSecrets(scene),
  );
}

function drawSecrets({ notes, success, failure }) {
  const parts = [
    ["", notes],
    ["Success: ", success],
    ["Failure: ", failure],
  ].filter(([, text]) => text);
  return (
    parts.length > 0 &&
    h(
      ".gm-only",
      h("p.eyebrow", "For the GM"),
      parts.map(([lead, text]) => h("p", h("strong", lead), text)),
    )
  );
}

function drawJoining({ send }, { units, may_join, declined, helping }) {
  const willing = may_join.filter((name) => !declined.includes(name));
  const join = (who) => {
    const as = (name) => ({
      label: name,
      run: () => send({ do: "join", combat: units, who, helping: name }),
    });
    return helping ? as(helping).run() : openMenu("Whom do they help?", units.map(as));
  };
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
        { onclick: () => join(willing) },
        `Join: ${willing.length > 3 ? `all ${willing.length}` : listing(willing)}`,
      ),
    (may_join.length > 1 || !willing.length) && h("button", { onclick: choose }, "Just one"),
    declined.length > 0 && h("small", `Staying out: ${listing(declined)}`),
  );
}

function drawPlaying({ send }, { units: combat, scene, joined, declined, helping, warning }) {
  const countTo = (round) => send({ do: "count_round", combat, round });
  const finish = (result) => send({ do: "scene", combat, result });
  return [
    h(
      "small",
      `${listing(joined.filter((name) => !declined.includes(name)))} for ${helping}. `,
      warning && h("span.tag.warn", warning),
    ),
    h(
      ".row.playing",
      h(
        ".clock",
        { class: { late: scene.rounds && scene.round >= scene.rounds } },
        iconButton("minus", "A round less", () => countTo(scene.round - 1), { disabled: !scene.round }),
        h("strong", roundOf(scene)),
        iconButton("add", "A round more", () => countTo(scene.round + 1)),
      ),
      h("button.good", { onclick: () => finish("success") }, "Success"),
      h("button.bad", { onclick: () => finish("failure") }, "Failure"),
    ),
  ];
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
    h(".row", field("Title", bind("title")), field("Rounds", bind("rounds"), { kind: "number", min: 0 })),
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
