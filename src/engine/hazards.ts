import { d } from "../core/dice.js";
import { DIRECTIONS, step } from "../core/direction.js";
import type { Square } from "../core/grid.js";
import { afflict } from "./afflictions.js";
import { creatureAt, relocate, resists, setStatus } from "./creature.js";
import { bruise, kill } from "./death.js";
import { type Cause, causeOf, harmOf } from "./effects/harm.js";
import { sufferInCrowd } from "./effects/strike.js";
import { has, Property } from "./property.js";
import type { Creature, Game } from "./state.js";
import { isHelpless } from "./status.js";
import { isFlyable, isWalkable, isWater, Terrain, terrainAt } from "./terrain.js";

const PIT_FALL = d(1, 6);
const SINKING_TURNS = 12;
/** For how many turns thawing ice warns a hero who stands on it. */
export const CRACKING_TURNS = 5;

const isAloft = (who: Creature): boolean => who.species.traits.flies || has(who, Property.Levitation);

export function isFree(game: Game, square: Square): boolean {
  return isWalkable(terrainAt(game.level, square)) && creatureAt(game, square) === null;
}

/** Whether something holds it to its square. */
export function isPinned({ sheet }: Game, { isHero, statuses }: Creature): boolean {
  return (isHero && sheet.heldBy !== 0) || statuses.trapped > 0 || statuses.sinking > 0;
}

export function freeNeighbours(game: Game, square: Square): Square[] {
  return DIRECTIONS.map((direction) => step(game.level, square, direction)).filter((near) => isFree(game, near));
}

/** It is a mercy that ice which the hero comes onto holds for long enough to give its whole warning. */
function setFoot(game: Game, who: Creature, square: Square): void {
  const { level } = game;
  const turn = game.turn + CRACKING_TURNS + 1;
  relocate(game, who, square);
  if (who.isHero && game.rules.mercies && level.thaws.some((thaw) => thaw.square === square && thaw.turn < turn))
    level.thaws = level.thaws.map((thaw) => (thaw.square === square ? { square, turn } : thaw));
}

/** The hero crawls out if there is somewhere to crawl to. A monster that neither flies nor swims drowns. */
export function fallInWater(game: Game, who: Creature, by: Creature | null): void {
  if (isAloft(who) || who.species.traits.swims || who.species.traits.amphibious) return;
  if (who.isHero) {
    game.onEvent?.({ type: "fell-in-water", who });
    game.fate.soaks(game, who);
    const banks = isHelpless(who.statuses) ? [] : freeNeighbours(game, who.square);
    const bank = banks.length === 0 ? undefined : banks[game.fate.choose(banks.length)];
    if (bank !== undefined) {
      game.sheet.heldBy = 0;
      setFoot(game, who, bank);
      game.onEvent?.({ type: "crawled-out", who });
      return;
    }
  }
  kill(game, who, causeOf(by, "drowning"), "drowned");
}

function fallInLava(game: Game, who: Creature, cause: Cause): void {
  game.onEvent?.({ type: "fell-in-lava", who });
  if (!resists(who, "fire")) kill(game, who, cause);
  else if (who.statuses.sinking === 0) afflict(game, who, "sinking", SINKING_TURNS);
}

function catchInPit(game: Game, who: Creature): void {
  game.onEvent?.({ type: "fell-in-pit", who });
  setStatus(game, who, "trapped", game.dice.between(2, 7));
}

/** For a pit that an effect opens underfoot. The fall counts in that effect's odds. */
export function dropIntoPit(game: Game, who: Creature, by: Creature): void {
  if (isAloft(who)) return;
  catchInPit(game, who);
  sufferInCrowd(game, who, harmOf(PIT_FALL), causeOf(by, "pit"));
}

export function canBeThrownOnto(terrain: Terrain): boolean {
  return isFlyable(terrain) && terrain !== Terrain.Pit;
}

/** Flings a monster onto a square. Whoever flung it has the credit for what the ground does. */
export function throwOnto(game: Game, who: Creature, square: Square, by: Creature): void {
  const terrain = terrainAt(game.level, square);
  relocate(game, who, square);
  if (isWater(terrain)) fallInWater(game, who, by);
  else if (terrain === Terrain.Lava && !isAloft(who)) fallInLava(game, who, causeOf(by, "lava"));
}

/** Moves a creature onto a square and lets the ground there have its way. */
export function landOn(game: Game, who: Creature, square: Square): void {
  setFoot(game, who, square);
  const terrain = terrainAt(game.level, square);
  if (terrain !== Terrain.Lava && who.statuses.sinking > 0) setStatus(game, who, "sinking", 0);
  if (isAloft(who)) return;
  if (isWater(terrain)) fallInWater(game, who, null);
  else if (terrain === Terrain.Lava) fallInLava(game, who, causeOf(null, "lava"));
  else if (terrain === Terrain.Pit) {
    catchInPit(game, who);
    bruise(game, who, game.dice.roll(PIT_FALL), causeOf(null, "pit"));
  }
}
