import { existsSync } from "node:fs";
import { literal, number, object, string } from "valibot";
import { homePath } from "./folders.js";
import { addToLedger, readLedger } from "./ledger.js";

const FILE = "progress.jsonl";
const ENTRY = object({ version: literal(1), puzzle: string(), moves: number() });

/** Whether no puzzle has been solved here, and no game finished. */
export function isNewcomer(): boolean {
  return ![FILE, "recordings"].some((name) => existsSync(homePath(name)));
}

/** Which puzzles have been solved, and in how few moves. If the disk fails, it still holds for this sitting. */
export class PuzzleProgress {
  /** The latest trouble with the file. */
  problem: string | null;
  private readonly path = homePath(FILE);
  private readonly fewest = new Map<string, number>();

  constructor() {
    const { entries, problem } = readLedger(this.path, ENTRY);
    this.problem = problem;
    for (const { puzzle, moves } of entries) this.improves(puzzle, moves);
  }

  best(puzzle: string): number | undefined {
    return this.fewest.get(puzzle);
  }

  isSolved(puzzle: string): boolean {
    return this.fewest.has(puzzle);
  }

  /** Returns a warning if the result could not be saved. */
  record(puzzle: string, moves: number): string | null {
    const trouble = this.improves(puzzle, moves) ? addToLedger(this.path, { version: 1, puzzle, moves }) : null;
    if (trouble === null) return null;
    this.problem = `Progress was not saved. ${trouble}`;
    return this.problem;
  }

  private improves(puzzle: string, moves: number): boolean {
    const isBetter = moves < (this.best(puzzle) ?? Infinity);
    if (isBetter) this.fewest.set(puzzle, moves);
    return isBetter;
  }
}
