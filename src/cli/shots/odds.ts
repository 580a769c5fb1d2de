import { InputError } from "../../core/input-error.js";
import { cloneGame } from "../../engine/game.js";
import { formatAction } from "../../formats/actions/format-action.js";
import { exactOdds, Oddsmaker } from "../../odds/exact.js";
import { type Figures, figuresOf } from "../../odds/figures.js";
import { eachWay } from "../../play/doubts.js";
import { spellFigures } from "../../text/spell-figures.js";
import { damageSpreads, histogramReport } from "../../ui/report/histogram.js";
import { directionReport, shotReport } from "../../ui/report/shot-report.js";
import { lookOf } from "../../ui/terminal/capabilities.js";
import { print, printLine } from "../output.js";
import {
  checkAim,
  checkOptions,
  isSweep,
  type OddsOptions,
  pictureTitle,
  savePicture,
  warnOfDoubts,
} from "./odds-options.js";
import { printFigures, printGlance, printReport, warnOfReading } from "./screen.js";
import { headingOf, isUnaimed, readSource, type ShotCase, shotOf, unrefused } from "./shot.js";

function methodOf(shots: readonly Figures[]): string {
  return shots.some(({ estimated }) => estimated) ? "estimated, as it has too many cases to be exact" : "exact";
}

function byDirection(shot: ShotCase): Record<string, Figures> {
  const { action, game, origin } = shot;
  if (!("aim" in action)) throw new InputError('--all needs an action that is aimed, such as "zap a n"', origin);
  const oddsmaker = new Oddsmaker(cloneGame(game));
  const directions: Record<string, Figures> = {};
  for (const [way, aimed] of eachWay(action)) {
    const odds = oddsmaker.odds(aimed);
    if (odds !== "off the map") directions[way] = figuresOf(unrefused(odds, shot));
  }
  return directions;
}

function printDirections(shot: ShotCase, options: OddsOptions): void {
  const directions = byDirection(shot);
  const heading = headingOf(shot, `${methodOf(Object.values(directions))}, in each direction`);
  if (options.json) printFigures(shot, { directions }, true);
  else printReport(shot, heading, directionReport(shot.game, directions, lookOf(options)), true);
}

async function pictureOf(shot: ShotCase, figures: Figures, method: string, options: OddsOptions): Promise<string> {
  const { game, action } = shot;
  const title = pictureTitle(shot);
  if (!options.histogram) {
    const { shotPicture } = await import("../../ui/pictures/shot-picture.js");
    return unrefused(shotPicture(game, action, title), shot).svg;
  }
  const { histogramChart } = await import("../../ui/pictures/charts.js");
  const subtitle = `${formatAction(action)} (${game.rules.name} rules, ${method})`;
  return histogramChart(title, subtitle, damageSpreads(game, figures));
}

async function printShot(shot: ShotCase, options: OddsOptions): Promise<void> {
  const { game, action } = shot;
  const odds = unrefused(exactOdds(game, action), shot);
  const figures = { ...figuresOf(odds, options.histogram), ...spellFigures(game, action) };
  const method = methodOf([figures]);
  const spreads = damageSpreads(game, figures);
  if (options.svg !== undefined) savePicture(options.svg, await pictureOf(shot, figures, method, options));
  if (options.json) printFigures(shot, figures);
  else if (options.csv) {
    const rows = spreads.flatMap(({ name, chances }) => chances.map((chance) => [name, ...chance]));
    print((await import("../../ui/report/csv.js")).csvOf([["creature", "damage", "chance"], ...rows]));
  } else if (options.svg !== "-") {
    const histograms = options.histogram ? histogramReport(spreads) : [];
    printReport(shot, headingOf(shot, method), [...shotReport(game, figures, lookOf(options)), ...histograms]);
  }
  warnOfDoubts(shot, options);
}

export async function printOdds(files: readonly string[], options: OddsOptions): Promise<void> {
  checkOptions(options, files.length);
  if (isSweep(options, files.length)) return (await import("./sweep.js")).printSweep(files, options);
  // With --all the direction is beside the point, so "zap fire" will do.
  const given = options.all && isUnaimed(options.do ?? "") ? { ...options, do: `${options.do} n` } : options;
  for (const [index, file] of files.entries()) {
    const shot = shotOf(readSource(file), given);
    warnOfReading(shot);
    checkAim(shot, options);
    if (index > 0 && !options.json) printLine("");
    if (shot.isGlance)
      printGlance(shot, options, methodOf, (action) => figuresOf(unrefused(exactOdds(shot.game, action), shot)));
    else await (options.all ? printDirections : printShot)(shot, given);
  }
}
