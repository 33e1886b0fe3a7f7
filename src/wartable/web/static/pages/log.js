/** The battle's log, newest first. Any line leads back to its moment. */

import { call, lookups } from "../lib/api.js";
import { h } from "../lib/dom.js";
import { iconButton } from "../lib/icons.js";
import { openMenu } from "../lib/overlays.js";
import { count } from "../lib/words.js";
import { whatIf } from "./chronicle.js";
/** @import { GmContext } from "../lib/types.js" */

const lookup = lookups();
let wanted = 0;

/** @param {GmContext} context @param {() => any} close */
export function drawLog({ id, view, stamp, send }, close) {
  const fetchMore = async () => (await call("GET", `/api/battles/${id}?lines=${wanted}`)).view.log;
  const lines = ((wanted && lookup("log", `${stamp}/${wanted}`, fetchMore).value) || view.log).toReversed();
  const undone = view.steps - view.step;
  const offer = ({ step, text }) =>
    openMenu(text, [
      step < view.step && { label: "Go back to just after this", run: () => send({ do: "rewind", step }) },
      {
        label: "Go back to just before this",
        hint: "You can come forward again.",
        run: () => send({ do: "rewind", step: step - 1 }),
      },
      {
        label: "What if it had gone otherwise?",
        hint: "A new battle, from just before this. This one stays as it is.",
        run: () => whatIf(id, step - 1),
      },
    ]);
  const drawLine = (line, index) => [
    line.when !== lines[index - 1]?.when && h("h3", line.when),
    h(
      "button.log-line",
      { onclick: () => offer(line) },
      line.override && h("span.tag", "GM override"),
      line.text,
    ),
  ];
  return h(
    "aside.log",
    { "aria-label": "Log" },
    h(".row.spread", h("h2", "Log"), iconButton("close", "Close the log", close)),
    undone > 0 &&
      h(
        "button",
        { onclick: () => send({ do: "rewind", step: view.steps }) },
        `Redo ${count(undone, "undone step")}`,
      ),
    lines.length ? lines.map(drawLine) : h("p.muted", "Nothing has happened yet."),
    lines.length < view.log_length &&
      h("button", { onclick: () => (wanted = lines.length * 4) }, "Show earlier lines"),
  );
}
