import { literal, object, picklist, string } from "valibot";
import { InputError } from "../core/input-error.js";
import { type About, runOf } from "../formats/recordings/format.js";
import { isDailySeed, isTheDaily } from "../play/start/daily.js";
import type { Setup } from "../play/start/new-game.js";
import { homePath } from "./folders.js";
import { addToLedger, readLedger } from "./ledger.js";
import { listShelf } from "./recordings.js";
import { freshName } from "./save-file.js";
import { readScores } from "./scores.js";

// A run has one name, which every copy of its save carries, and gives at most one score.

const ENTRY = object({ version: literal(1), run: string(), event: picklist(["began", "forfeited"]) });

const ledgerPath = (): string => homePath("runs.jsonl");

function isNoted(run: string, event: "began" | "forfeited"): boolean {
  return readLedger(ledgerPath(), ENTRY).entries.some((entry) => entry.run === run && entry.event === event);
}

/** Whether a daily run has been started here before. */
export function wasAttempted(dailySeed: string): boolean {
  return isNoted(dailySeed, "began") || readScores().entries.some(({ seed }) => seed === dailySeed);
}

/** Names a new run, and says whether it is ranked. Any game in a daily dungeon uses up that day's attempt. */
export function beginRun(setup: Setup): Pick<About, "run" | "scored"> {
  if (setup.map !== undefined) return { run: null, scored: false };
  if (!isDailySeed(setup.seed)) return { run: freshName(), scored: true };
  const isFirst = !wasAttempted(setup.seed);
  if (isFirst) addToLedger(ledgerPath(), { version: 1, run: setup.seed, event: "began" });
  return { run: setup.seed, scored: isFirst && isTheDaily(setup) };
}

/** Why a run can give no score now, or null if it can. */
export function whyUnranked(about: About): string | null {
  const run = runOf(about);
  if (!about.scored)
    return about.run === about.seed ? "only a first try at the day's own run counts" : "it is practice";
  if (isNoted(run, "forfeited")) return "it was taken over";
  return readScores().entries.some((entry) => entry.run === about.run) ? "this run already has a score" : null;
}

/** Whether a run is still being played here for a score, so that trying out its dice would be cheating. */
export function isAtStake(about: About | null): about is About {
  if (about === null || whyUnranked(about) !== null) return false;
  return listShelf("saves").some(({ summary }) => summary?.scored && runOf(summary) === runOf(about));
}

/** Gives up a run's ranking. Throws an `InputError` if that cannot be stored. */
export function forfeit(about: About): void {
  const trouble = addToLedger(ledgerPath(), { version: 1, run: runOf(about), event: "forfeited" });
  if (trouble !== null) throw new InputError(trouble);
}
