import { DIRECTIONS } from "../../core/direction.js";
import { InputError } from "../../core/input-error.js";
import { cloneGame } from "../../engine/game.js";
import { exactOdds, Oddsmaker } from "../../odds/exact.js";
import { type Figures, figuresOf } from "../../odds/figures.js";
import { directionReport, shotReport } from "../../ui/report/shot-report.js";
import { lookOf } from "../look.js";
import { printLine } from "../output.js";
import { printGlance, screenFields, screenLines, warnOfReading } from "./screen.js";
import { headingOf, isUnaimed, readSource, type Shot, type ShotOptions, shotOf, unrefused } from "./shot.js";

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
    if (options.json) return [JSON.stringify({ directions, ...screenFields(shot, true) })];
    return [
      headingOf(shot, "exact, in each direction"),
      ...directionReport(game, directions, lookOf(options)),
      ...screenLines(shot, true),
    ];
  }
  const figures = figuresOf(unrefused(exactOdds(game, action), shot));
  return options.json
    ? [JSON.stringify({ ...figures, ...screenFields(shot) })]
    : [headingOf(shot, "exact"), ...shotReport(game, figures, lookOf(options)), ...screenLines(shot)];
}

export function printOdds(files: readonly string[], options: OddsOptions): void {
  // With --all the direction is beside the point, so "zap fire" will do.
  const given = options.all && isUnaimed(options.do ?? "") ? { ...options, do: `${options.do} n` } : options;
  files.forEach((file, index) => {
    const shot = shotOf(readSource(file), given);
    warnOfReading(shot);
    if (index > 0 && !options.json) printLine("");
    if (!shot.isGlance) printLine(linesFor(shot, given).join("\n"));
    else printGlance(shot, options, "exact", (action) => figuresOf(unrefused(exactOdds(shot.game, action), shot)));
  });
}
