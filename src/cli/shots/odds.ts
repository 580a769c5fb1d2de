import { DIRECTIONS } from "../../core/direction.js";
import { InputError } from "../../core/input-error.js";
import { cloneGame } from "../../engine/game.js";
import { exactOdds, Oddsmaker } from "../../odds/exact.js";
import { type Figures, figuresOf } from "../../odds/figures.js";
import { directionReport, shotReport } from "../../ui/report/shot-report.js";
import { lookOf } from "../look.js";
import { printLine } from "../output.js";
import { headingOf, readSource, type Shot, type ShotOptions, shotOf, unrefused } from "./shot.js";

export interface OddsOptions extends ShotOptions {
  readonly all?: boolean;
}

function byDirection(shot: Shot): Record<string, Figures> {
  const { action, game, origin } = shot;
  if (!("aim" in action)) throw new InputError('--all needs an action that is aimed, such as "zap a n"', origin);
  const oddsmaker = new Oddsmaker(cloneGame(game));
  const directions: Record<string, Figures> = {};
  for (const direction of DIRECTIONS) {
    const odds = oddsmaker.odds({ ...action, aim: { type: "direction", direction } });
    if (odds !== "off the map") directions[direction.name] = figuresOf(unrefused(odds, shot));
  }
  return directions;
}

function linesFor(shot: Shot, options: OddsOptions): string[] {
  const { game, action } = shot;
  if (options.all) {
    const directions = byDirection(shot);
    if (options.json) return [JSON.stringify({ directions })];
    return [headingOf(shot, "exact, in each direction"), ...directionReport(game, directions, lookOf(options))];
  }
  const figures = figuresOf(unrefused(exactOdds(game, action), shot));
  return options.json
    ? [JSON.stringify(figures)]
    : [headingOf(shot, "exact"), ...shotReport(game, figures, lookOf(options))];
}

export function printOdds(files: readonly string[], options: OddsOptions): void {
  // With --all the direction is beside the point, so "zap fire" will do.
  const isUnaimed = options.all && /^(.*:)?\s*(zap\s+(\S+|magic missile)|breathe|hurl)\s*$/i.test(options.do ?? "");
  const given = isUnaimed ? { ...options, do: `${options.do} n` } : options;
  files.forEach((file, index) => {
    const lines = linesFor(shotOf(readSource(file), given), given);
    printLine((index > 0 && !options.json ? "\n" : "") + lines.join("\n"));
  });
}
