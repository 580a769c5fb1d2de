import { existsSync } from "node:fs";
import { isatty } from "node:tty";
import { InputError } from "../../core/input-error.js";
import { printable } from "../../core/safe-text.js";
import { looksLikeRecording } from "../../formats/recordings/format.js";
import type { Recording } from "../../formats/recordings/read.js";
import { fileLabel } from "../../storage/file-errors.js";
import { MIB, textOf } from "../../storage/read-text.js";
import { listShelf, readRecordingBytes, recordingOf } from "../../storage/recordings.js";
import { EXIT, finishEvenUnread, print, printError, printJson, printLine } from "../output.js";
import { tuneForOneGame, tuneForWholeGames } from "../tuning.js";
import { checkRecording, reportDamage } from "./recording.js";
import type { CheckOptions, Watched } from "./script.js";

export interface ReplayOptions extends CheckOptions {
  readonly toScript?: string;
  readonly toCast?: string;
  readonly turns?: string;
  readonly reveal?: boolean;
  readonly review?: boolean;
}

/** The word `last` stands for the latest game played here, unless a file has that name. */
function pathOf(name: string): string {
  if (name !== "last" || existsSync(name)) return name;
  const [latest] = listShelf("saves", "recordings");
  if (latest === undefined) throw new InputError("no game has been played here yet");
  return latest.path;
}

/** A recording, or else the text of a script. */
function load(path: string): Recording | string {
  const bytes = readRecordingBytes(path);
  const isRecording =
    looksLikeRecording(bytes.toString("utf8", 0, 64)) || looksLikeRecording(bytes.toString("utf8", 0, MIB));
  return isRecording ? recordingOf(bytes, path) : textOf(bytes, path);
}

async function asRecording(path: string, source: Recording | string, { strict }: ReplayOptions): Promise<Watched> {
  if (typeof source !== "string") return { recording: source, failure: null };
  return (await import("./script.js")).recordScript(path, source, strict);
}

function reportFailure(failure: string | null): number {
  if (failure !== null) printError(failure);
  return failure === null ? EXIT.success : EXIT.failure;
}

async function check(path: string, source: Recording | string, options: ReplayOptions): Promise<number> {
  if (typeof source !== "string") return checkRecording(fileLabel(path), source, options);
  const { checkScript } = await import("./script.js");
  return (await checkScript(path, source, options)) ? EXIT.success : EXIT.failure;
}

async function convert(path: string, source: Recording | string, options: ReplayOptions): Promise<number> {
  const { exportCast, exportScript } = await import("../../ui/screens/viewer/export.js");
  const { recording, failure } = await asRecording(path, source, options);
  const { toScript, toCast } = options;
  const exporting = { ...options, print };
  const written = [
    ...(toScript === undefined ? [] : exportScript(recording, toScript, exporting)),
    ...(toCast === undefined ? [] : exportCast(recording, toCast, exporting)),
  ];
  const isPiped = toScript === "-" || toCast === "-";
  for (const file of written) isPiped ? printError(`wrote ${file}`) : printLine(printable(file));
  return Math.max(reportFailure(failure), reportDamage(fileLabel(path), recording));
}

async function review(path: string, source: Recording | string, options: ReplayOptions): Promise<number> {
  const { recording, failure } = await asRecording(path, source, options);
  (await import("./review.js")).printReview(fileLabel(path), recording, options.json ?? false);
  return Math.max(reportFailure(failure), reportDamage(fileLabel(path), recording));
}

async function show(path: string, source: Recording | string, options: ReplayOptions): Promise<number> {
  const { loadSettings } = await import("../../storage/settings-file.js");
  const { runApp, takeKeysFromTerminal, wantsLineMode } = await import("../../ui/app/run.js");
  const settings = loadSettings(options);
  if (wantsLineMode(settings) && options.review) return review(path, source, options);
  if (wantsLineMode(settings)) return check(path, source, { print: true, strict: options.strict });
  const { openGame } = await import("../../ui/screens/open-game.js");
  const { watch, watchReview } = await import("../../ui/screens/viewer/open.js");
  const { recording, failure } = await asRecording(path, source, options);
  if (path === "-") takeKeysFromTerminal();
  await runApp(settings, (app) =>
    options.review ? watchReview(app, recording, openGame) : watch(app, recording, fileLabel(path), openGame),
  );
  for (const line of (await import("../../ui/report/leaving.js")).recordingNote()) printLine(line);
  return reportFailure(failure);
}

/** One bad file does not stop the others. The exit status is the worst of any. */
export async function replay(paths: readonly string[], given: ReplayOptions): Promise<void> {
  const converts = given.toScript !== undefined || given.toCast !== undefined;
  // With no other job named, --strict asks for a verdict.
  const options = given.strict && !converts && !given.print ? { ...given, verify: true } : given;
  const prints = options.json || options.print;
  const reviews = options.review && (prints || options.verify || converts || paths.length > 1 || !isatty(1));
  const checks = options.verify || options.screen || (prints && !reviews);
  if (paths.length > 1 && (converts || !(checks || reviews)))
    throw new InputError(`${converts ? "export" : "watch"} one file at a time; --verify and --print take several`);
  if (!converts && (options.turns !== undefined || options.reveal !== undefined))
    throw new InputError("--turns and --reveal shape an export; add --to-cast or --to-script");
  const named = [...(checks ? [check] : []), ...(reviews ? [review] : []), ...(converts ? [convert] : [])];
  const jobs = named.length > 0 ? named : [show];
  if (reviews && paths.length === 1) tuneForOneGame();
  else if (options.verify || options.json || options.review) tuneForWholeGames();
  if (checks) finishEvenUnread();
  const raise = (status: number) => {
    process.exitCode = Math.max(Number(process.exitCode ?? EXIT.success), status);
  };
  for (let path of paths) {
    try {
      path = pathOf(path);
      const source = load(path);
      for (const job of jobs) raise(await job(path, source, options));
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      const file = fileLabel(path);
      printError(error.origin.file === undefined ? `${file}: ${error.message}` : error.message);
      if (options.json) printJson({ file, ok: false, error: error.message });
      raise(EXIT.badInput);
    }
  }
}
