// @ts-check
/** "Copy for chat": what the players see now, as a picture and a few lines. */

import { call, download, lookups } from "../lib/api.js";
import { h } from "../lib/dom.js";
import { icon } from "../lib/icons.js";
import { openDialog, toast } from "../lib/overlays.js";
import { openPresentMap } from "./downloads.js";

/** @import { ChatPost } from "wartable/shared" */

/**
 * Browsers give no clipboard to a page that came over the Wi-Fi, and may refuse it to any.
 * @param {() => Promise<void>} write
 * @param {string} otherwise what to do by hand
 */
async function copy(write, otherwise) {
  try {
    await write();
    toast("Copied. Paste it into your chat.");
  } catch {
    toast(`This browser will not copy it. ${otherwise}`, "refusal");
  }
}

/** @param {string} text */
export const copyText = (text) =>
  copy(() => navigator.clipboard.writeText(text), "Select the words, and copy them yourself.");

/** @param {string} path the battle's @param {() => {stamp: string, progress: string}} shown */
export function openChat(path, shown) {
  const lookup = lookups();

  function draw() {
    const { value, error, busy } = lookup("post", shown().stamp, () => call("GET", `${path}/chat`));
    if (!value) return h(error ? "p.fault" : "p.muted", error ?? "Drawing it…");
    const { picture, words, has_map: hasMap } = /** @type {ChatPost} */ (value);
    const png = () =>
      new Blob([Uint8Array.from(atob(picture), (byte) => byte.charCodeAt(0))], { type: "image/png" });
    const copyPicture = () =>
      copy(
        () => navigator.clipboard.write([new ClipboardItem({ "image/png": png() })]),
        "Download it instead.",
      );
    return h(
      ".chat-post",
      { class: { busy } },
      h("img", { src: `data:image/png;base64,${picture}`, alt: "The battle as the players see it" }),
      h(
        ".stack",
        h("button.primary", { onclick: copyPicture }, icon("copy"), "Copy the picture"),
        h("button.primary", { onclick: () => copyText(words) }, icon("copy"), "Copy the words"),
        h("p.lines.words", words),
        h("small", "Both hold only what the players may see."),
        h(
          "button",
          { onclick: () => download(png(), `${shown().progress}.png`) },
          icon("file"),
          "Download the picture",
        ),
        hasMap && h("button", { onclick: () => openPresentMap(path) }, "The map for a virtual tabletop"),
      ),
    );
  }
  return openDialog("Copy for chat", draw, { size: "large" });
}
