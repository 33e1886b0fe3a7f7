/** A unit's orders, between the text that a file has and the stages that the editor shows. */

export const VERBS = {
  "seek victory": "Seek victory",
  advance: "Advance",
  hold: "Hold",
  wait: "Wait",
  "give ground": "Give ground",
  "flank left": "Flank left",
  "flank right": "Flank right",
  "go to": "Go to",
  guard: "Guard",
  hunt: "Hunt",
};

/**
 * @param {string} [text]
 * @returns {?{verb: string, at?: string, unit?: string, until?: number}[]} nothing, if the text has a fault
 */
export function stagesOf(text = "seek victory") {
  const parts = String(text).split(/ until turn (\d+) then /);
  const stage = (words, until) => {
    const verb = Object.keys(VERBS).find((each) => `${words} `.startsWith(`${each} `));
    const rest = words.slice(verb?.length + 1) || undefined;
    const part = { hunt: "unit", guard: "at", "go to": "at" }[verb];
    return (
      verb &&
      Boolean(part) === Boolean(rest) && {
        verb,
        ...(part && { [part]: rest }),
        until: until && Number(until),
      }
    );
  };
  const stages = parts.flatMap((words, index) => (index % 2 ? [] : [stage(words, parts[index + 1])]));
  return stages.every(Boolean) ? stages : null;
}

/** @param {object[]} stages */
export const ordersText = (stages) =>
  stages
    .map(({ verb, at, unit, until }, index) =>
      [verb, at, unit, index < stages.length - 1 && `until turn ${until}`].filter(Boolean).join(" "),
    )
    .join(" then ");
