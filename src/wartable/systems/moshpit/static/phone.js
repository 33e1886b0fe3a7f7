/** A player's phone in a Moshpit: how things stand, and a say in each choice. */

import { drawPlayersFight } from "../../fight/players.js";
import { h } from "../../lib/dom.js";
import { icon } from "../../lib/icons.js";
import { backdrop, drawVoters, hitInWords, kindOf, latestHits, verdict } from "./parts.js";
import { drawGauges, drawTrack } from "./way.js";
/** @import { PhoneContext } from "../../lib/types.js" */

/** @param {PhoneContext} context */
export function draw(context) {
  const { view, seat } = context;
  const { encounter, prisoners, fights: [fight] } = view;
  const title = { opening: "Which way in?", between: "What comes next?" }[view.phase] ?? verdict(view);
  const eyebrow = encounter ? kindOf(encounter) : title;
  const prisoner = ({ number, name, ransom, status }) =>
    h(
      "li",
      { key: number },
      name,
      h("small", ransom > 0 && ` · ${ransom.toLocaleString("en")} ${view.coin}`, ` · ${status}`),
    );
  return h(
    ".moshpit.moshpit-phone",
    h(
      ".vista",
      { style: backdrop(view.backdrop) },
      fight
        ? drawPlayersFight(fight, { eyebrow, seat, hasGoal: false, hasRounds: !encounter?.event && !view.tougher.length })
        : h("h2", title),
    ),
    h(
      ".stack",
      latestHits(view).map((hit) => h("p.banner.hit", { role: "status" }, icon("warning"), hitInWords(hit))),
      drawChoices(context),
      h(
        ".card.way",
        h("p.objective", icon("flag"), h("span", view.objective)),
        !fight && drawTrack(view, 7),
        drawGauges(view),
      ),
      prisoners.length > 0 && h(".card", h("p.eyebrow", "Prisoners"), h("ul.plain", prisoners.map(prisoner))),
    ),
  );
}

function drawChoices({ view, seat, table, send }) {
  const { encounter, openers, tougher } = view;
  const choice = (wish, title, detail, voters) => {
    const isMine = voters.includes(seat);
    const prefer = () => send({ do: "prefer", who: seat, ...(isMine ? {} : wish) });
    const props = {
      key: JSON.stringify(wish),
      "aria-pressed": isMine,
      disabled: !table.control,
      onclick: prefer,
    };
    return h(
      "button.menu-item.choice",
      props,
      h("strong", title),
      detail && h("small", detail),
      drawVoters(voters),
    );
  };
  const choices = [
    ...openers.map((each) => choice({ opener: each.name }, each.name, each.read_aloud, each.preferred_by)),
    ...(tougher.length
      ? [choice({ row: encounter.row }, "Keep this one", "Worth 1 encounter", encounter.preferred_by)]
      : []),
    ...tougher.map((each) =>
      choice(
        { row: each.row },
        each.alias,
        `Row ${each.row}, worth ${each.clears} encounters`,
        each.preferred_by,
      ),
    ),
  ];
  return choices.length > 0 && h(".menu", h("p.eyebrow", "Tap the one that you would choose"), choices);
}
