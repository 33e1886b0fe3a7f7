// @ts-check
/** The campaign's page: its cast, its armies, and its party and battles. Each change is saved at once. */

import { addFromList } from "../campaign/adding.js";
import { campaignUrl } from "../campaign/addresses.js";
import { drawArmies } from "../campaign/armies.js";
import { drawBattles } from "../campaign/battles.js";
import { drawCast } from "../campaign/cast.js";
import { campaignList, startCampaign } from "../campaign/home.js";
import { filesOf } from "../importing/dialog.js";
import { attempt, call, download } from "../lib/api.js";
import { h, redraw } from "../lib/dom.js";
import { bindTo, field, openForm, segmented } from "../lib/forms.js";
import { iconButton } from "../lib/icons.js";
import { openDialog, openMenu, toast } from "../lib/overlays.js";
import { homeLink } from "./shell.js";

/** @import { Campaign, CampaignBackup, CampaignView } from "wartable/shared" */

/**
 * @typedef {object} Page
 * @property {string} id
 * @property {Campaign} campaign
 * @property {{tab: keyof typeof TABS, search?: string}} ui
 * @property {(edit: object, told?: string) => Promise<boolean>} change what is `told` comes with an undo, in place of the last
 * @property {() => Promise<unknown>} reload
 */

const TABS = { cast: "The cast", armies: "Armies", battles: "Party and battles" };

/** @param {URLSearchParams} query */
export async function start(query) {
  const asked = query.get("id") ?? "present";
  /** @type {CampaignView} */
  let view;
  try {
    view = await call("GET", campaignUrl(asked));
  } catch (error) {
    const { status, message } = /** @type {Error & {status?: number}} */ (error);
    if (status !== 507) throw error;
    const restore = () => openBackups(asked, () => location.reload());
    return () =>
      h(
        "main.notice",
        h("h1", "That did not open"),
        h("p", message),
        h("button.primary", { onclick: restore }, "Its backups"),
      );
  }
  const { id } = view;
  /** @param {CampaignView | null} next */
  function show(next) {
    view = next ?? view;
    redraw();
    return Boolean(next);
  }
  /** @type {Page} */
  const page = {
    id,
    get campaign() {
      return view.campaign;
    },
    ui: { tab: "cast" },
    reload: () => attempt("GET", campaignUrl(id)).then(show),
    async change(edit, told = "Saved.") {
      const before = JSON.stringify(view.campaign);
      if (!show(await attempt("POST", `/app/uploads/campaigns/${encodeURIComponent(id)}`, edit)))
        return false;
      const undo = JSON.stringify(view.campaign) !== before && view.undo;
      toast(told, "info", undo ? { label: "Undo", run: () => restore(id, undo).then(show) } : undefined);
      return true;
    },
  };
  addEventListener("focus", page.reload);
  addEventListener("paste", ({ clipboardData, target }) => {
    const isTyping = target instanceof Element && target.closest("input, textarea, dialog");
    if (clipboardData && !isTyping && page.ui.tab === "cast") addFromList(page, filesOf(clipboardData));
  });

  return () => {
    document.title = `${view.campaign.name} · Wartable`;
    const draw = { cast: drawCast, armies: drawArmies, battles: drawBattles }[page.ui.tab];
    return h(
      ".frame",
      h(
        "header.top-bar",
        homeLink(),
        h(".titles", h("h1", view.campaign.name)),
        h(".top-middle", segmented("Part", bindTo(page.ui, "tab"), TABS)),
        iconButton("more", "More", () => openMore(page)),
      ),
      h(
        ".frame-middle",
        h(
          "main.frame-main",
          h(
            ".campaign.stack",
            { key: page.ui.tab, class: { "campaign-narrow": page.ui.tab !== "cast" } },
            draw(page),
          ),
        ),
      ),
    );
  };
}

/** @param {Page} page */
async function openMore(page) {
  const isAlone = (await campaignList()).campaigns.length === 1;
  const { id, campaign } = page;
  const rename = () =>
    openForm("Rename the campaign", {
      values: { name: campaign.name },
      fields: (bind) => field("Name", bind("name"), { required: true }),
      submit: (values) => page.change(values),
    });
  const remove = () =>
    openForm(`Delete ${campaign.name}?`, {
      button: "Delete it",
      fields: () => h("p", "Its file is set aside in the data folder, under campaigns/deleted."),
      submit: async () => (await attempt("DELETE", campaignUrl(id))) && location.assign("/"),
    });
  openMenu("This campaign", [
    { label: "Rename it", run: rename },
    {
      label: "Export it",
      hint: "One file, with its battles and pictures. Import it on the home page.",
      run: () => exportCampaign(id),
    },
    { label: "Backups", hint: "One is made at every change.", run: () => openBackups(id, page.reload) },
    {
      label: "Start another campaign",
      hint: "For another group, kept apart from this one.",
      run: startCampaign,
    },
    !isAlone && { label: "Delete it", run: remove },
  ]);
}

/** @param {string} id */
async function exportCampaign(id) {
  const reply = await fetch(`${campaignUrl(id)}/export`);
  if (!reply.ok) return toast((await reply.json()).error, "refusal");
  download(
    await reply.blob(),
    decodeURIComponent(reply.headers.get("Content-Disposition")?.split("''")[1] ?? ""),
  );
}

/** @param {string} id @param {string} backup @returns {Promise<CampaignView | null>} */
const restore = (id, backup) => attempt("POST", `${campaignUrl(id)}/backups/${backup}/restore`);

/** @param {string} id @param {() => unknown} restored */
async function openBackups(id, restored) {
  /** @type {CampaignBackup[] | null} */
  const backups = await attempt("GET", `${campaignUrl(id)}/backups`);
  if (!backups) return;
  openDialog("Backups", (close) => [
    h(
      "p.muted",
      backups.length
        ? "Going back to one changes no battle, and can itself be undone here."
        : "There are none yet.",
    ),
    backups.map((backup) =>
      h(
        ".row.spread",
        h(
          "span",
          new Date(backup.time * 1000).toLocaleString([], { dateStyle: "medium", timeStyle: "medium" }),
          " ",
          h("small", backup.words),
        ),
        h(
          "button.small",
          { onclick: async () => (await restore(id, backup.id)) && close(restored()) },
          "Go back to it",
        ),
      ),
    ),
  ]);
}
