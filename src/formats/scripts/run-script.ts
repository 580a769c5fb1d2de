import { withOrigin } from "../../core/input-error.js";
import type { Refusal } from "../../engine/action.js";
import type { Game } from "../../engine/state.js";
import { play } from "../../play/play.js";
import type { Setup } from "../../play/start/new-game.js";
import type { Message } from "../../text/message.js";
import { REFUSALS } from "../../text/refusals.js";
import type { MapFile } from "../maps/map-file.js";
import type { Moment } from "./check.js";
import { type ActionLine, DEFAULT_SCRIPT_SEED, type ExpectLine, type Script } from "./script.js";

/** One try at an action. A refused one has the refusal as its message. */
export interface Step {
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

export interface ScriptResult {
  /** Those that were taken, repeats included. */
  actions: number;
  /** Those that held. */
  expectations: number;
  /** The lines that were refused, unless an expectation after one shows that this was meant. */
  readonly surprises: { readonly line: ActionLine; readonly refusal: Refusal }[];
  /** The first expectation that failed. The game stays as it was at that moment. */
  failure: Failure | null;
}

export function setupOfScript({ settings }: Script, map: MapFile | undefined): Setup {
  return { seed: settings.seed ?? DEFAULT_SCRIPT_SEED, role: settings.role, rules: settings.rules, map };
}

/** A refusal changes nothing, so the repeats after one would be refused as well, and are dropped. */
function playLine(game: Game, line: ActionLine, result: ScriptResult, onStep?: (step: Step) => void): Moment {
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
  if (refusal !== null) result.surprises.push({ line, refusal });
  return { game, messages: [...texts], refusal };
}

/** Whether the line would have failed if the last action had not been refused. */
function expectsRefusal({ check }: ExpectLine, { game, messages, refusal }: Moment): boolean {
  if (refusal === null) return false;
  const others = messages.filter((text) => text !== REFUSALS[refusal]);
  return !check({ game, messages: others, refusal: null }, game.hero).holds;
}

/** Plays a script as the same keys would play the game: a refused action takes no turn, and the script goes on. */
export function runScript(script: Script, game: Game, onStep?: (step: Step) => void): ScriptResult {
  const result: ScriptResult = { actions: 0, expectations: 0, surprises: [], failure: null };
  let moment: Moment = { game, messages: [], refusal: null };
  let isRefusalMeant = false;
  for (const line of script.lines) {
    if ("action" in line) {
      moment = playLine(game, line, result, onStep);
      isRefusalMeant = false;
      continue;
    }
    const { holds, found } = withOrigin({ file: script.file, line: line.line }, () => line.check(moment, game.hero));
    if (!holds) return { ...result, failure: { line: line.line, expected: line.text, found } };
    result.expectations++;
    if (!isRefusalMeant && expectsRefusal(line, moment)) {
      isRefusalMeant = true;
      result.surprises.pop();
    }
  }
  return result;
}
