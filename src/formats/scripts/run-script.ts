import { withOrigin } from "../../core/input-error.js";
import type { Refusal } from "../../engine/action.js";
import type { Game } from "../../engine/state.js";
import { play } from "../../play/play.js";
import type { Setup } from "../../play/start/new-game.js";
import type { Message } from "../../text/message.js";
import { REFUSALS } from "../../text/refusals.js";
import type { MapFile } from "../maps/map-file.js";
import type { AfterAction } from "./check.js";
import { type ActionLine, DEFAULT_SCRIPT_SEED, type ExpectLine, type Script } from "./script.js";

/** One try at an action. A refused one has the refusal as its message. */
export interface ScriptStep {
  readonly line: ActionLine;
  /** The turn on which it began. */
  readonly turn: number;
  readonly messages: readonly Message[];
  readonly refusal: Refusal | null;
}

export interface Failure {
  readonly line: number;
  readonly expected: string;
  readonly found: string;
}

export interface RefusedLine {
  readonly line: ActionLine;
  readonly refusal: Refusal;
  /** Whether an expectation after it shows that the refusal was meant. */
  expected: boolean;
}

export interface RunOptions {
  /** A refusal that was not expected fails the script. */
  readonly strict?: boolean | undefined;
  readonly onStep?: (step: ScriptStep) => void;
}

export interface ScriptResult {
  /** Those that were taken, repeats included. */
  actions: number;
  /** Those that held. */
  expectations: number;
  readonly refusals: RefusedLine[];
  /** What ended the script early. The game stays as it was at that moment. */
  failure: Failure | null;
}

/** A refusal changes nothing, so the repeats after one would be refused as well, and are dropped. */
function playLine(game: Game, line: ActionLine, result: ScriptResult, { onStep }: RunOptions): AfterAction {
  const texts = new Set<string>();
  let refusal: Refusal | null = null;
  for (let done = 0; done < line.repeats && refusal === null; done++) {
    const { turn } = game;
    const told = play(game, line.action);
    if (typeof told === "string") refusal = told;
    else result.actions++;
    const messages: Message[] = typeof told === "string" ? [{ text: REFUSALS[told], tone: "plain" }] : told;
    for (const { text } of messages) texts.add(text);
    onStep?.({ line, turn, messages, refusal });
  }
  if (refusal !== null) result.refusals.push({ line, refusal, expected: false });
  return { game, messages: [...texts], refusal };
}

/** Whether the line would have failed if the last action had not been refused. */
function expectsRefusal({ check }: ExpectLine, { game, messages, refusal }: AfterAction): boolean {
  if (refusal === null) return false;
  const others = messages.filter((text) => text !== REFUSALS[refusal]);
  return !check({ game, messages: others, refusal: null }, game.hero).holds;
}

function surpriseIn({ refusals }: ScriptResult): Failure | null {
  const last = refusals.at(-1);
  if (last === undefined || last.expected) return null;
  return {
    line: last.line.line,
    expected: `${last.line.text} to be taken`,
    found: `refused: ${REFUSALS[last.refusal]}`,
  };
}

/** Plays a script as the same keys would play the game: a refused action takes no turn, and the script goes on. */
export function runScript(script: Script, game: Game, options: RunOptions = {}): ScriptResult {
  const result: ScriptResult = { actions: 0, expectations: 0, refusals: [], failure: null };
  let moment: AfterAction = { game, messages: [], refusal: null };
  for (const line of script.lines) {
    if ("action" in line) {
      if (options.strict && surpriseIn(result) !== null) break;
      moment = playLine(game, line, result, options);
      continue;
    }
    const { holds, found } = withOrigin({ file: script.file, line: line.line }, () => line.check(moment, game.hero));
    if (!holds) return { ...result, failure: { line: line.line, expected: line.text, found } };
    result.expectations++;
    const last = result.refusals.at(-1);
    if (last !== undefined) last.expected ||= expectsRefusal(line, moment);
  }
  return { ...result, failure: options.strict ? surpriseIn(result) : null };
}

export function setupOfScript({ settings }: Script, map: MapFile | undefined): Setup {
  const { seed = DEFAULT_SCRIPT_SEED, role, rules, heat } = settings;
  return { seed, role, rules, heat, map };
}
