import { DIRECTIONS, type Direction, step } from "../../core/direction.js";
import { type Square, squaredDistance } from "../../core/grid.js";
import type { Refusal } from "../action.js";
import { makeNoise, NOISE } from "../afflictions.js";
import { creatureAt, setStatus } from "../creature.js";
import { bruise } from "../death.js";
import { causeOf } from "../effects/harm.js";
import { swivelled } from "../effects/optics.js";
import { engravingAt, smudge } from "../elbereth.js";
import { isFree, landOn } from "../hazards.js";
import { itemsOn } from "../items/floor.js";
import { identify, notePrice } from "../items/identity.js";
import { crumble, useUp, wornIn } from "../items/pack.js";
import { setTerrain, transformTerrain } from "../level.js";
import { heroCanEnter, maySwim, regionOf } from "../passage.js";
import { has, Property } from "../property.js";
import type { Game } from "../state.js";
import { isWalkable, isWater, Terrain, terrainAt } from "../terrain.js";
import { strikeMonster } from "./melee.js";
import { isTakenInPassing, takeItem } from "./possessions.js";
import { siteAt } from "./trade.js";

/** The chance that one try gets the hero out of a grip, lava or a trifid. */
function escapeChance(strength: number): number {
  return strength / 30;
}

/** Whether something keeps the hero from leaving the square this time. */
function isHeldBack(game: Game): boolean {
  const { hero, sheet } = game;
  const isGripped =
    sheet.heldBy !== 0 || hero.statuses.sinking > 0 || terrainAt(game.level, hero.square) === Terrain.Trifid;
  if (!isGripped && hero.statuses.trapped === 0) return false;
  const escapes =
    hero.statuses.trapped === 0 && (has(hero, Property.FreeAction) || game.dice.chance(escapeChance(sheet.strength)));
  game.onEvent?.({ type: escapes ? "broke-free" : "struggled", who: hero });
  if (escapes) sheet.heldBy = 0;
  return !escapes;
}

function pushThroughHedge(game: Game): void {
  const { hero, dice } = game;
  const cloak = wornIn(hero, "cloak");
  const mishap = dice.below(6);
  if (mishap < 2) {
    game.onEvent?.({ type: "scratched", who: hero });
    bruise(game, hero, dice.between(0, 11) + (mishap === 0 ? dice.between(0, 5) : 0), causeOf(null, "hedge"));
  } else if (mishap === 2) {
    game.onEvent?.({ type: "struggled", who: hero });
    setStatus(game, hero, "trapped", dice.between(2, 6));
  } else if (mishap === 3 && cloak !== undefined) crumble(game, hero, cloak);
}

function meetTrifid(game: Game): void {
  const { hero } = game;
  const water = hero.inventory.find((item) => item.kind.use === "weedkiller" && !item.bagged);
  game.sheet.trifidRounds = 0;
  if (water === undefined) return;
  identify(game, water.kind);
  game.onEvent?.({ type: "trifid-killed", who: hero, kind: water.kind });
  useUp(game, hero, water, 1);
  setTerrain(game, hero.square, Terrain.Floor);
}

/** Takes any gold, and notices what else is on the hero's square. */
export function lookUnderfoot(game: Game): void {
  const { hero, level } = game;
  for (const lying of itemsOn(level, hero.square)) {
    if (isTakenInPassing(game, lying.item)) takeItem(game, lying);
    else game.onEvent?.({ type: "underfoot", who: hero, item: lying.item });
  }
  const engraving = engravingAt(level, hero.square);
  if (engraving && (engraving.burned || engraving.carved || hero.statuses.blind === 0)) {
    const { text, burned, carved } = engraving;
    game.onEvent?.({ type: "engraving-found", text, burned, carved });
  }
  for (const item of siteAt(level, hero.square)?.stock ?? []) notePrice(game, item.kind);
}

/** Crosses water of any width, to the nearest free square from which the stairs can be reached. */
function swim(game: Game, from: Square): void {
  const { hero, level } = game;
  const shore = regionOf(level, level.exits[0]?.square ?? from).filter((square) => isFree(game, square));
  const [bank = hero.square] = shore.sort((a, b) => squaredDistance(level, from, a) - squaredDistance(level, from, b));
  game.onEvent?.({ type: "fell-in-water", who: hero });
  game.fate.soaks(game, hero);
  game.onEvent?.({ type: "crawled-out", who: hero });
  landOn(game, hero, bank);
}

function walk(game: Game, to: Square): void {
  const { hero, level } = game;
  const terrain = terrainAt(level, to);
  if (level.engravings.length > 0) smudge(game, hero.square, game.dice.between(1, 5));
  if (isWater(terrain) && maySwim(game, level, hero.square)) swim(game, to);
  else landOn(game, hero, to);
  if (terrain === Terrain.Hedge) pushThroughHedge(game);
  if (terrain === Terrain.Trifid) meetTrifid(game);
  if (hero.hp > 0) lookUnderfoot(game);
}

/** A stunned or confused hero may go another way. It is a mercy that this is never into danger. */
function stagger(game: Game, intended: Square): Square {
  const { hero, dice, level } = game;
  const isReeling = (hero.statuses.stunned > 0 && dice.oneIn(2)) || (hero.statuses.confused > 0 && dice.oneIn(4));
  if (!isReeling) return intended;
  game.onEvent?.({ type: "staggered", who: hero });
  const other = step(level, hero.square, dice.pick(DIRECTIONS));
  return (game.rules.mercies ? isWalkable : heroCanEnter)(terrainAt(level, other)) ? other : hero.square;
}

/** What a step would make of the vane that it meets, if it meets one. */
export function swivelAhead(game: Game, direction: Direction): Terrain | undefined {
  const square = step(game.level, game.hero.square, direction);
  return creatureAt(game, square) === null ? swivelled(terrainAt(game.level, square)) : undefined;
}

/** A step, which may turn out to be a blow, the opening of a door, the swivelling of a vane or a struggle. */
export function move(game: Game, direction: Direction): Refusal | null {
  const { hero, level } = game;
  const intended = step(level, hero.square, direction);
  const vane = swivelAhead(game, direction);
  if (vane !== undefined) {
    transformTerrain(game, intended, vane);
    return null;
  }
  if (creatureAt(game, intended) === null && !heroCanEnter(terrainAt(level, intended))) return "blocked";
  const to = stagger(game, intended);
  const terrain = terrainAt(level, to);
  const target = creatureAt(game, to);
  if (target === hero) return null;
  if (target !== null) strikeMonster(game, target);
  else if (terrain === Terrain.ClosedDoor) {
    setTerrain(game, to, Terrain.OpenDoor);
    game.onEvent?.({ type: "opened-door", who: hero });
    makeNoise(game, to, NOISE.door);
  } else if (terrain === Terrain.Hedge && wornIn(hero, "hand")?.kind.gear?.chops) {
    setTerrain(game, to, Terrain.Floor);
    game.onEvent?.({ type: "chopped-hedge", who: hero });
  } else if (!isHeldBack(game)) walk(game, to);
  return null;
}

export function closeDoor(game: Game, direction: Direction): Refusal | null {
  const { hero, level } = game;
  const door = step(level, hero.square, direction);
  if (terrainAt(level, door) !== Terrain.OpenDoor) return "no open door";
  if (creatureAt(game, door) !== null || itemsOn(level, door).length > 0) return "door obstructed";
  setTerrain(game, door, Terrain.ClosedDoor);
  game.onEvent?.({ type: "closed-door", who: hero });
  return null;
}
