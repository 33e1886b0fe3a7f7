/** The GM's battle screen: the frame around whatever the system draws. */

import { takeBackButton } from "../campaign/take_back.js";
import { battleUrl } from "../lib/addresses.js";
import { attempt, call, lookups } from "../lib/api.js";
import { h, redraw } from "../lib/dom.js";
import { icon, iconButton, shortcut } from "../lib/icons.js";
import { Live } from "../lib/live.js";
import { openDialog, openMenu, toast } from "../lib/overlays.js";
import { preferenceEntries } from "../lib/preferences.js";
import { battleKey, drawWithin } from "../lib/within.js";
import { labelled } from "../lib/words.js";
import { addLine, openChronicle } from "./chronicle.js";
import { drawLog } from "./log.js";
import { letPlayersJoin, openPlayers, openTv } from "./players.js";
import { homeLink, onShortcut } from "./shell.js";

/** @param {URLSearchParams} query */
export async function start(query) {
  const id = query.get("id");
  const path = battleUrl(id);
  await call("POST", `${path}/show?glance=true`);
  const live = new Live("gm", `${path}/socket`, `${path}/tap`, `${path}/cancel`);
  await live.ready;
  // Two battles of one record may both have a query of one name, so answers last only as long as `ui`.
  const lookup = (...asked) => (live.ui.lookups ??= lookups())(...asked);
  const ask = (name, asked = {}) => call("POST", `${path}/query/${name}`, asked);
  const context = () => ({
    ...live.context,
    send: async (command) => {
      const whole = live.module.withTyped ? live.module.withTyped(live.context, command) : command;
      return Boolean(whole) && live.send(whole);
    },
    id,
    ask,
    lookup: (name, asked = {}) =>
      lookup(name, live.shown.stamp + JSON.stringify(asked), () => ask(name, asked)),
  });
  const show = () => attempt("POST", `${path}/show`);
  const chat = async () => (await import("./chat.js")).openChat(path, () => live.shown);
  let isLogOpen = false;
  const toggleLog = () => (isLogOpen = !isLogOpen);

  addEventListener("beforeunload", (event) => {
    if ([...document.querySelectorAll(".face, #damage, #new-ally")].some(({ value }) => value?.trim())) event.preventDefault();
  });

  onShortcut((key, event) => {
    if (key === "undo" || key === "redo") live.send({ do: key });
    else if (key === "?") openKeys(live.module);
    else if (key === "l") toggleLog();
    else if (key === "q") addLine(context());
    else return live.module.onKey?.(context(), key, event);
    redraw();
    return true;
  });

  return () => {
    if (live.error)
      return h(
        "main.notice",
        h("h1", "That did not open"),
        h("p", live.error),
        h("a.button", { href: "/" }, "Home"),
      );
    const [now, { module }] = [context(), live];
    document.title = `${now.view.title} · Wartable`;
    const frame = h(
      ".frame",
      { key: battleKey(now.view) },
      h(
        "header.top-bar",
        homeLink(),
        h(".titles", h("h1", now.view.title), h("span.progress", now.progress)),
        h(".top-middle", module.bar?.(now)),
        iconButton("undo", "Undo", () => now.send({ do: "undo" }), { disabled: now.view.step === 0 }),
        iconButton("redo", "Redo", () => now.send({ do: "redo" }), {
          disabled: now.view.step === now.view.steps,
        }),
        iconButton("quill", "Add a line to the chronicle", () => addLine(context())),
        iconButton("log", "Log", toggleLog, { "aria-pressed": isLogOpen }),
        !now.table.is_shown &&
          h("button.small", { onclick: show, title: "The players are looking at another battle." }, "Show this one"),
        !now.table.players_can_join &&
          now.table.devices.some(({ seat }) => seat) &&
          h("button.small", { onclick: letPlayersJoin, title: "Their phones are shut out." }, "Let players in"),
        iconButton("tv", "Open the TV", () => (show(), openTv())),
        iconButton("phone", "Players", () => openPlayers(context), { class: { alert: now.table.blank } }),
        iconButton("more", "More", () => openMore(now, module, chat)),
      ),
      h(".frame-middle", h("main.frame-main", module.draw(now)), isLogOpen && drawLog(now, toggleLog)),
      drawPending(now, module),
      live.drawStatus(),
    );
    return h(
      ".nested",
      drawWithin(now.view, async (depth) => (await import("./around.js")).openAround(path, depth)),
      frame,
    );
  };
}

function drawPending(context, module) {
  const { text, button, command } = context.view.pending;
  return h(
    "footer.bottom-bar",
    h("p.pending", { "aria-live": "polite" }, text),
    h(".row", module.actions?.(context), nestingActions(context)),
    context.is_over &&
      h(
        "button.large",
        { class: { primary: !button }, onclick: () => openChronicle(context.id) },
        icon("quill"),
        "The chronicle",
      ),
    button &&
      h(
        "button.primary.large.go-on",
        { onclick: () => context.send(command), ...shortcut("N") },
        button,
        icon("arrow"),
      ),
  );
}

/**
 * Beside the main button: the way on from a finished battle, or back from one that is already lost.
 */
function nestingActions({ id, view, send, is_over, is_war }) {
  if (view.within.length)
    return (
      view.result &&
      view.pending.command?.do !== "come_back" &&
      h("button", { onclick: () => send({ do: "come_back" }) }, `Leave it as a ${view.result}`)
    );
  const next = async () => (await import("../campaign/next_battle.js")).openNextBattle(id, () => send({ do: "go_on" }));
  return is_over && [takeBackButton(id), !is_war && h("button", { onclick: next }, "Next battle, with these survivors")];
}

/** For the menu of an inner battle. */
function nestingEntries({ view, send }) {
  const ruling = (result) => ({ label: labelled(result), run: () => send({ do: "come_back", result }) });
  const leave = () => openMenu("What does it count as?", ["victory", "draw", "defeat"].map(ruling));
  return view.within.length
    ? [
        {
          label: `Go back to ${view.within.at(-1).title}`,
          hint: "With the result that you give.",
          run: leave,
        },
      ]
    : [];
}

function openMore(context, module, chat) {
  const { view, send } = context;
  const notes = [
    ["Without the party", view.without_the_party],
    ["Notes", view.notes],
  ].filter(([, text]) => text);
  openMenu("This battle", [
    ...(module.menu?.(context) ?? []),
    ...nestingEntries(context),
    notes.length > 0 && {
      label: "The GM's notes",
      run: () =>
        openDialog("The GM's notes", () =>
          notes.map(([title, text]) => [h("h3", title), h("p.lines", text)]),
        ),
    },
    {
      label: "The chronicle",
      hint: "The story so far, to read, replay or save.",
      run: () => openChronicle(context.id),
    },
    { label: "Copy for chat", hint: "The players' map or board as it stands, and what has just happened.", run: chat },
    {
      label: "New dice",
      hint: "Rolls that you undo come up the same again, until you ask for this.",
      run: async () => (await send({ do: "new_dice" })) && toast("The dice are new."),
    },
    { label: "Keys", run: () => openKeys(module) },
    ...preferenceEntries(),
    { label: "Quit Wartable", run: async () => (await import("./quit.js")).quit() },
  ]);
}

function openKeys(module) {
  const keys = {
    N: "Go on",
    ...module.keys,
    "Ctrl Z": "Undo",
    "Ctrl Y": "Redo",
    L: "The log",
    Q: "Add a line to the chronicle",
    "?": "These keys",
  };
  const row = ([key, does]) => [h("dt", h("kbd", key)), h("dd", does)];
  openDialog("Keys", () => h("dl.facts", Object.entries(keys).map(row)));
}
