import { DIRECTIONS } from "../core/direction.js";
import { labelOf, type Point } from "../core/grid.js";
import { onBadInput } from "../core/input-error.js";
import type { Action } from "../engine/action.js";
import type { Ruleset } from "../engine/ruleset.js";
import type { Species } from "../engine/species.js";
import { Terrain } from "../engine/terrain.js";
import type { MapFile } from "../formats/maps/map-file.js";
import { type Holding, holdingText, withHolding } from "../formats/screens/holding.js";
import { type Position, withMineWalls } from "../formats/screens/position.js";
import type { Doubt } from "../formats/screens/read-screen.js";
import { Oddsmaker } from "../odds/exact.js";
import { type Figures, figuresOf } from "../odds/figures.js";
import { newGame } from "./start/new-game.js";
import { STUDY_SEED } from "./start/seed.js";

/** How much a figure matters, from the least. */
const STAKES = ["path", "terrain", "monster", "you"] as const;

/** One figure of one action, as read and as another reading gives it. */
export interface FigureChange {
  readonly action: Action;
  readonly stake: (typeof STAKES)[number];
  /** The square, as `x,y`. */
  readonly at: string;
  /** As in the JSON of `odds`, such as `hit` or `lost.potion of oil`. */
  readonly figure: string;
  readonly assumed: number;
  readonly other: number;
}

/** A doubt that can change the answer. One with no `doubts` is whether this is the Mines. */
export interface LiveDoubt {
  /** Squares that look alike and were read alike. The first makes the most difference. */
  readonly doubts: readonly Doubt[];
  readonly other: Holding;
  readonly change: FigureChange;
}

type FlatFigures = Map<string, Omit<FigureChange, "action" | "other">>;

const ROUNDING_ERROR = 1e-9;
/** What a change of 1 in each figure counts for. */
const SCALES: Readonly<Record<string, number>> = { hit: 1, killed: 1, damage: 1e-2 };
const NEARLY = 0.7;
const OTHER_SCALE = 1e-4;

function flatten({ squares, terrain, creatures }: Figures, hero: string): FlatFigures {
  const flat: FlatFigures = new Map();
  const add = (stake: FigureChange["stake"], at: string, figure: string, value: unknown): void => {
    if (typeof value === "number")
      flat.set(`${stake === "you" ? "" : at} ${stake} ${figure}`, { stake, at, figure, assumed: value });
    else
      for (const [key, inner] of Object.entries(value ?? {})) add(stake, at, figure ? `${figure}.${key}` : key, inner);
  };
  for (const [at, chance] of Object.entries(squares)) add("path", at, "reached", chance);
  for (const [at, surfaces] of Object.entries(terrain)) add("terrain", at, "", surfaces);
  for (const [at, own] of Object.entries(creatures)) add(at === hero ? "you" : "monster", at, "", own);
  return flat;
}

function answers(map: MapFile, rules: Ruleset, actions: readonly Action[]): FlatFigures[] {
  const oddsmaker = new Oddsmaker(newGame({ seed: STUDY_SEED, map, rules }));
  return actions.map((action) => {
    const odds = oddsmaker.odds(action);
    return typeof odds === "string" ? new Map() : flatten(figuresOf(odds), labelOf(map, map.hero.square));
  });
}

const isCreature = ({ stake }: FigureChange): boolean => stake === "you" || stake === "monster";

/** A hair's difference to the hero counts for less than a large one to a monster. */
function sizeOf(change: FigureChange): number {
  const scale = isCreature(change) ? (SCALES[change.figure] ?? OTHER_SCALE) : 1;
  return Math.min(1, Math.abs(change.assumed - change.other) * scale) * 10 ** STAKES.indexOf(change.stake);
}

/** Whatever happens to a creature outweighs the path and the ground. */
const weightOf = (change: FigureChange): number => sizeOf(change) + (isCreature(change) ? 10 : 0);

function heaviest<T extends { readonly change: FigureChange }>(all: readonly T[]): T[] {
  return all.toSorted((a, b) => weightOf(b.change) - weightOf(a.change));
}

function changesIn(action: Action, before: FlatFigures, after: FlatFigures): FigureChange[] {
  return [...new Map([...after, ...before])].flatMap(([key, figure]) => {
    const [assumed, other] = [before.get(key)?.assumed ?? 0, after.get(key)?.assumed ?? 0];
    return Math.abs(assumed - other) > ROUNDING_ERROR ? [{ ...figure, action, assumed, other }] : [];
  });
}

/** Of many species, one with each set of resistances and traits, and the extremes of each figure, stand for the rest. */
function worthTrying(others: readonly Holding[]): Holding[] {
  const rivals = others.flatMap(({ who, terrain }) => (typeof who === "object" && terrain === undefined ? [who] : []));
  const kindOf = ({ properties, traits, attacks }: Species): string =>
    `${properties} ${Object.values({ ...traits, unique: false })} ${attacks.filter(({ type }) => type !== "blow").length}`;
  const extremes = (["ac", "level", "mr"] as const).flatMap((figure) => {
    const sorted = rivals.toSorted((a, b) => a[figure] - b[figure]);
    return [sorted[0], sorted.at(-1)];
  });
  const chosen = new Set([...new Map(rivals.toReversed().map((who) => [kindOf(who), who])).values(), ...extremes]);
  return others.filter(({ who, terrain }) => typeof who !== "object" || terrain !== undefined || chosen.has(who));
}

/** Only a square that a shot enters, or one beside a square where it may bounce, can change it. */
function touches(answer: FlatFigures, { x, y }: Point, reach: number): boolean {
  const steps = reach === 0 ? [{ dx: 0, dy: 0 }] : [{ dx: 0, dy: 0 }, ...DIRECTIONS];
  return steps.some(({ dx, dy }) => answer.has(`${x + dx},${y + dy} path reached`));
}

export const bearsOnCreatures = ({ change }: LiveDoubt): boolean => isCreature(change);

/** An aimed action in each of the eight directions, by their names. */
export function eachWay(action: Action): Map<string, Action> {
  return new Map(DIRECTIONS.map((direction) => [direction.name, { ...action, aim: { type: "direction", direction } }]));
}

/** Tries the other readings of a screen, and keeps the doubts that change the odds of these actions, worst first. */
export function liveDoubts(
  { map, doubts, mayBeMines }: Pick<Position, "map" | "doubts" | "mayBeMines">,
  rules: Ruleset,
  actions: readonly Action[],
): LiveDoubt[] {
  if (doubts.length === 0 && !mayBeMines) return [];
  const asked = answers(map, rules, actions).map((before, index) => ({ before, action: actions[index] as Action }));
  const worstChange = (read: () => MapFile, questions: typeof asked): FigureChange[] => {
    if (questions.length === 0) return [];
    const actions = questions.map(({ action }) => action);
    // An edit since the reading may have made this one impossible.
    const after = onBadInput(
      () => answers(read(), rules, actions),
      () => undefined,
    );
    const changes = questions.flatMap(({ action, before }, index) =>
      changesIn(action, before, after?.[index] ?? before),
    );
    return changes.sort((a, b) => weightOf(b) - weightOf(a)).slice(0, 1);
  };
  const live = doubts.flatMap((doubt) => {
    const { point, assumed } = doubt;
    const within = (reach: number) =>
      asked.filter(
        ({ before, action: { actor, verb } }) =>
          (actor?.x === point.x && actor.y === point.y) || verb === "break" || touches(before, point, reach),
      );
    const [entering, passing] = [within(0), within(1)];
    const isHeros = (other: Holding) => other.who === "you" || assumed.who === "you";
    if (passing.length === 0 && !doubt.others.some(isHeros)) return [];
    const tried = worthTrying(doubt.others).flatMap((other) => {
      const questions = isHeros(other) ? asked : other.terrain === undefined ? entering : passing;
      return worstChange(() => withHolding(map, [point], other), questions).map((change) => ({ doubt, other, change }));
    });
    // Any monster might be a statue, so that reading is shown only when no other differs.
    const likely = tried.filter(({ other }) => other.terrain !== Terrain.Statue);
    // Who is who is settled before what each is.
    const asHero = tried.filter(({ other }) => other.who === "you" && assumed.who !== "you");
    if (asHero.length > 0) return asHero;
    const [worst] = heaviest(likely.length > 0 ? likely : tried);
    // The readings come likeliest first, and a likely one that is nearly as bad says more.
    const isNearly = ({ change }: (typeof tried)[number]) =>
      change.stake === worst?.change.stake && sizeOf(change) >= NEARLY * sizeOf(worst.change);
    return (likely.length > 0 ? likely : tried).filter(isNearly).slice(0, 1);
  });
  const groups = new Map<string, LiveDoubt>();
  for (const { doubt, other, change } of heaviest(live)) {
    const isAlone = doubt.assumed.who !== undefined;
    const key =
      other.who === "you" && doubt.assumed.who !== "you"
        ? "you"
        : JSON.stringify(isAlone ? doubt.point : [doubt.shown, holdingText(doubt.assumed)]);
    const group = groups.get(key) ?? { doubts: [], other, change };
    groups.set(key, { ...group, doubts: [...group.doubts, doubt] });
  }
  const inMines = mayBeMines ? worstChange(() => withMineWalls(map), asked) : [];
  return heaviest([...groups.values(), ...inMines.map((change) => ({ doubts: [], other: {}, change }))]);
}
