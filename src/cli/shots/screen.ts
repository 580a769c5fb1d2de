import { items } from "../../content/items.js";
import { labelOf } from "../../core/grid.js";
import { printable } from "../../core/safe-text.js";
import type { Action } from "../../engine/action.js";
import { HERO_ID } from "../../engine/creature.js";
import { itemOf } from "../../engine/items/item.js";
import { propertyNames } from "../../engine/property.js";
import { activeStatuses } from "../../engine/status.js";
import { formatAction } from "../../formats/actions/format-action.js";
import { Oddsmaker } from "../../odds/exact.js";
import type { Figures } from "../../odds/figures.js";
import { bearsOnCreatures, eachWay, type LiveDoubt, liveDoubts } from "../../play/doubts.js";
import { newGame } from "../../play/start/new-game.js";
import { STUDY_SEED } from "../../play/start/seed.js";
import { doubtJson, doubtReport, paragraph } from "../../ui/report/doubt-report.js";
import { glanceReport } from "../../ui/report/glance.js";
import { lookOf } from "../../ui/terminal/capabilities.js";
import { printError, printJson, printLine } from "../output.js";
import { tuneForWholeGames } from "../tuning.js";
import { aboutOf, type ShotCase, type ShotOptions } from "./shot.js";

/** A screen does not show the pack. Between them, these are open to every ray that harms items. */
const SAMPLE_PACK = ["wand of sleep", "potion of healing", "scroll of identify"];
const NEVER_SHOWN = "No screen shows secret doors, unseen monsters, or a monster's HP and gear.";

function heroLine({ game: { hero, level } }: ShotCase): string {
  const has = [...Object.keys(activeStatuses(hero.statuses)), ...propertyNames(hero.properties)];
  const figures = `You at ${labelOf(level, hero.square)}: HP ${hero.hp}, AC ${hero.ac}, level ${hero.level}`;
  return `${figures}, ${has.join(", ") || "no --reflection or --resist given"}.`;
}

/** Says on standard error how a file that is no screen was read, where that is in question. */
export function warnOfReading({ position, origin }: ShotCase): void {
  if (!position.isScreen) for (const note of position.notes) printError(`${origin.file}: ${note}`);
}

function doubtsOf({ position, game, action }: ShotCase, isEachWay: boolean): LiveDoubt[] {
  return liveDoubts(position, game.rules, isEachWay ? [...eachWay(action).values()] : [action]);
}

/** A line of JSON for a shot. A screen adds its doubts, with `isEachWay` for all eight directions. */
export function printFigures(shot: ShotCase, figures: object, isEachWay = false): void {
  const { position, game } = shot;
  const ofScreen = position.isScreen && {
    hero: labelOf(game.level, game.hero.square),
    doubts: doubtsOf(shot, isEachWay).map(doubtJson),
    notes: [NEVER_SHOWN, ...position.notes],
  };
  printJson({ ...aboutOf(shot), ...figures, ...ofScreen });
}

/** What a screen adds, in lines of text. A table of directions shows only what happens to creatures. */
export function screenLines(shot: ShotCase, isEachWay = false): string[] {
  const { position } = shot;
  if (!position.isScreen) return [];
  const doubts = doubtsOf(shot, isEachWay);
  const shown = isEachWay ? doubts.filter(bearsOnCreatures) : doubts;
  return [
    "",
    ...[heroLine(shot), NEVER_SHOWN, ...position.notes].flatMap((text) => paragraph(text)),
    ...doubtReport(shown),
  ];
}

export function printReport(shot: ShotCase, heading: string, report: readonly string[], isEachWay = false): void {
  printLine([heading, ...report, ...screenLines(shot, isEachWay)].join("\n"));
}

function packRisks({ position: { map }, game: { rules }, action }: ShotCase): Record<string, number> {
  const inventory = SAMPLE_PACK.map((name) => ({ ...itemOf(items.get(name)), identified: true }));
  const oddsmaker = new Oddsmaker(
    newGame({ seed: STUDY_SEED, rules, map: { ...map, hero: { ...map.hero, inventory } } }),
  );
  const riskOf = (aimed: Action): number => {
    const odds = oddsmaker.odds(aimed);
    const own = typeof odds === "string" ? undefined : odds.creatures.find(({ id }) => id === HERO_ID);
    return Math.max(0, ...[...(own?.atRisk.values() ?? [])].map(({ chance }) => chance));
  };
  return Object.fromEntries([...eachWay(action)].map(([way, aimed]) => [way, riskOf(aimed)]));
}

/** Answers "is it safe to zap here?" for all eight directions. */
export function printGlance(
  shot: ShotCase,
  options: ShotOptions,
  methodOf: (directions: readonly Figures[]) => string,
  figuresFor: (action: Action) => Figures,
): void {
  const { game, action, title } = shot;
  tuneForWholeGames();
  const directions = Object.fromEntries([...eachWay(action)].map(([way, aimed]) => [way, figuresFor(aimed)]));
  const deed = formatAction(action).replace(/ \w+$/, "");
  const pack = packRisks(shot);
  const heading = `${printable(title)}: ${deed}, each way (${game.rules.name} rules, ${methodOf(Object.values(directions))})`;
  if (options.json) printFigures(shot, { action: deed, directions, pack }, true);
  else printReport(shot, heading, glanceReport(game, directions, pack, lookOf(options)), true);
}
