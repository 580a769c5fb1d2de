import type { Action, Refusal } from "../engine/action.js";
import type { Game, State } from "../engine/state.js";
import { steady } from "../odds/steady.js";
import { play, type Watcher } from "../play/play.js";
import type { Session } from "../play/session.js";
import type { Message } from "../text/message.js";
import { planText } from "./hints.js";
import { throwablesOf } from "./options.js";
import { advance, chargesOf, copyPosition, openingOf, type PuzzleStanding, standingOf } from "./position.js";
import { findPar, type Puzzle } from "./puzzle.js";

const TOSS_LOST: Message = {
  text: "That was a toss of a coin, and in a puzzle a toss goes against you.",
  tone: "plain",
};

/** One sitting at a puzzle. */
export class Attempt implements Session {
  readonly earlierMessages = [];

  readonly recordingFile = null;
  game: Game;
  /** The hints that have been asked for: the puzzle's own, and then the whole answer. */
  readonly hints: string[] = [];
  /** The first try, and one more for each time that a shot was taken back. */
  tries = 1;
  private readonly opening: Game;
  private past: Game[] = [];

  constructor(readonly puzzle: Puzzle) {
    this.opening = openingOf(puzzle.map);
    this.game = copyPosition(this.opening);
  }

  /** As the solver counts them: one that takes no time in the dungeon, such as a swivel, is a move too. */
  get moves(): number {
    return this.past.length;
  }

  /** Whether the hero starts with something to do this with. */
  mayNeed(verb: "throw" | "read"): boolean {
    const { opening } = this;
    const { inventory } = opening.hero;
    if (verb === "read") return inventory.some(({ kind }) => kind.itemClass === "scroll");
    return throwablesOf(inventory, opening).length > 0;
  }

  /** It is "spent" if the hero had charges at the start and has none left, and no monster is about to shoot. */
  get standing(): PuzzleStanding | "spent" {
    const standing = standingOf(this.game);
    const isPlayedOut = !isArmed(this.game) && this.game.level.monsters.every(({ threat }) => threat === null);
    return standing === "open" && isArmed(this.opening) && isPlayedOut ? "spent" : standing;
  }

  play(action: Action, watcher?: Watcher): Message[] | Refusal {
    const { game } = this;
    if (standingOf(game) !== "open") return "game over";
    const foreseen = isFoul(action) ? "cannot do that" : advance(game, action);
    if (typeof foreseen === "string") return foreseen;
    // Readying a stick and aiming it are undone together.
    if (game.sheet.pending === null) this.past.push(copyPosition(game));
    const tosses = [...foreseen.tosses];
    steady(game, () => tosses.shift() ?? 0);
    const result = play(game, action, watcher);
    const hasLostToss = foreseen.tosses.length > 0 && standingOf(game) !== "solved";
    return hasLostToss && typeof result !== "string" ? [...result, TOSS_LOST] : result;
  }

  undo(): void {
    this.goBackTo(this.past.pop() ?? this.opening);
  }

  retry(): void {
    this.past = [];
    this.goBackTo(this.opening);
  }

  /** Gives the next hint, or the last one again. */
  askHint(): string {
    const { hints, puzzle } = this;
    if (hints.length === 0 && puzzle.hint !== "") hints.push(puzzle.hint);
    else if (hints.length < (puzzle.hint === "" ? 1 : 2)) {
      const found = findPar(puzzle.map);
      hints.push(found.solution === null ? found.failure : `From the start: ${planText(found.solution)}.`);
    }
    return hints.at(-1) ?? "";
  }

  takeWarning(): null {
    return null;
  }

  close(): void {}

  private goBackTo(position: Game): void {
    if (chargesOf(position) > chargesOf(this.game) || this.game.hero.hp === 0) this.tries++;
    this.game = copyPosition(position);
  }
}

const isArmed = (state: State): boolean => state.sheet.pending !== null || chargesOf(state) > 0;

/** Other maps let the player leave, command monsters and use wands that nobody carries. */
function isFoul(action: Action): boolean {
  const isBorrowed = "wand" in action && action.wand !== null && typeof action.wand !== "string";
  return isBorrowed || action.actor !== undefined || action.verb === "descend";
}
