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
const unfolded = (line) => line.blows?.map((blow) => ({ when: line.when, ...blow })) ?? [line];

/** @param {GmContext} context @param {() => any} close */
export function drawLog({ id, view, stamp, send }, close) {
  const fetchLines = async (many) => (await call("GET", `/api/battles/${encodeURIComponent(id)}?lines=${many}`)).view.log;
  const more = wanted && lookup("log", `${stamp}/${wanted}`, () => fetchLines(wanted)).value;
  const lines = (more || view.log).toReversed();
  const undone = view.steps - view.step;
  const goBack = async (step) => (await send({ do: "rewind", step })) && document.querySelector(".log")?.scrollTo(0, 0);
  const offer = async (line) => {
    const { step, text } = line;
    const mayBeCut = lines.at(-1).step === step && lines.length < view.log_length;
    const known = mayBeCut ? await fetchLines(view.log_length).catch(() => []) : lines.toReversed();
    const together = known.flatMap(unfolded).filter((each) => each.step === step);
    const [first, last] = [together[0] ?? line, together.at(-1) ?? line];
    const before = first.text !== text && `It came in one go with others, so this is before “${first.text}” (${first.when}).`;
    openMenu(text, [
      step < view.step && {
        label: "Go back to just after this",
        hint: last.text !== text && `It came in one go with others, so this is after “${last.text}” (${last.when}).`,
        run: () => goBack(step),
      },
      {
        label: "Go back to just before this",
        hint: `${before || ""} You can come forward again.`,
        run: () => goBack(step - 1),
      },
      {
        label: "What if it had gone otherwise?",
        hint: "A new battle, from just before this. This one stays as it is.",
        run: () => whatIf(id, step - 1),
      },
    ]);
  };
  const drawSetAside = ({ id, words, steps }) =>
    h(
      "button.menu-item",
      { key: id, onclick: () => send({ do: "take_up", id }) },
      h("strong", `Take up ${count(steps, "step")} set aside`),
      h("small", words),
    );
  const drawButton = (line) =>
    h(
      "button.log-line",
      { onclick: () => offer(line) },
      line.override && [h("span.tag", "GM override"), " "],
      line.text,
    );
  const drawLine = (line, index) => [
    line.when !== lines[index - 1]?.when && h("h3", line.when),
    line.blows?.length > 1
      ? h(
          "details.blows",
          { key: line.blows[0].step },
          h("summary", line.text),
          unfolded(line).toReversed().map(drawButton),
        )
      : drawButton(unfolded(line)[0]),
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
    view.set_aside.slice(0, 1).map(drawSetAside),
    view.set_aside.length > 1 &&
      h(
        "details",
        h("summary", `${count(view.set_aside.length - 1, "older line")} of play`),
        h(".menu", view.set_aside.slice(1).map(drawSetAside)),
      ),
    lines.length ? lines.map(drawLine) : h("p.muted", "Nothing has happened yet."),
    lines.length < view.log_length &&
      h("button", { onclick: () => (wanted = lines.length * 4) }, "Show earlier lines"),
  );
}
