import { STANDARD } from "../../../content/rulesets.js";
import { contains, type Point, pointOf, type Square, squareAt } from "../../../core/grid.js";
import { withOrigin } from "../../../core/input-error.js";
import type { Action } from "../../../engine/action.js";
import type { Ruleset } from "../../../engine/ruleset.js";
import { formatAction } from "../../../formats/actions/format-action.js";
import { parseAction } from "../../../formats/actions/parse-action.js";
import { resized, trimmed, withMove } from "../../../formats/maps/edit-map.js";
import type { MapFile } from "../../../formats/maps/map-file.js";
import { readMap } from "../../../formats/maps/read-map.js";
import { type Original, type WrittenMap, writeMap } from "../../../formats/maps/write-map.js";
import type { Doubt } from "../../../formats/screens/read-screen.js";
import { isSamePoint } from "../../geometry.js";

/** A position in the lab: the map, and the question that is asked of it. Each step of undo is one of these. */
export interface Draft {
  readonly map: MapFile;
  readonly shot: Action;
  readonly rules: Ruleset;
  readonly original: Original;
  /** What is not yet settled about the screen that it came from. */
  readonly doubts: readonly Doubt[];
  readonly mayBeMines: boolean;
}

export const USUAL_SHOT = "zap lightning e";

function shotOf(map: MapFile): Action {
  return parseAction(map.try?.text ?? USUAL_SHOT);
}

export function readDraft(text: string, file: string | undefined, level?: string): Draft {
  const map = readMap(text, file, level);
  const shot = withOrigin({ file, line: map.try?.line }, () => shotOf(map));
  const original = { text, file, level, shift: { x: 0, y: 0 } };
  return { map, shot, rules: map.rules ?? STANDARD, original, doubts: [], mayBeMines: false };
}

/** The shot becomes the map's `try`, and the ruleset its `rules`. A bare grid has room for neither. */
export function writeDraft({ map, shot, rules, original }: Draft): WrittenMap {
  const text = formatAction(shot);
  // A file that never had a `try` is left so, but one that begins in the lab needs it for `odds`.
  const isKept = text === formatAction(shotOf(map)) && (original.file !== undefined || map.try !== undefined);
  const asked = {
    ...map,
    try: isKept ? map.try : { text, line: undefined },
    rules: rules === (map.rules ?? STANDARD) ? map.rules : rules,
  };
  return { toml: writeMap(asked, original).toml, grid: writeMap(map, original).grid };
}

/** Whether the shot or the ruleset is one that only TOML can keep. */
export function needsToml({ map, shot, rules }: Draft): boolean {
  return rules !== STANDARD || formatAction(shot) !== formatAction(shotOf(map));
}

export function shooterSquare({ map, shot }: Draft): Square {
  return shot.actor === undefined ? map.hero.square : squareAt(map, shot.actor.x, shot.actor.y);
}

/** Moves a creature. If it is the shooter, or what is aimed at, the shot goes with it. */
export function movedDraft(draft: Draft, from: Square, to: Square): Draft {
  const map = withMove(draft.map, from, to);
  const follow = (point: Point): Point => (isSamePoint(point, pointOf(map, from)) ? pointOf(map, to) : point);
  const doubts = draft.doubts.filter(({ point }) => ![from, to].includes(squareAt(map, point.x, point.y)));
  return map === draft.map ? draft : { ...draft, map, doubts, shot: withPoints(draft.shot, follow) };
}

function withPoints(shot: Action, change: (point: Point) => Point): Action {
  const aimed =
    "aim" in shot && shot.aim.type === "square" ? { ...shot, aim: { ...shot.aim, ...change(shot.aim) } } : shot;
  return shot.actor === undefined ? aimed : { ...aimed, actor: change(shot.actor) };
}

export type MapChange = (map: MapFile, squares: Square[]) => MapFile;

/** Changes the squares at these points. The map grows first, if any of them lies outside it. */
export function changedDraft(draft: Draft, points: readonly Point[], change: MapChange): Draft {
  const { map, shot, original } = draft;
  const most = (measure: (point: Point) => number, least: number): number =>
    points.reduce((found, point) => Math.max(found, measure(point)), least);
  const shift = { x: most(({ x }) => -x, 0), y: most(({ y }) => -y, 0) };
  const size = {
    width: most(({ x }) => x + 1, map.width) + shift.x,
    height: most(({ y }) => y + 1, map.height) + shift.y,
  };
  const grown = points.every(({ x, y }) => contains(map, x, y)) ? map : resized(map, size, shift);
  const shifted = ({ x, y }: Point): Point => ({ x: x + shift.x, y: y + shift.y });
  const squares = points.map(shifted).map(({ x, y }) => squareAt(grown, x, y));
  const changed = trimmed(change(grown, squares));
  if (changed === map) return draft;
  return {
    ...draft,
    map: changed,
    shot: withPoints(shot, shifted),
    doubts: draft.doubts.map((doubt) => ({ ...doubt, point: shifted(doubt.point) })),
    original: { ...original, shift: shifted(original.shift) },
  };
}
