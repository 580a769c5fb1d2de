import { DIRECTIONS } from "../core/direction.js";
import { blockAround, contains, pointOf, type Square, squareAt } from "../core/grid.js";
import { actorOf } from "../engine/act.js";
import type { Action, Aim } from "../engine/action.js";
import { creatureAt } from "../engine/creature.js";
import { cloneGame } from "../engine/game.js";
import { canStandOn } from "../engine/passage.js";
import { shotOf } from "../engine/shot.js";
import type { Creature, Game } from "../engine/state.js";
import { terrainAt } from "../engine/terrain.js";
import { type Aiming, dischargeOf } from "../engine/weapon.js";
import { Oddsmaker, PATIENCE } from "./exact.js";

/** Bolts and balls have no range, so the search for them needs an end. */
const FARTHEST_STANCE = 30;

/** A place to stand and a way to aim that can reach the target. */
export interface Stance {
  readonly from: Square;
  readonly action: Action;
  /** The chance of hitting the target or, where nobody stands on it, of covering it. */
  readonly hit: number;
  readonly killed: number;
  /** The chances that the shooter is hit, and dies. */
  readonly risk: number;
  readonly fatal: number;
  /** The squares that it covers, but for those on unlikely side paths. */
  readonly route: readonly Square[];
  readonly isExact: boolean;
}

/** Puts a likely hit first, and takes off for the risk. */
export function byMerit(one: Stance, other: Stance): number {
  const merit = ({ hit, killed, risk, fatal }: Stance): number => Math.round(1e6 * (hit - risk - fatal + killed / 100));
  return merit(other) - merit(one);
}

function* squaresOutward(game: Game, centre: Square, reach: number): Generator<Square> {
  const { x, y } = pointOf(game.level, centre);
  for (let ring = 1; ring <= reach; ring++) {
    for (let dy = -ring; dy <= ring; dy++) {
      for (let dx = -ring; dx <= ring; dx += Math.abs(dy) === ring ? 1 : 2 * ring) {
        if (contains(game.level, x + dx, y + dy)) yield squareAt(game.level, x + dx, y + dy);
      }
    }
  }
}

function aimsAt(game: Game, target: Square, aiming: Aiming): Aim[] {
  if (aiming === "direction") return DIRECTIONS.map((direction) => ({ type: "direction", direction }));
  const squares = new Set([target, ...blockAround(game.level, target)]);
  return [...squares].map((square) => ({ type: "square", ...pointOf(game.level, square) }));
}

function canStand(game: Game, shooter: Creature, square: Square): boolean {
  return (creatureAt(game, square) ?? shooter) === shooter && canStandOn(shooter, terrainAt(game.level, square));
}

/**
 * Tries an action from every square that its shooter could stand on, nearest first, and with every aim. It yields
 * after each square, with the stances there that can reach the target, so that a caller can pause the search. Of the
 * squares to aim at, which are the target and those around it, only the best is given.
 */
export function* stancesAgainst(start: Game, action: Action, aiming: Aiming, target: Square): Generator<Stance[]> {
  const oddsmaker = new Oddsmaker(cloneGame(start), PATIENCE.search);
  const { game } = oddsmaker;
  const shooter = actorOf(game, action);
  if (typeof shooter === "string") return;
  const victim = shooter.square === target ? null : creatureAt(game, target);
  const deeds = "aim" in action ? aimsAt(game, target, aiming).map((aim) => ({ ...action, aim })) : [action];
  const discharge = dischargeOf(shooter, action);
  const range = discharge === null ? 0 : shotOf(game, shooter, discharge).longestRange;
  const reach = { direction: range, square: FARTHEST_STANCE, none: 1 }[aiming];
  for (const from of squaresOutward(game, target, reach)) {
    if (!canStand(game, shooter, from)) continue;
    oddsmaker.place(shooter, from);
    const stances = deeds.flatMap((deed) => {
      const moved = shooter.isHero && !deed.actor ? deed : { ...deed, actor: pointOf(game.level, from) };
      const odds = oddsmaker.odds(moved);
      if (typeof odds === "string") return [];
      const [struck, own] = [victim, shooter].map((who) => odds.creatures.find(({ id }) => id === who?.id));
      const killed = struck?.killed ?? 0;
      // The drowned are killed without a hit.
      const hit = victim === null ? (odds.squares.get(target) ?? 0) : Math.max(struck?.hit ?? 0, killed);
      if (hit === 0) return [];
      const route = [...odds.squares].filter(([, chance]) => chance >= hit / 2).map(([square]) => square);
      const { isExact } = odds;
      return [{ from, action: moved, hit, killed, risk: own?.hit ?? 0, fatal: own?.killed ?? 0, route, isExact }];
    });
    yield aiming === "square" ? stances.sort(byMerit).slice(0, 1) : stances;
  }
}
