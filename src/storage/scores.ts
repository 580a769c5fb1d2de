import { array, boolean, type InferOutput, literal, nullable, number, object, optional, string } from "valibot";
import { HIGHEST_HEAT } from "../engine/heat.js";
import { diskTrouble } from "./file-errors.js";
import { homePath } from "./folders.js";
import { addToLedger, type Ledger, readLedger } from "./ledger.js";
import { syncNow } from "./sync.js";

const ENTRY = object({
  version: literal(1),
  date: string(),
  score: number(),
  won: boolean(),
  fate: string(),
  role: string(),
  rules: string(),
  heat: optional(number(), 0),
  knacks: optional(array(string()), []),
  seed: string(),
  depth: number(),
  turn: number(),
  conducts: array(string()),
  /** A file's name in the folder of recordings. */
  recording: nullable(string()),
  run: optional(string()),
});

export type ScoreEntry = InferOutput<typeof ENTRY>;

const scoresPath = (): string => homePath("scores.jsonl");

/** Best first. Of equal scores, the earlier stays ahead. */
export function readScores(): Ledger<ScoreEntry> {
  const { entries, problem } = readLedger(scoresPath(), ENTRY);
  // Two windows may finish copies of one run at the same moment. The first counts.
  const seen = new Set<string>();
  const firsts = entries.filter(({ run }) => run === undefined || (!seen.has(run) && seen.add(run)));
  return { entries: firsts.sort((a, b) => b.score - a.score), problem };
}

/** The highest heat that is open: one above the hottest ranked win. */
export function openedHeat(entries = readScores().entries): number {
  return entries.reduce((open, { won, heat }) => (won ? Math.max(open, Math.min(HIGHEST_HEAT, heat + 1)) : open), 0);
}

/** Waits for the disk, and returns its complaint if it has one. */
export function addScore(entry: Omit<ScoreEntry, "version">): string | null {
  const path = scoresPath();
  return addToLedger(path, { version: 1, ...entry }) ?? diskTrouble(path, () => syncNow(path));
}
