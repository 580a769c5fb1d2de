import { InputError, withOrigin } from "../core/input-error.js";
import type { Game } from "../engine/state.js";
import { type About, openingLines, type Step, stepLine } from "../formats/recordings/format.js";
import { describeDamage, type Recording, readRecording } from "../formats/recordings/read.js";
import { aboutOf, Recorder, type Write } from "../formats/recordings/recorder.js";
import { recentMessages } from "../formats/recordings/seen.js";
import { gameAt } from "../formats/recordings/track.js";
import type { Setup } from "../play/start/new-game.js";
import { fileLate } from "./filing.js";
import { beginRun, forfeit, isAtStake, whyUnranked } from "./ranking.js";
import { type GameFile, readRecordingBytes, setAside } from "./recordings.js";
import { type Earlier, isMarkedEnded } from "./save-file.js";
import { SavedSession } from "./saved-session.js";

const EARLIER_MESSAGES = 100;

export function startSession(setup: Setup): SavedSession {
  const ranking = beginRun(setup);
  const session = new SavedSession(ranking.scored, (write) => Recorder.start(setup, write, null, ranking));
  if (ranking.run !== null && !ranking.scored)
    session.warnings.push("Not ranked: only a first try at the day's own run counts.");
  return session;
}

/** Plays on from the last of `steps`. `opening` is what the file lacks before the next step. */
function carryOn(game: Game, steps: readonly Step[], about: About, opening: string, earlier?: Earlier): SavedSession {
  const record = (write: Write) => {
    write(opening);
    return new Recorder(game, write, steps.at(-1)?.number ?? 0);
  };
  const unranked = whyUnranked(about);
  const session = new SavedSession(unranked === null, record, earlier);
  session.earlierMessages = recentMessages(steps, steps.length - 1, EARLIER_MESSAGES);
  if (about.scored && unranked !== null) session.warnings.push(`This game is not ranked: ${unranked}.`);
  return session;
}

/** A new save that begins with a recording's steps up to `index`. With no first line to vouch for it, it is unranked. */
function branchOff(recording: Recording, index: number, changes: Partial<About>): SavedSession {
  const steps = recording.steps.slice(0, index + 1);
  const game = gameAt(steps, index);
  if (game.outcome !== null) throw new InputError("the game is over by then");
  const about = { ...(recording.about ?? aboutOf(game)), ...changes };
  return carryOn(game, steps, about, openingLines(about, recording.mapText) + steps.map(stepLine).join(""));
}

/** Starts an unranked game from the step at `index`. If the recording's run is still being played, it is unranked too. */
export function takeOverSession(recording: Recording, index: number): SavedSession {
  if (isAtStake(recording.about)) forfeit(recording.about);
  return branchOff(recording, index, { scored: false, player: null, run: null });
}

function recover(path: string, recording: Recording): SavedSession {
  const { steps, damage } = recording;
  const report = damage === null ? "it is damaged" : describeDamage(damage);
  if (steps.length === 0)
    throw new InputError(`${report}, and no game can be recovered. It is kept as ${setAside(path)}`);
  const session = branchOff(recording, steps.length - 1, {});
  const kept = session.file.isSaved ? setAside(path) : path;
  const caveat = recording.about === null ? ", but not ranked" : "";
  session.warnings.unshift(
    `The save was damaged. Recovered up to T:${session.game.turn}${caveat}; the file is kept as ${kept}`,
  );
  return session;
}

function resume(path: string): SavedSession {
  const bytes = readRecordingBytes(path);
  const recording = readRecording(bytes);
  const { about, steps, strayLines } = recording;
  if (isMarkedEnded(path) || (steps.at(-1)?.standing ?? "playing") !== "playing")
    throw new InputError(`this game is over. Its recording is ${fileLate(path, bytes, new Date())}`);
  // A gap that an earlier recovery left is no new damage.
  if (about === null || steps.length === 0 || strayLines > 0) return recover(path, recording);
  const opening = bytes.subarray(-1).includes("\n") ? "" : "\n";
  return carryOn(gameAt(steps, steps.length - 1), steps, about, opening, { path, bytes });
}

/** Throws an `InputError` if there is no game to be had from the file. */
export function resumeSession({ path }: Pick<GameFile, "path">): SavedSession {
  return withOrigin({ file: path }, () => resume(path));
}
