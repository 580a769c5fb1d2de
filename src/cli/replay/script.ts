import { dirname, resolve } from "node:path";
import { InputError } from "../../core/input-error.js";
import { printable } from "../../core/safe-text.js";
import type { Action } from "../../engine/action.js";
import type { Game } from "../../engine/state.js";
import { viewOf } from "../../engine/view.js";
import type { MapFile } from "../../formats/maps/map-file.js";
import { type Recording, readRecording } from "../../formats/recordings/read.js";
import { recordGame } from "../../formats/recordings/recorder.js";
import { readScript } from "../../formats/scripts/read-script.js";
import { failureReport, likelyCause, refusalNotes, transcriptOf } from "../../formats/scripts/report.js";
import {
  type RefusedLine,
  runScript,
  type ScriptResult,
  type ScriptStep,
  setupOfScript,
} from "../../formats/scripts/run-script.js";
import type { Script } from "../../formats/scripts/script.js";
import { stateHash } from "../../formats/stored/hash.js";
import { sceneOf } from "../../play/scene/scene.js";
import { newGame, type Setup } from "../../play/start/new-game.js";
import { fileLabel } from "../../storage/file-errors.js";
import { readMapFile } from "../../storage/map-file.js";
import type { Message } from "../../text/message.js";
import { REFUSALS } from "../../text/refusals.js";
import { printError, printJson, printLine } from "../output.js";

/** What to print of a script or a recording that is run with no screen. */
export interface CheckOptions {
  readonly verify?: boolean | undefined;
  readonly strict?: boolean | undefined;
  readonly json?: boolean | undefined;
  readonly print?: boolean | undefined;
  readonly screen?: boolean | undefined;
  readonly ascii?: boolean | undefined;
}

/** A fault inside the map names the map's line. A map that cannot be read at all names the script's. */
function mapOf({ file, settings: { map } }: Script, path: string): MapFile | undefined {
  try {
    return map && readMapFile(resolve(dirname(path), map.path));
  } catch (error) {
    if (!(error instanceof InputError) || error.origin.line !== undefined) throw error;
    throw new InputError(`cannot use the map: ${error.message}`, { file, line: map?.line });
  }
}

function open(path: string, text: string): { script: Script; setup: Setup; game: Game } {
  const script = readScript(text, fileLabel(path));
  const setup = setupOfScript(script, mapOf(script, path));
  return { script, setup, game: newGame(setup) };
}

function refusalData({ line, refusal, expected }: RefusedLine): object {
  return { line: line.line, action: line.text, refused: refusal, message: REFUSALS[refusal], expected };
}

function printVerdict(script: Script, game: Game, result: ScriptResult, asJson: boolean): void {
  const { file } = script;
  const { actions, expectations } = result;
  const { turn, outcome } = game;
  const hash = stateHash(game);
  const failure = result.failure && { ...result.failure, cause: likelyCause(script) };
  const refusals = result.refusals.map(refusalData);
  if (asJson) printJson({ file, ok: failure === null, actions, turn, hash, outcome, expectations, refusals, failure });
  else if (failure !== null) printLine(printable(`${file}: failed at line ${failure.line}`));
  else
    printLine(printable(`${file}: ok (actions ${actions}, expectations ${expectations}, turn ${turn}, hash ${hash})`));
}

/** Runs a script with no screen and prints what was asked for. Returns false if an expectation failed. */
export async function checkScript(path: string, text: string, output: CheckOptions): Promise<boolean> {
  const file = fileLabel(path);
  const { script, game } = open(path, text);
  let messages: readonly Message[] = [];
  const onStep = (step: ScriptStep): void => {
    if (output.print) printLine(transcriptOf(step.turn, step.line.text, step.messages).join("\n"));
    messages = step.messages;
  };
  const result = runScript(script, game, { strict: output.strict, onStep });
  if (output.screen) {
    const { printScreen } = await import("./screen.js");
    printScreen({ scene: sceneOf(viewOf(game)), messages, seed: game.seed }, output.ascii);
  }
  if (!output.print) for (const note of refusalNotes(file, result)) printError(note);
  if (result.failure !== null) printError(failureReport(script, result.failure, game));
  if (output.verify || output.json) printVerdict(script, game, result, output.json ?? false);
  return result.failure === null;
}

export interface Watched {
  readonly recording: Recording;
  /** The report of an expectation that failed. */
  readonly failure: string | null;
}

/** Records a script in memory, until it ends or an expectation fails. */
export function recordScript(path: string, text: string, strict?: boolean): Watched {
  const { script, setup, game } = open(path, text);
  const actions: Action[] = [];
  const onStep = ({ line, refusal }: ScriptStep) => refusal === null && actions.push(line.action);
  const { failure } = runScript(script, game, { strict, onStep });
  return {
    recording: readRecording(recordGame(setup, actions)),
    failure: failure && failureReport(script, failure, game),
  };
}
