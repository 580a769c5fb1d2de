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
import { bearsOnCreatures, eachWay, liveDoubts } from "../../play/doubts.js";
import { newGame } from "../../play/start/new-game.js";
import { STUDY_SEED } from "../../play/start/seed.js";
import { doubtJson, doubtReport, paragraph } from "../../ui/report/doubt-report.js";
import { glanceReport } from "../../ui/report/glance.js";
import { lookOf } from "../look.js";
import { printError, printJson, printLine } from "../output.js";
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

/** What goes with the figures for a screen: more fields of JSON. With `isEachWay`, for all eight directions. */
export function screenFields(shot: ShotCase, isEachWay = false): object {
  const { position, game, action } = shot;
  if (!position.isScreen) return {};
  const doubts = liveDoubts(position, game.rules, isEachWay ? [...eachWay(action).values()] : [action]);
  return {
    hero: labelOf(game.level, game.hero.square),
    doubts: doubts.map(doubtJson),
    notes: [NEVER_SHOWN, ...position.notes],
  };
}

/** As `screenFields`, in lines of text. A table of directions shows only what happens to creatures. */
export function screenLines(shot: ShotCase, isEachWay = false): string[] {
  const { position, game, action } = shot;
  if (!position.isScreen) return [];
  const doubts = liveDoubts(position, game.rules, isEachWay ? [...eachWay(action).values()] : [action]);
  const shown = isEachWay ? doubts.filter(bearsOnCreatures) : doubts;
  return [
    "",
    ...[heroLine(shot), NEVER_SHOWN, ...position.notes].flatMap((text) => paragraph(text)),
    ...doubtReport(shown),
  ];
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
  const directions = Object.fromEntries([...eachWay(action)].map(([way, aimed]) => [way, figuresFor(aimed)]));
  const deed = formatAction(action).replace(/ \w+$/, "");
  const pack = packRisks(shot);
  if (options.json) {
    printJson({ ...aboutOf(shot), action: deed, directions, pack, ...screenFields(shot, true) });
    return;
  }
  const heading = `${printable(title)}: ${deed}, each way (${game.rules.name} rules, ${methodOf(Object.values(directions))})`;
  printLine([heading, ...glanceReport(game, directions, pack, lookOf(options)), ...screenLines(shot, true)].join("\n"));
}
