import type { Action } from "./action.js";
import type { Cause } from "./effects/harm.js";
import { note, recall } from "./notes.js";
import type { Creature, Game } from "./state.js";

/** An enemy's death, as things stood at that moment. */
export interface Slaying {
  readonly cause: Cause;
  /** Its distance from the hero. */
  readonly gap: number;
  readonly wasInLine: boolean;
  readonly wasReady: boolean;
}

/** What came of one of the hero's actions, and of the enemies' answer. */
export interface Exploit {
  readonly action: Action;
  /** The deaths that the action itself brought about, and those that came after it. */
  readonly kills: readonly Slaying[];
  readonly laterKills: readonly Slaying[];
  readonly wasHurt: boolean;
}

/** A level's optional goal. It asks for a shot that would not otherwise be the best. */
export interface Dare {
  readonly goal: number;
  /** A few words for the sidebar, and a sentence. */
  readonly brief: string;
  readonly summary: string;
  /** The progress after an exploit. */
  readonly counts: (exploit: Exploit, progress: number, game: Game) => number;
  readonly prize: { readonly name: string; readonly give: (game: Game) => void };
}

type Darer = Pick<Creature, "notes">;

const PROGRESS = "dare";
const WON = "dares won";

export const dareProgress = (hero: Darer): number => recall(hero, PROGRESS);
export const daresWon = (hero: Darer): number => recall(hero, WON);

export function forgetDare(game: Game): void {
  note(game, game.hero, PROGRESS, 0);
}

/** The prize comes after the enemies' turn, so that it changes no odds that were shown. */
export function pursueDare(game: Game, exploit: Exploit): void {
  const { hero } = game;
  const dare = game.world.dareAt(game, game.level.place);
  if (dare === null || game.outcome !== null || dareProgress(hero) >= dare.goal) return;
  const progress = Math.min(dare.goal, dare.counts(exploit, dareProgress(hero), game));
  note(game, hero, PROGRESS, progress);
  if (progress < dare.goal) return;
  note(game, hero, WON, daresWon(hero) + 1);
  game.onEvent?.({ type: "dare-won", prize: dare.prize.name });
  dare.prize.give(game);
}
