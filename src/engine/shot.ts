import { d, type Roll } from "../core/dice.js";
import type { Square } from "../core/grid.js";
import type { Discharge } from "./discharge.js";
import { has, Property } from "./property.js";
import type { Creature, Game, State } from "./state.js";

const UNSKILLED_ROLL = d(3, 6);
const NO_DICE = d(0, 1);
const NO_HOOKS: readonly never[] = [];

/** Where a ray, bolt or ball is now, and what it has become on the way. A ray that forks has several. */
export interface Flight {
  readonly shot: Shot;
  /** Every flight of this shot, this one included. */
  readonly all: Flight[];
  square: Square;
  dx: number;
  dy: number;
  /** The range used so far. */
  spent: number;
  roll: Roll;
  /** Reflections count too. */
  bounces: number;
  isOver: boolean;
}

export type Hook = (game: Game, flight: Flight) => void;
/** The victim may be dead by now. */
export type HitHook = (game: Game, flight: Flight, victim: Creature) => void;

/** What a discharge does in one shooter's hands. Effects, explanations, searches and bots all take it from here. */
export interface Shot<Of extends Discharge = Discharge> {
  readonly shooter: Creature;
  readonly discharge: Of;
  roll: Roll;
  /** An unskilled ray takes at most two fifths of a victim's HP, and harms no item. */
  isUnskilled: boolean;
  shortestRange: number;
  longestRange: number;
  /** The range that a bounce and a hit each cost, beyond the step itself. */
  bounceCost: number;
  hitCost: number;
  atLaunch: readonly Hook[];
  /** After a ray has turned off a wall or a reflector. */
  atBounce: readonly Hook[];
  atHit: readonly HitHook[];
  atEnd: readonly Hook[];
}

function isUnskilled({ rules }: Pick<State, "rules">, shooter: Creature, discharge: Discharge): boolean {
  if (!rules.wandsNeedSkill || discharge.shape !== "ray" || !discharge.fromWand) return false;
  return !has(shooter, Property.WandSkill) && ["fire", "cold", "shock"].includes(discharge.element);
}

export function shotOf<Of extends Discharge>(
  state: Pick<State, "rules" | "sheet">,
  shooter: Creature,
  discharge: Of,
): Shot<Of> {
  const isWeak = isUnskilled(state, shooter, discharge);
  return {
    shooter,
    discharge,
    roll: discharge.shape === "dig" ? NO_DICE : isWeak ? UNSKILLED_ROLL : discharge.roll,
    isUnskilled: isWeak,
    shortestRange: discharge.shape === "dig" ? 8 : 7,
    longestRange: discharge.shape === "dig" ? 25 : 13,
    bounceCost: 1,
    hitCost: 2,
    atLaunch: NO_HOOKS,
    atBounce: NO_HOOKS,
    atHit: NO_HOOKS,
    atEnd: NO_HOOKS,
  };
}

/** Starts a shot's first flight, from the shooter's square. */
export function launch(game: Game, shot: Shot, dx: number, dy: number, roll: Roll): Flight {
  const { square } = shot.shooter;
  const flight: Flight = { shot, all: [], square, dx, dy, spent: 0, roll, bounces: 0, isOver: false };
  flight.all.push(flight);
  for (const hook of shot.atLaunch) hook(game, flight);
  return flight;
}
