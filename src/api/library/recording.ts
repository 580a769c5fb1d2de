import { InputError, withOrigin } from "../../core/input-error.js";
import { describeDamage } from "../../formats/recordings/read.js";
import { gameAt } from "../../formats/recordings/track.js";
import { verifyRecording } from "../../formats/recordings/verify.js";
import { readRecordingFile } from "../../storage/recordings.js";
import { Playthrough } from "../playthrough.js";
import { checkArgument, TEXT } from "./arguments.js";
import { guarded, type LibraryGame } from "./game.js";

/** A recording or a saved game. */
export interface LoadedRecording {
  readonly seed: string;
  readonly role: string | null;
  readonly rules: string;
  readonly heat: number;
  /** As lines of the action language. */
  readonly actions: readonly string[];
  /** A new game that stands as this one did after so many actions, or after all of them. It runs no rule. */
  gameAt(actions?: number): LibraryGame;
  /** Plays it again under today's rules, as `brainfire replay --verify` does, and says how many actions agreed. */
  verify(): { readonly ok: boolean; readonly actions: number; readonly reason: string | null };
}

/** Throws an `InputError` if the file is damaged. `brainfire replay` can still show what is whole in such a file. */
export function loadRecording(path: string): LoadedRecording {
  checkArgument("loadRecording's path", path, TEXT);
  const recording = readRecordingFile(path);
  const { about, steps, damage } = recording;
  if (about === null || damage !== null)
    throw new InputError(
      damage === null || (about === null && steps.length === 0) ? "this is not a recording" : describeDamage(damage),
      { file: path },
    );
  const last = steps.length - 1;
  const isStep = (value: unknown): boolean => Number.isInteger(value) && steps[Number(value)] !== undefined;
  return {
    seed: about.seed,
    role: about.role,
    rules: about.rules,
    heat: about.heat,
    actions: steps.slice(1).map(({ action }) => action),
    gameAt(actions = last) {
      checkArgument("gameAt's count of actions", actions, [`a whole number from 0 to ${last}`, isStep]);
      const game = withOrigin({ file: path }, () => gameAt(steps, actions));
      return guarded(new Playthrough(game, { isPuzzle: false }));
    },
    verify() {
      const { result, actions, reason } = verifyRecording(recording);
      return { ok: result === "verified", actions, reason };
    },
  };
}
