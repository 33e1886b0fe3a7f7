// @ts-check
/** What a fight that is being written comes to: asking the server, and drawing its lines and its danger. */

import { call, lookups } from "../lib/api.js";
import { h } from "../lib/dom.js";
import { drawMarkdown } from "../lib/markdown.js";
import { count } from "../lib/words.js";
import { savedParty } from "./game.js";

/** @import { BandPreview, FightPreview } from "wartable/shared" */
/** @import { Path } from "wartable/frames" */
/** @import { Editing } from "./game.js" */

/** @type {Record<string, string>} */
const TONES = { trivial: "good", easy: "good", fair: "gold", hard: "warn" };
/** @type {Record<string, string>} */
const SOURCES = { own: "your numbers", bestiary: "from the bestiary" };

const lookup = lookups();
/** The fight that is open: what it was last asked about, and the last sound answer. */
let shown = {
  place: "",
  inputs: /** @type {unknown[]} */ ([]),
  version: 0,
  last: /** @type {?FightPreview} */ (null),
};

/**
 * While the draft has a fault, as it does in the middle of typing, the last answer stays.
 * @param {Editing} context
 * @param {Path} at
 * @returns {{preview: ?FightPreview, isStale: boolean, error: ?string}}
 */
export function previewOf({ draft, outer }, at) {
  const [place, inputs] = [JSON.stringify(at), [draft, outer, savedParty().game, savedParty().level]];
  if (place !== shown.place) shown = { place, inputs: [], version: shown.version, last: null };
  if (inputs.some((each, index) => each !== shown.inputs[index]))
    Object.assign(shown, { inputs, version: shown.version + 1 });
  const asPlayed = {
    ...draft,
    game: draft.game ?? outer?.game,
    level: draft.level ?? outer?.level,
    party: outer?.party?.length ? outer.party.map(({ name, level }) => ({ name, level })) : draft.party,
  };
  const { value, error, busy } = lookup("fight", String(shown.version), async () => ({
    place,
    preview: await call("POST", "/app/drafts/fight", { draft: asPlayed, at }),
  }));
  if (value?.place === place) shown.last = value.preview;
  return { preview: shown.last, isStale: busy || Boolean(error), error };
}

/** `4 × Goblin`. @param {BandPreview} band */
export const counted = ({ name, count: number, written_count }) =>
  (written_count ?? String(number)) === "1" ? name : `${written_count ?? number} × ${name}`;

/** @param {FightPreview} preview */
export const dangerTag = ({ danger }) =>
  danger && h("span.tag.danger", { class: TONES[danger] ?? "bad" }, danger);

/**
 * A foe's numbers in a line, which opens for the rest.
 * @param {FightPreview} preview
 * @param {BandPreview} band
 * @param {string} [heading]
 */
export function drawLine({ rank_called }, band, heading) {
  const isRolled = band.written_count && band.written_count !== String(band.count);
  const facts = [
    isRolled && `about ${band.count}`,
    band.rank && `${rank_called ?? "Rank"} ${band.rank}`,
    band.ac !== null && `AC ${band.ac}`,
    band.boxes ? `${count(band.hp, "box", "boxes")} of harm` : `${band.hp} hp`,
    band.attack,
    SOURCES[band.source],
  ];
  return h(
    "details.fitted-line",
    h("summary", heading && h("strong", heading, " "), facts.filter(Boolean).join(" · ")),
    drawMarkdown(band.text),
  );
}
