import { monsters } from "../../content/species.js";
import type { Dice } from "../../core/dice.js";
import { allSquares, distance, type Square } from "../../core/grid.js";
import { latest } from "../../core/memo.js";
import { act } from "../../engine/act.js";
import type { Species } from "../../engine/species.js";
import type { Game } from "../../engine/state.js";
import { Terrain, terrainAt } from "../../engine/terrain.js";
import { isOccupied, withEntry, withTerrain } from "../../formats/maps/edit-map.js";
import type { MapFile } from "../../formats/maps/map-file.js";
import type { LegendEntry } from "../../formats/maps/read-legend.js";
import { foesOf, follow, openingOf, standingOf } from "../position.js";
import type { Budget, SolutionPlan } from "../solver.js";
import { type FigureName, figureOf, type ReadFigure } from "./figures.js";
import { flightsOf } from "./flight.js";

/** A stand-in with this many HP lives to show what the answer deals on its square. */
const STAND_IN_HP = 999;
const MOST_HP = 40;
/** Those of the crowd that take less than one pass of a ray, or more. */
const SIZES = [
  { from: 1, to: 14, species: "giant rat" },
  { from: 25, to: STAND_IN_HP, species: "sergeant" },
];
/** What setting up a map costs, as a number of actions tried. */
const SETTING_UP = 10;

/** Puts monsters and obstacles in a room, only ever where the answer still wins. */
export class Casting {
  /** A map that holds is the next to be added to. */
  private readonly flightsOn = latest((map: MapFile) => flightsOf(openingOf(map), this.answer));

  constructor(
    private readonly dice: Dice,
    readonly answer: SolutionPlan,
    private readonly crowd: string,
    private readonly budget: Budget,
  ) {}

  wins(map: MapFile, plan = this.answer): boolean {
    this.budget.tries -= SETTING_UP + plan.length;
    return standingOf(follow(openingOf(map), plan)) === "solved";
  }

  /** The ways to add this figure, the most promising first. */
  *withFigure(map: MapFile, name: FigureName): Generator<MapFile> {
    const figure = figureOf(name, this.crowd);
    for (const square of this.squaresFor(map, figure.place)) {
      const sized = this.sized(map, square, figure);
      const next = sized && withEntry(withGround(map, square, sized), square, sized);
      if (next && this.holds(next)) yield next;
    }
  }

  /** The ways to put a tree or a mirror where another plan shoots or stands. */
  *withObstacle(map: MapFile, spoilt: SolutionPlan): Generator<MapFile> {
    const isMirror = this.dice.oneIn(3);
    const mirror = figureOf("mirror", this.crowd).entry;
    const squares = flightsOf(openingOf(map), spoilt).flatMap(({ flown, end }) => [...flown, end.hero.square]);
    for (const square of this.dice.shuffled([...new Set(squares)].filter((each) => isFree(map, each)))) {
      const next = isMirror ? withEntry(map, square, mirror) : withTerrain(map, [square], Terrain.Tree);
      if (this.holds(next)) yield next;
    }
  }

  /** Whether the answer wins with no toss, and takes each of its steps without a blow. */
  private holds(map: MapFile): boolean {
    if (standingOf(this.rehearse(map)) !== "solved") return false;
    this.budget.tries -= SETTING_UP + 3 * this.answer.length;
    const flights = this.flightsOn(map);
    const end = flights.at(-1)?.end;
    return flights.length === this.answer.length && end?.deeds.blows === 0 && standingOf(end) === "solved";
  }

  /** Where the answer leads, if it has no toss. Most trials fail, and this is the quickest way to find that they do. */
  private rehearse(map: MapFile): Game {
    const game = openingOf(map);
    for (const action of this.answer) act(game, action);
    this.budget.tries -= SETTING_UP + this.answer.length;
    return game;
  }

  private sized(map: MapFile, square: Square, { entry, leastDamage, isCrowd }: ReadFigure): LegendEntry | undefined {
    if (leastDamage === undefined) return entry;
    const withHp = (hp: number, other?: Species) => ({
      ...entry,
      monster: entry.monster && { ...entry.monster, hp, species: other ?? entry.monster.species },
    });
    const trial = withEntry({ ...map, hero: { ...map.hero, hp: STAND_IN_HP } }, square, withHp(STAND_IN_HP));
    const standIn = foesOf(this.rehearse(trial)).find(({ maxHp }) => maxHp === STAND_IN_HP);
    const damage = STAND_IN_HP - (standIn?.hp ?? STAND_IN_HP);
    // Rounding down keeps a monster's HP from naming the very shot that is meant for it.
    const hp = damage - (damage % 2);
    if (damage < leastDamage) return undefined;
    const species = isCrowd ? SIZES.find(({ from, to }) => hp >= from && hp <= to)?.species : undefined;
    return species === undefined ? withHp(hp) : withHp(Math.min(hp, MOST_HP), monsters.get(species));
  }

  private squaresFor(map: MapFile, place: ReadFigure["place"]): Square[] {
    const flights = this.flightsOn(map);
    this.budget.tries -= SETTING_UP + 2 * this.answer.length;
    const walked = flights.map(({ end }) => end.hero.square);
    const free = allSquares(map).filter((square) => isFree(map, square) && !walked.includes(square));
    if (place === "anywhere")
      return this.dice.shuffled(free.filter((square) => distance(map, square, map.hero.square) > 1));
    const [allFlown, allBlasted] = [flights.flatMap(({ flown }) => flown), flights.flatMap(({ blasted }) => blasted)];
    const worth = (square: Square) => {
      const passes = (squares: readonly Square[]) => squares.filter((each) => each === square).length;
      const [flown, blasted] = [passes(allFlown), passes(allBlasted)];
      if (flown + blasted === 0) return 0;
      const isOffPath = blasted > 0 && flown === 0;
      // A square beside the hero's start is the first that anyone would shoot at.
      const isApart = distance(map, square, map.hero.square) > 1;
      return 1 + flown + this.dice.below(4) + (isApart ? 2 : 0) + (isOffPath === (place === "splash") ? 5 : 0);
    };
    return free
      .map((square) => ({ square, worth: worth(square) }))
      .filter((each) => each.worth > 0)
      .sort((a, b) => b.worth - a.worth)
      .map(({ square }) => square);
  }
}

/** A monster hides the ground that it stands on, so the same ground is spread to its left and right. */
function withGround(map: MapFile, square: Square, { terrain }: LegendEntry): MapFile {
  const beside = [square - 1, square + 1].filter((each) => isFree(map, each));
  return terrain === undefined ? map : withTerrain(map, beside, terrain);
}

function isFree(map: MapFile, square: Square): boolean {
  return terrainAt(map, square) === Terrain.Floor && !isOccupied(map, square);
}
