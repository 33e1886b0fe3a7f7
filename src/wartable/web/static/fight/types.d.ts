/** What the fight screen needs of a system's context, and what a system adds to the screen. */

import type { GameView, GmFightView } from "wartable/shared";

export type Command = { do: string } & Record<string, unknown>;

export interface FightContext {
  view: { system: string; fights: GmFightView[]; game: GameView };
  isOwn: boolean;
  ui: Record<string, unknown>;
  send(command: Command): Promise<boolean>;
}

/** A system's own parts of the screen. Those that are `unknown` are anything that `h` takes as a child. */
export interface FightParts {
  /** The line above the title. */
  eyebrow: unknown;
  /** The PCs who are there, up or down. */
  party: { name: string; down: boolean }[];
  /** Beside the title. */
  tools?: unknown;
  /** Heads the side column: `drawRoundButton`, and whatever goes with it. */
  clock: unknown;
  /** Under the words to read aloud. */
  details?: unknown;
  /** What digits mean until a foe is chosen or hurt, as the end of a sentence. */
  digits?: string;
}

export interface FightTabs {
  /** The tab that shows the rest of the battle. */
  label: string;
  battle(): unknown;
  parts(fight: GmFightView): FightParts;
  /** After the tabs. */
  more?: unknown;
}
