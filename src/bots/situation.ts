import type { Action } from "../engine/action.js";
import type { View } from "../engine/view.js";
import type { Memory } from "./memory.js";
import type { BotStyle } from "./style.js";

/** All that a bot decides from. */
export interface Situation {
  readonly view: View;
  readonly memory: Memory;
  readonly style: BotStyle;
  /** The letters of unidentified wands that turned out to be empty. */
  readonly duds: ReadonlySet<string>;
}

/** An action, and what it is worth in the hero's HP. Doing nothing in safety is worth 0. */
export interface ValuedAction {
  readonly action: Action;
  readonly value: number;
}
