import { rulesets } from "../../content/rulesets.js";
import { InputError, type Origin, onBadInput, withOrigin } from "../../core/input-error.js";
import { printable, quote } from "../../core/safe-text.js";
import type { Action, Refusal } from "../../engine/action.js";
import type { Game } from "../../engine/state.js";
import { formatAction } from "../../formats/actions/format-action.js";
import { parseAction } from "../../formats/actions/parse-action.js";
import { type Position, type PositionOptions, readPosition } from "../../formats/screens/position.js";
import { newGame } from "../../play/start/new-game.js";
import { STUDY_SEED } from "../../play/start/seed.js";
import { fileLabel } from "../../storage/file-errors.js";
import { readMapText } from "../../storage/map-file.js";
import { REFUSALS } from "../../text/refusals.js";

export interface ShotOptions extends PositionOptions {
  readonly do?: string;
  readonly rules?: string;
  readonly json?: boolean;
  readonly ascii?: boolean;
}

export interface MapText {
  readonly path: string;
  readonly text: string;
}

/** One action on one map. */
export interface ShotCase {
  readonly title: string;
  readonly position: Position;
  /** Whether the question is about all eight directions, as it is for a screen with no aim given. */
  readonly isGlance: boolean;
  readonly game: Game;
  readonly action: Action;
  /** Where the action was written. */
  readonly origin: Origin;
}

export function readSource(path: string): MapText {
  return { path, text: readMapText(path) };
}

/** Whether an action lacks only its direction, as "zap fire" does. */
export function isUnaimed(action: string): boolean {
  const readsAs = (text: string) =>
    onBadInput(
      () => parseAction(text),
      () => undefined,
    );
  return readsAs(action) === undefined && "aim" in (readsAs(`${action} n`) ?? {});
}

export function positionOf({ path, text }: MapText, options: ShotOptions): Position {
  return withOrigin({ file: fileLabel(path) }, () => readPosition(text, path === "-" ? undefined : path, options));
}

export function shotOf(source: MapText, options: ShotOptions): ShotCase {
  return shotAt(positionOf(source, options), source.path, options);
}

export function shotAt(position: Position, path: string, options: ShotOptions): ShotCase {
  const file = fileLabel(path);
  const { map, isScreen } = position;
  const isGlance = isScreen && (options.do === undefined || isUnaimed(options.do));
  const written = isGlance ? `${options.do ?? "zap lightning"} n` : (options.do ?? map.try?.text);
  if (written === undefined)
    throw new InputError('the map has no "try"; give an action, as in --do "zap lightning ne"', { file });
  const origin = { file, line: options.do === undefined ? map.try?.line : undefined };
  const action = withOrigin(options.do === undefined ? origin : { file: "--do" }, () => parseAction(written));
  const rules = options.rules === undefined ? undefined : rulesets.get(options.rules);
  const game = newGame({ seed: STUDY_SEED, map, rules });
  return { title: map.name ?? file, position, isGlance, game, action, origin };
}

/** What each line of JSON starts with. */
export function aboutOf({ origin, action, game }: ShotCase): object {
  return { file: origin.file, action: formatAction(action), rules: game.rules.name };
}

export function unrefused<Result extends object>(result: Result | Refusal, { action, origin }: ShotCase): Result {
  if (typeof result !== "string") return result;
  throw new InputError(`cannot ${quote(formatAction(action))}. ${REFUSALS[result]}`, origin);
}

export function headingOf({ title, action, game }: ShotCase, method: string): string {
  return `${printable(title)}: ${formatAction(action)} (${game.rules.name} rules, ${method})`;
}
