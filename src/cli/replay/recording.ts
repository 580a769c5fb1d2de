import { version } from "../../../package.json";
import { InputError } from "../../core/input-error.js";
import { printable } from "../../core/safe-text.js";
import type { About } from "../../formats/recordings/format.js";
import { Playback } from "../../formats/recordings/playback.js";
import { describeDamage, type Recording } from "../../formats/recordings/read.js";
import { messagesOf } from "../../formats/recordings/seen.js";
import { type RecordingVerdict, verifyRecording } from "../../formats/recordings/verify.js";
import { transcriptOf } from "../../formats/scripts/report.js";
import { EXIT, printError, printJson, printLine } from "../output.js";
import type { CheckOptions } from "./script.js";

const STATUS = { verified: EXIT.success, diverged: EXIT.failure, damaged: EXIT.badInput } as const;

function printTranscript({ steps }: Recording): void {
  for (const [index, step] of steps.entries()) {
    const before = steps[index - 1];
    if (step.number === 0) continue;
    if (before?.number !== step.number - 1) printLine("(some actions are lost here)");
    printLine(transcriptOf(before?.turn ?? step.turn, step.action, messagesOf(step)).join("\n"));
  }
}

async function printLastScreen(recording: Recording, ascii: boolean | undefined): Promise<void> {
  const playback = new Playback(recording);
  playback.seek(playback.last);
  if (playback.problem !== null) throw new InputError(playback.problem);
  const { printScreen } = await import("./screen.js");
  printScreen({ ...playback.moment, seed: playback.seed }, ascii);
}

function causeOfDivergence(about: About | null): string {
  if (about === null || about.release === version) return "The file is sound, so the rules have changed";
  const which = about.release.localeCompare(version, "en", { numeric: true }) < 0 ? "an earlier" : "a later";
  return `It was made by ${which} version, ${about.release}, and this is ${version}. It can still be watched and taken over`;
}

function explanation({ result, divergence, reason, actions }: RecordingVerdict, about: About | null): string {
  const { number = 0, turn, action } = divergence ?? {};
  const where = number === 0 ? "the start" : `action ${number} (${action}, T:${turn})`;
  if (result === "diverged") return `diverged at ${where}: ${reason}. ${causeOfDivergence(about)}`;
  const scope = divergence === null ? `the ${actions} actions before it verify` : `verifying stops at ${where}`;
  return `the file is damaged: ${reason}; ${scope}`;
}

function printVerdict(file: string, verdict: RecordingVerdict, about: About | null, asJson: boolean): void {
  const { result, actions, last, divergence, reason } = verdict;
  const ok = result === "verified";
  const { turn = null, hash = null, standing = null } = last ?? {};
  if (!ok) printError(`${file}: ${explanation(verdict, about)}`);
  if (asJson) {
    const at = divergence && { number: divergence.number, turn: divergence.turn, action: printable(divergence.action) };
    const release = about?.release ?? null;
    printJson({ file, ok, result, actions, turn, hash, standing, divergence: at, reason, release });
  } else if (ok) printLine(printable(`${file}: ok (actions ${actions}, turn ${turn}, hash ${hash})`));
  else printLine(printable(`${file}: ${result}${result === "diverged" ? ` at action ${divergence?.number}` : ""}`));
}

/** Says so if the recording is damaged, and returns the exit status for that. */
export function reportDamage(file: string, { damage }: Recording): number {
  if (damage !== null) printError(`${file}: ${describeDamage(damage)}; only what is whole was used`);
  return damage === null ? EXIT.success : EXIT.badInput;
}

/** Prints what was asked for with no screen, and returns the exit status. Only verifying runs the rules. */
export async function checkRecording(file: string, recording: Recording, output: CheckOptions): Promise<number> {
  if (output.print) printTranscript(recording);
  if (output.screen) await printLastScreen(recording, output.ascii);
  if (!output.verify && !output.json) return reportDamage(file, recording);
  const verdict = verifyRecording(recording);
  printVerdict(file, verdict, recording.about, output.json ?? false);
  return STATUS[verdict.result];
}
