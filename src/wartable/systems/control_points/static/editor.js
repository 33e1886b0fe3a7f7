/** Setting up a battle: objectives, the die and the allies, with the forecast and the tuner beside them. */

import { h } from "../../lib/dom.js";
import { field, section, segmented } from "../../lib/forms.js";
import { storyFields } from "../../lib/story.js";
import { labelled, oneLine } from "../../lib/words.js";
import { partyEditor } from "../../pages/party.js";
import { objectivesEditor } from "./editor_objectives.js";
import { ROSTERS, rosterEditor } from "./editor_rosters.js";
import { dieField, linesField } from "./forms.js";
import { bestTeams, recruitAdds, teamOdds } from "./odds.js";
import { tuner } from "./tuner.js";
/** @import { EditorContext } from "../../lib/types.js" */

/** The lists whose place a cast can take. */
export const ownAllies = ROSTERS;

/** @param {EditorContext} context */
export function draw(context) {
  const { bind } = context;
  return h(
    ".split",
    h(
      ".pane",
      h(
        "section.card",
        h(
          ".row.top",
          field("Title", bind("title")),
          h(
            ".field.cp-choice",
            h("span", "Thresholds are"),
            segmented("Thresholds", bind("house_rules", "thresholds")),
          ),
        ),
        dieField(bind("die")),
      ),
      section(
        "Objectives",
        "Rank them from easy to hard with any numbers. The tuner keeps your ranking.",
        objectivesEditor(context),
      ),
      section(
        "Allies on the table",
        "The players start with these cards, and think of more as they play.",
        rosterEditor(context, "roster", "ally"),
      ),
      section(
        "Allies you expect",
        "Whom will they probably think of? Only you and the tuner see this list.",
        rosterEditor(context, "expected_roster", "expected ally"),
      ),
      section("The party", "Needed only for seats on phones.", partyEditor(context)),
      section("The story", null, story(context)),
    ),
    h("aside.panel", forecast(context)),
  );
}

function story({ bind }) {
  const short = (band) =>
    field(`${labelled(band)} from this far short`, bind("bands", band), { kind: "number" });
  return [
    storyFields(bind),
    linesField("Your own prompts, one to a line", bind("prompts"), "{a} and {b} become two teammates."),
    h(
      ".row.top.cp-bands",
      short("failure"),
      short("disaster"),
      bind("bands").fault && h("small.fault", bind("bands").fault),
    ),
  ];
}

function forecast(context) {
  const { draft, bind, lookup } = context;
  const { value, busy } = lookup("outlook");
  const adds = Object.entries(value?.recruits ?? {}).map(([name, each]) =>
    h("div", h("strong", name), h("p.muted", recruitAdds(each) || "Would hardly change the odds")),
  );
  return [
    section(
      "Tuner",
      null,
      tuner(lookup("tuning"), draft, bind("feel"), (proposal) => useThresholds(context, proposal)),
    ),
    value &&
      draft.roster?.length > 0 &&
      section(
        "With the allies on the table",
        null,
        h(".cp-outlook", { class: { busy } }, bestTeams(value), adds),
      ),
    value &&
      draft.roster?.some(({ team }) => team) &&
      section("The teams as pencilled", null, teamOdds(value)),
  ];
}

function useThresholds({ draft, set }, { thresholds, opposition }) {
  const tuned = (objective) => {
    const name = oneLine(objective.name);
    if (!objective.opposition?.length) return { ...objective, threshold: thresholds[name] };
    return {
      ...objective,
      opposition: objective.opposition.map((foe, index) => ({ ...foe, cp: opposition[name][index] })),
    };
  };
  set(["objectives"], draft.objectives.map(tuned));
}
