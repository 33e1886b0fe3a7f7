/**
 * What the frames in `pages/` hand to a system's screens. `scripts/declarations.py` fills these in for each
 * system, so a screen takes its own: `@import { GmContext } from "wartable/moshpit"`.
 */

import type {
  CommonGmView,
  CommonPlayersView,
  GmShown,
  PhoneShown,
  SavedParty,
  TvShown,
} from "wartable/shared";
import type { Binding } from "./forms.js";

/** The types of one system. */
interface System {
  gmView: unknown;
  playersView: unknown;
  gmExtra: unknown;
  mine: unknown;
  command: unknown;
  draft: unknown;
  queries: object;
  draftQueries: object;
}

/** The keys and list positions that lead to a value in a draft. */
export type Path = (string | number)[];

/** The latest answer to a query. */
export interface Lookup<Answer> {
  value: Answer | null;
  error: string | null;
  busy: boolean;
}

interface Remembering {
  /** What the screen remembers between draws, such as a selection. Narrow it to a type of the screen's own. */
  ui: Record<string, unknown>;
}

interface Commanding<Command> {
  /** Resolves to whether it was accepted; a refusal is shown. */
  send(command: Command): Promise<boolean>;
  /** Whether the view came while a command of this screen's was under way. */
  isOwn: boolean;
}

interface Querying<Answers> {
  ask<Name extends keyof Answers>(query: Name, asked?: object): Promise<Answers[Name]>;
  /** `ask`, for use while drawing. */
  lookup<Name extends keyof Answers>(query: Name, asked?: object): Lookup<Answers[Name]>;
}

export interface TvContext<S extends System> extends Omit<TvShown, "view">, Remembering {
  view: CommonPlayersView & S["playersView"];
}

export interface PhoneContext<S extends System>
  extends Omit<PhoneShown, "view" | "mine">,
    Remembering,
    Commanding<S["command"]> {
  view: CommonPlayersView & S["playersView"];
  /** A system's screen is drawn only for a phone that has one. */
  seat: string;
  mine: S["mine"];
}

export interface GmContext<S extends System>
  extends Omit<GmShown, "view" | "extra">,
    Remembering,
    Commanding<S["command"]>,
    Querying<S["queries"]> {
  id: string;
  view: CommonGmView & S["gmView"];
  extra: S["gmExtra"];
}

export interface EditorContext<S extends System> extends Remembering, Querying<S["draftQueries"]> {
  /** While there are `faults`, any part of it may be missing. */
  draft: S["draft"];
  /** The draft of the war that this battle is in, if it is edited there. */
  outer?: Partial<SavedParty>;
  faults: { at: Path; message: string }[];
  bind(...path: Path): Binding;
  /** `undefined` removes a key. */
  set(path: Path, value: unknown): void;
}
