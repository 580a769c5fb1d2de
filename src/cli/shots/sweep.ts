import { labelOf } from "../../core/grid.js";
import { InputError, onBadInput, withOrigin } from "../../core/input-error.js";
import { unknownName } from "../../core/names.js";
import { printable, quote } from "../../core/safe-text.js";
import { formatAction } from "../../formats/actions/format-action.js";
import { parseAction } from "../../formats/actions/parse-action.js";
import type { MapFile } from "../../formats/maps/map-file.js";
import {
  isPlacement,
  MOST_CASES,
  readVariation,
  type Setting,
  type Variation,
  varied,
} from "../../formats/maps/variation.js";
import { withProperties } from "../../formats/screens/position.js";
import { Oddsmaker } from "../../odds/exact.js";
import { figuresOf } from "../../odds/figures.js";
import { REFUSALS } from "../../text/refusals.js";
import { spellFigures } from "../../text/spell-figures.js";
import { Sweep, sweepTable } from "../../ui/report/sweep.js";
import { print, printJson } from "../output.js";
import { Progress } from "../progress.js";
import { checkAim, type OddsOptions, pictureTitle, savePicture, warnOfDoubts } from "./odds-options.js";
import { printFigures, printReport, warnOfReading } from "./screen.js";
import { aboutOf, positionOf, readSource, type ShotCase, shotAt, unrefused } from "./shot.js";

function readVariations(options: OddsOptions, maps: number): { variations: Variation[]; count: number } {
  const variations = (options.vary ?? []).map(readVariation);
  const keys = [...variations.map(({ key }) => key), ...(["do", "rules"] as const).filter((key) => options[key])];
  const twice = keys.find((key, index) => keys.indexOf(key) < index);
  if (twice !== undefined) throw new InputError(`${quote(twice)} is given twice`);
  const count = variations.reduce((product, { values }) => product * values.length, maps);
  if (count > MOST_CASES) throw new InputError(`a sweep has at most ${MOST_CASES} cases, and this one has ${count}`);
  return { variations, count };
}

function variedOrWhy(map: MapFile, key: string, value: Setting): MapFile | string {
  const vary = () => (key === "do" ? parseAction(`${value}`) && map : varied(map, key, value));
  return onBadInput(vary, ({ reason }) => reason);
}

/** A wrong key or value is reported before any work is done. */
function check(start: MapFile, variations: readonly Variation[]): void {
  let map = start;
  for (const { key, values } of variations) {
    const results = values.map((value) => variedOrWhy(map, key, value));
    const wrong = results.findIndex((result) => typeof result === "string");
    const sound = results.find((result) => typeof result !== "string");
    if (sound === undefined || (wrong >= 0 && !isPlacement(key)))
      throw new InputError(`${results[wrong]}`, { file: `--vary ${printable(`${key}=${values[wrong]}`)}` });
    map = sound;
  }
}

/** Each combination of values, with the map that it gives or why it gives none. The last key changes fastest. */
function* combinations(
  map: MapFile | string,
  [first, ...rest]: readonly Variation[],
  settings: readonly Setting[] = [],
): Generator<readonly [readonly Setting[], MapFile | string]> {
  if (first === undefined) return yield [settings, map];
  for (const value of first.values) {
    const changed = typeof map === "string" ? map : variedOrWhy(map, first.key, value);
    yield* combinations(changed, rest, [...settings, value]);
  }
}

/** What all the cases have in common. */
function subtitleOf({ action, game }: ShotCase, { keys, names }: Sweep, options: OddsOptions): string {
  const isShared = (key: "do" | "rules"): boolean => !keys.includes(key) && !(keys[0] === "file" && !options[key]);
  const rules = isShared("rules") ? `${game.rules.name} rules, ` : "";
  return `${isShared("do") ? formatAction(action) : "each action"} (${rules}${names.includes("estimated") ? "partly estimated" : "exact"})`;
}

async function report(sweep: Sweep, sample: ShotCase, options: OddsOptions): Promise<void> {
  const { show = [], svg, csv, json } = options;
  const unknown = show.find((part) => !sweep.names.some((name) => name.toLowerCase().includes(part.toLowerCase())));
  if (unknown !== undefined)
    throw new InputError(`it is 0 in every case, or an ${unknownName("figure", unknown, sweep.names)}`, {
      file: "--show",
    });
  const title =
    new Set(sweep.cases.map(({ settings }) => settings[0])).size > 1 && sweep.keys[0] === "file"
      ? "Several maps"
      : pictureTitle(sample);
  const subtitle = subtitleOf(sample, sweep, options);
  const columns = sweep.columns(false);
  if (svg !== undefined) {
    const { sweepChart } = await import("../../ui/pictures/charts.js");
    const changing = columns.filter(({ values }) => sweep.cases.some((_, row) => values[row] !== values[0]));
    const drawn = show.length > 0 || changing.length === 0 ? columns : changing;
    const chart = withOrigin({ file: "--svg" }, () => sweepChart(title, subtitle, sweep, drawn));
    savePicture(svg, chart);
  }
  if (csv) print((await import("../../ui/report/csv.js")).sweepCsv(sweep, sweep.columns(true)));
  else if (!json && svg !== "-") printReport(sample, `${printable(title)}: ${subtitle}\n`, sweepTable(sweep, columns));
  warnOfDoubts(sample, options);
}

/** The odds of every combination of `--vary`'s values, on every map. */
export async function printSweep(files: readonly string[], options: OddsOptions): Promise<void> {
  const { variations, count } = withOrigin({ file: "--vary" }, () => readVariations(options, files.length));
  const positions = files.map((path) => [path, positionOf(readSource(path), options)] as const);
  for (const [, { map }] of positions) check(map, variations);
  const keys = variations.map(({ key }) => key);
  const namesFile = files.length > 1 || keys.length === 0;
  const sweep = new Sweep(namesFile ? ["file", ...keys] : keys, options.show ?? []);
  const isKept = !options.json || options.svg !== undefined;
  const progress = new Progress(count, "cases");
  let done = 0;
  let sample: ShotCase | undefined;
  let failure: (() => unknown) | undefined;
  for (const [path, position] of positions) {
    for (const [values, map] of combinations(position.map, variations)) {
      const settings = namesFile ? [path, ...values] : values;
      const vary = Object.fromEntries(keys.map((key, index) => [key, values[index]]));
      const refuse = (about: object, refused: string): void => {
        if (options.json) printJson({ ...about, vary, refused });
        if (isKept) sweep.refuse(settings, refused);
      };
      if (options.json) progress.clear();
      if (typeof map === "string") refuse({ file: path }, map);
      else {
        const shot = shotAt({ ...position, map: withProperties(map, options) }, path, {
          ...options,
          do: "do" in vary ? `${vary.do}` : options.do,
        });
        checkAim(shot, options);
        if (done === 0) warnOfReading(shot);
        const odds = new Oddsmaker(shot.game).odds(shot.action);
        if (typeof odds === "string") {
          failure ??= () => unrefused(odds, shot);
          refuse(aboutOf(shot), REFUSALS[odds]);
        } else {
          const figures = { ...figuresOf(odds, options.histogram), ...spellFigures(shot.game, shot.action) };
          sample ??= shot;
          if (options.json) printFigures(shot, { vary, ...figures });
          if (isKept) sweep.add(settings, figures, labelOf(map, map.hero.square));
        }
      }
      progress.update(++done);
    }
  }
  progress.clear();
  if (sample === undefined) failure?.();
  else if (isKept) await report(sweep, sample, options);
}
