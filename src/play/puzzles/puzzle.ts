import { RandomStream } from "../../core/random.js";
import type { Action, Refusal } from "../../engine/action.js";
import { restoreSnapshot, type Snapshot, takeSnapshot } from "../../engine/game.js";
import { OpenSight } from "../../engine/sight/sight.js";
import type { Game, State } from "../../engine/state.js";
import type { MapFile } from "../../formats/maps/map-file.js";
import type { Message } from "../../text/message.js";
import { play, type Watcher } from "../play.js";
import type { Session } from "../session.js";
import { newGame } from "../start/new-game.js";
import { WORLD } from "../start/world.js";

export const TUTORIAL_LENGTH = 6;

export interface Puzzle {
  /** Progress is kept under this name, so puzzles can be reordered. */
  readonly id: string;
  readonly name: string;
  readonly about: string;
  readonly hint: string;
  readonly par: number;
  readonly map: MapFile;
}

export type Verdict = "solved" | "died" | "open";

/** Sets a position of a puzzle in motion, with the dice of `luck`. */
export function resumePuzzle({ state }: Snapshot, luck: string): Game {
  const game = restoreSnapshot(WORLD, { state, stream: RandomStream.of(luck, "puzzle").state() });
  game.sight = new OpenSight(game.level);
  return game;
}

export function openingOf({ id, map }: Puzzle): Snapshot {
  return takeSnapshot(newGame({ seed: id, map }));
}

/** Mirrors are scenery, and need not be broken. */
export function verdictOf({ hero, level }: Game): Verdict {
  if (hero.hp === 0) return "died";
  return level.monsters.some(({ hp, species }) => hp > 0 && !species.traits.inert) ? "open" : "solved";
}

/** One sitting at a puzzle. The dice are new after each undo or retry, so that bad luck does not come back. */
export class Attempt implements Session {
  readonly earlierMessages = [];
  readonly scored = false;
  readonly recordingFile = null;
  game: Game;
  private readonly opening: Snapshot;
  private past: Snapshot[] = [];
  private rewinds = 0;

  constructor(
    puzzle: Puzzle,
    private readonly luck: string,
  ) {
    this.opening = openingOf(puzzle);
    this.game = resumePuzzle(this.opening, luck);
  }

  get moves(): number {
    return this.game.actions;
  }

  /** Whether the hero had charges at the start, and has none left. */
  get isSpent(): boolean {
    const isArmed = ({ hero, sheet }: State) =>
      sheet.pending !== null || hero.inventory.some((item) => item.charges > 0);
    return isArmed(this.opening.state) && !isArmed(this.game);
  }

  play(action: Action, watcher?: Watcher): Message[] | Refusal {
    if (verdictOf(this.game) !== "open") return "game over";
    // Readying a stick and aiming it are undone together.
    const before = this.game.sheet.pending === null ? takeSnapshot(this.game) : undefined;
    const result = play(this.game, action, watcher);
    if (before !== undefined && typeof result !== "string") this.past.push(before);
    return result;
  }

  undo(): void {
    this.game = resumePuzzle(this.past.pop() ?? this.opening, `${this.luck} ${++this.rewinds}`);
  }

  retry(): void {
    this.past = [];
    this.undo();
  }

  takeWarning(): null {
    return null;
  }

  close(): void {}
}
