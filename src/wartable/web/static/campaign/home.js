// @ts-check
/** What the home page needs of campaigns. A GM with one group sees only a link to their cast. */

import { preparePage } from "../lib/addresses.js";
import { attempt, call } from "../lib/api.js";
import { h } from "../lib/dom.js";
import { icon } from "../lib/icons.js";
import { openMenu } from "../lib/overlays.js";
import { campaignPage, campaignUrl } from "./addresses.js";

/** @import { CampaignList } from "wartable/shared" */

/** @returns {Promise<CampaignList>} */
export const campaignList = () => call("GET", "/app/campaigns");

/** @param {CampaignList} list */
export function campaignButtons(list) {
  const present = list.campaigns.find(({ id }) => id === list.present);
  return [
    list.campaigns.length > 1 &&
      h(
        "button",
        { onclick: () => switchCampaign(list), title: "Change campaign" },
        present?.name,
        icon("down"),
      ),
    h("a.button", { href: campaignPage() }, "Cast and armies"),
  ];
}

/** @param {CampaignList} list */
function switchCampaign({ campaigns, present }) {
  const entries = campaigns.map(({ id, name }) => ({
    label: name,
    hint: id === present ? "You are here" : undefined,
    run: async () => (await attempt("POST", `${campaignUrl(id)}/choose`)) && location.reload(),
  }));
  openMenu("Which campaign?", [...entries, { label: "Start another campaign", run: startCampaign }]);
}

export async function startCampaign() {
  const { field, openForm } = await import("../lib/forms.js");
  openForm("Start another campaign", {
    button: "Start it",
    fields: (bind) => [
      field("Its name", bind("name"), { required: true, autofocus: true }),
      h("small", "It has its own party, cast, armies and battles. Your scenarios and bestiary serve both."),
    ],
    submit: async (values) => {
      const made = await attempt("POST", "/app/campaigns", values);
      if (made) location.href = campaignPage(made.id);
      return made;
    },
  });
}

/** A campaign, or a scenario with its pictures. @param {File} file */
export const isBundle = (file) => /\.wartable-(campaign|scenario)(\.zip)?$/i.test(file.name);

/** Store it, and open it. Throws if it is refused. @param {File} file */
export async function takeInBundle(file) {
  const stored = await call("POST", `/app/uploads/bundle?${new URLSearchParams({ name: file.name })}`, file);
  location.href = stored.campaign ? campaignPage(stored.campaign) : preparePage(stored.scenario);
}
