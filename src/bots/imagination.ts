import { type Square, xOf, yOf } from "../core/grid.js";
import type { Action } from "../engine/action.js";
import { assignCreature } from "../engine/assign.js";
import { cloneCreature } from "../engine/creature.js";
import { fleeingStep, nextStep } from "../engine/monsters/stepping.js";
import { Trail } from "../engine/monsters/trail.js";
import { copySheet } from "../engine/sheet.js";
import type { Creature, Game } from "../engine/state.js";
import { isFlyable, isWalkable, terrainAt } from "../engine/terrain.js";
import type { SeenCreature, View } from "../engine/view.js";
import { Oddsmaker, PATIENCE } from "../odds/exact.js";
import type { Odds } from "../odds/odds.js";
import { imagine, previewer } from "../odds/preview.js";
import { RayPaths } from "./fight/ray-paths.js";

/** How unlikely a turn of events must be for a bot to leave it out of the odds. One ray may kill a frail hero. */
const NEGLIGIBLE = { sturdy: 0.05, frail: 0.008 } as const;
const FRAIL = 25;

/** A creature as a bot supposes it to be. A copy made by spreading would have another shape, and slow all that reads it. */
export function altered(who: SeenCreature, changes: Partial<SeenCreature>): SeenCreature {
  return Object.assign(cloneCreature(who), changes) as SeenCreature;
}

/** The game in a bot's head. It is built from a view, and then kept up with later views of that level. */
export class Imagination {
  readonly game: Game;
  readonly rays: RayPaths;
  /** Room to work in, by square. Whoever uses it leaves it all 0. */
  readonly worths: Float64Array;
  /** Those who are in the game, in the order of its monsters. */
  cast: readonly SeenCreature[] = [];
  private oddsmaker: Oddsmaker | undefined;
  /** Each square of any 3x3 block has its own, so most are still right after the hero's step. */
  private readonly trails: (readonly [Trail, Trail] | undefined)[] = new Array(9).fill(undefined);

  constructor(
    view: View,
    readonly mirrors: readonly SeenCreature[],
  ) {
    this.rays = new RayPaths(view, mirrors);
    this.worths = new Float64Array(view.terrain.length);
    this.game = previewer(view, []).game;
    // Working out the hero's sight from each square would cost more than all the rest, so monsters are taken to see.
    this.game.sight.reaches = () => true;
  }

  followGround(view: View): void {
    const { terrain } = this.game.level;
    for (let square = 0; square < terrain.length; square++) {
      if (terrain[square] === view.terrain[square]) continue;
      terrain[square] = terrainAt(view, square);
      this.rays.changeGround(square, terrainAt(view, square));
      for (const pair of this.trails) for (const trail of pair ?? []) trail.invalidate(square);
    }
  }

  /** Puts in the hero as seen now, and these monsters. */
  stage(view: View, cast: readonly SeenCreature[]): void {
    const { game } = this;
    const { level, occupants, hero } = game;
    occupants[hero.square] = null;
    for (const { square } of level.monsters) occupants[square] = null;
    level.monsters = cast.map(imagine);
    level.nextId = Math.max(0, ...cast.map(({ id }) => id)) + 1;
    for (const monster of level.monsters) occupants[monster.square] = monster;
    occupants[view.hero.square] = assignCreature(hero, imagine(view.hero));
    game.sheet = copySheet(view.sheet);
    game.turn = view.turn;
    this.cast = cast;
    this.oddsmaker = undefined;
  }

  /** Stands the hero and the monsters on these squares. */
  stand(square: Square, squares: readonly Square[]): void {
    const { level, occupants, hero } = this.game;
    const { monsters } = level;
    if (hero.square === square && monsters.every((monster, index) => monster.square === squares[index])) return;
    occupants[hero.square] = null;
    for (const monster of monsters) occupants[monster.square] = null;
    monsters.forEach((monster, index) => {
      monster.square = squares[index] ?? 0;
      occupants[monster.square] = monster;
    });
    hero.square = square;
    occupants[square] = hero;
    this.oddsmaker = undefined;
  }

  oddsOf(action: Action): Odds | undefined {
    this.oddsmaker ??= new Oddsmaker(this.game, PATIENCE.shot);
    this.oddsmaker.negligible = NEGLIGIBLE[this.game.hero.hp > FRAIL ? "sturdy" : "frail"];
    const odds = this.oddsmaker.odds(action);
    return typeof odds === "string" ? undefined : odds;
  }

  /** Where the engine would step a monster. */
  stepOf(index: number, isFleeing: boolean): Square {
    const { game, trails } = this;
    const { level, hero, walkingTrail, flyingTrail } = game;
    const slot = 3 * (yOf(level, hero.square) % 3) + (xOf(level, hero.square) % 3);
    trails[slot] ??= [new Trail(level, isWalkable), new Trail(level, isFlyable)];
    game.walkingTrail = trails[slot][0];
    game.flyingTrail = trails[slot][1];
    const square = (isFleeing ? fleeingStep : nextStep)(game, level.monsters[index] as Creature);
    // Odds change the ground and put it back, which would spoil the trails that are kept.
    game.walkingTrail = walkingTrail;
    game.flyingTrail = flyingTrail;
    return square;
  }
}
