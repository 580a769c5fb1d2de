import { array, boolean, type InferOutput, literal, nullable, number, object, string } from "valibot";
import { homePath } from "./folders.js";
import { addToLedger, type Ledger, readLedger } from "./ledger.js";

const ENTRY = object({
  version: literal(1),
  date: string(),
  score: number(),
  won: boolean(),
  fate: string(),
  role: string(),
  rules: string(),
  seed: string(),
  depth: number(),
  turn: number(),
  conducts: array(string()),
  /** A file's name in the folder of recordings. */
  recording: nullable(string()),
});

export type ScoreEntry = InferOutput<typeof ENTRY>;

const scoresPath = (): string => homePath("scores.jsonl");

/** Best first. Of equal scores, the earlier stays ahead. */
export function readScores(): Ledger<ScoreEntry> {
  const { entries, problem } = readLedger(scoresPath(), ENTRY);
  return { entries: entries.toSorted((a, b) => b.score - a.score), problem };
}

/** Returns the disk's complaint, if it has one. */
export function addScore(entry: Omit<ScoreEntry, "version">): string | null {
  return addToLedger(scoresPath(), { version: 1, ...entry });
}
