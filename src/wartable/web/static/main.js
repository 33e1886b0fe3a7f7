/** Starts the page that the address names. */

import { h, mount } from "./lib/dom.js";
import { drawOverlays } from "./lib/overlays.js";
import { applyPreferences } from "./lib/preferences.js";

const PAGES = {
  "/": "home",
  "/prepare": "prepare",
  "/battle": "battle",
  "/campaign": "campaign",
  "/table/tv": "tv",
  "/table/phone": "phone",
};

applyPreferences();
const name = PAGES[location.pathname];
document.documentElement.dataset.page = name;
let draw;
try {
  draw = await (await import(`./pages/${name}.js`)).start(new URLSearchParams(location.search));
} catch (error) {
  draw = () =>
    h(
      "main.notice",
      h("h1", "That did not open"),
      h("p.lines", error.message),
      h("a.button", { href: "/" }, "Home"),
    );
}
mount(document.getElementById("page"), () => [draw(), drawOverlays()]);
