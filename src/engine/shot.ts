import { d, type Roll } from "../core/dice.js";
import type { Square } from "../core/grid.js";
import { type Discharge, isMissile, runeOf } from "./discharge.js";
import type { Harm } from "./effects/harm.js";
import type { Item } from "./items/item.js";
import { has, Property } from "./property.js";
import type { Creature, Game, State } from "./state.js";

const UNSKILLED_ROLL = d(3, 6);
const NO_DICE = d(0, 1);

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
  /** The last wall that it bounced off, or 0. */
  backstop: Square;
  /** Whether it passes through its shooter, whatever the rest of the shot does. */
  passesShooter: boolean;
  /** A shot that has hurt Demogorgon passes through him from then on, or one ray could break a whole ward. */
  passesWrecker: boolean;
  isOver: boolean;
}

export type Hook = (game: Game, flight: Flight) => void;
/** The victim may be dead by now. Ask `isAlive`, last of all, since each question doubles the work of exact odds. */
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
  /** What a ray does on coming back to its shooter. */
  meetsShooter: "hits" | "passes" | "turns";
  /** After a bounce, it cannot miss a monster, nor be saved against, and resistance only halves it. */
  isSureOnceBanked: boolean;
  /** How a bolt or ball treats what is in its way. */
  flies: "until blocked" | "through" | "over";
  /** Whether its blasts leave the shooter alone. */
  sparesShooter: boolean;
  /** These three are for the wand itself, when it is broken. */
  canBeThrown: boolean;
  leastBlastCharges: number;
  readonly atBreak: ((game: Game, wand: Item) => void)[];
  readonly atLaunch: Hook[];
  /** After a ray has crossed an open square. */
  readonly atStep: Hook[];
  /** After a ray has turned off a wall or a reflector. */
  readonly atBounce: Hook[];
  /** Before a hit's harm is rolled. */
  readonly atHarm: ((victim: Creature, harm: Harm) => void)[];
  readonly atHit: HitHook[];
  /** Exact odds try each range apart once this holds a hook, so add one only when it has work to do. */
  readonly atEnd: Hook[];
}

function isUnskilled({ rules }: Pick<State, "rules">, shooter: Creature, discharge: Discharge): boolean {
  if (!rules.wandsNeedSkill || discharge.shape !== "ray" || !discharge.fromWand) return false;
  return !has(shooter, Property.WandSkill) && ["fire", "cold", "shock"].includes(discharge.element);
}

function isShaped({ sheet }: Pick<State, "sheet">, shooter: Creature, discharge: Discharge): boolean {
  return shooter.isHero && (sheet.knacks.length > 0 || runeOf(discharge) !== null);
}

export function shotOf<Of extends Discharge>(
  state: Pick<State, "rules" | "sheet">,
  shooter: Creature,
  discharge: Of,
): Shot<Of> {
  const isWeak = isUnskilled(state, shooter, discharge);
  const shot: Shot<Of> = {
    shooter,
    discharge,
    roll: discharge.shape === "dig" ? NO_DICE : isWeak ? UNSKILLED_ROLL : discharge.roll,
    isUnskilled: isWeak,
    shortestRange: discharge.shape === "dig" ? 8 : 7,
    longestRange: discharge.shape === "dig" ? 25 : 13,
    bounceCost: 1,
    hitCost: 2,
    meetsShooter: "hits",
    isSureOnceBanked: false,
    flies: isMissile(discharge) && discharge.isLobbed ? "over" : "until blocked",
    sparesShooter: false,
    canBeThrown: false,
    leastBlastCharges: 0,
    atBreak: [],
    atLaunch: [],
    atStep: [],
    atBounce: [],
    atHarm: [],
    atHit: [],
    atEnd: [],
  };
  if (isShaped(state, shooter, discharge)) applyKnacks(state, shot);
  return shot;
}

let latestPlain: Shot | undefined;

/** As `shotOf`, for reading only. Odds and trials fire one shot many times, and it is the same unless a knack shapes it. */
export function shotToFire<Of extends Discharge>(game: Game, shooter: Creature, discharge: Of): Shot<Of> {
  if (isShaped(game, shooter, discharge)) return shotOf(game, shooter, discharge);
  const isSame = latestPlain?.shooter === shooter && latestPlain.discharge === discharge;
  if (!isSame || latestPlain?.isUnskilled !== isUnskilled(game, shooter, discharge))
    latestPlain = shotOf(game, shooter, discharge);
  return latestPlain as Shot<Of>;
}

// These loops stand apart, because V8 does not inline a function that holds one, and most shots have no hooks.

function applyKnacks(state: Pick<State, "sheet">, shot: Shot): void {
  for (const knack of state.sheet.knacks) knack.shapes?.(shot, state);
  const rune = runeOf(shot.discharge);
  if (rune !== null && !state.sheet.knacks.includes(rune)) rune.shapes?.(shot, state);
}

export function runHooks(game: Game, flight: Flight, hooks: readonly Hook[]): void {
  for (const hook of hooks) hook(game, flight);
}

export function runHitHooks(game: Game, flight: Flight, victim: Creature): void {
  for (const hook of flight.shot.atHit) if (game.hero.hp > 0) hook(game, flight, victim);
}

export function endFlights(game: Game, { shot, all }: Flight): void {
  for (const hook of shot.atEnd) for (const flight of all) if (game.hero.hp > 0) hook(game, flight);
}

/** Starts a shot's first flight, from the shooter's square. */
export function launch(game: Game, shot: Shot, dx: number, dy: number, roll: Roll): Flight {
  const { square } = shot.shooter;
  // A push onto an empty list would set aside room for seventeen.
  const all = new Array<Flight>(1);
  const flight: Flight = {
    shot,
    all,
    square,
    dx,
    dy,
    spent: 0,
    roll,
    bounces: 0,
    backstop: 0,
    passesShooter: false,
    passesWrecker: false,
    isOver: false,
  };
  all[0] = flight;
  if (shot.atLaunch.length > 0) runHooks(game, flight, shot.atLaunch);
  return flight;
}

/** Splits another flight off this one. */
export function branch(from: Flight, dx: number, dy: number): Flight {
  const { shot, all, square, spent, roll, bounces, backstop, passesShooter, passesWrecker } = from;
  const flight = {
    shot,
    all,
    square,
    dx,
    dy,
    spent,
    roll,
    bounces,
    backstop,
    passesShooter,
    passesWrecker,
    isOver: false,
  };
  all.push(flight);
  return flight;
}
