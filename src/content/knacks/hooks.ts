import { d, meanOf, type Roll } from "../../core/dice.js";
import { distance, type Square } from "../../core/grid.js";
import { isAlive } from "../../engine/creature.js";
import { elementOf, isMissile } from "../../engine/discharge.js";
import { beginBlast, victimsOn } from "../../engine/effects/blast.js";
import { causeOfFlight, strikeWith } from "../../engine/effects/landing.js";
import { sufferInCrowd } from "../../engine/effects/strike.js";
import { isFree, isPinned } from "../../engine/hazards.js";
import { fullCharge } from "../../engine/items/belt.js";
import { changed, type Item } from "../../engine/items/item.js";
import { replaceItem } from "../../engine/items/pack.js";
import type { Knack } from "../../engine/knack.js";
import { has, Property } from "../../engine/property.js";
import type { Flight, Shot } from "../../engine/shot.js";
import { seesCreature } from "../../engine/sight/sight.js";
import type { Creature, Game, State } from "../../engine/state.js";
import { Terrain, terrainAt } from "../../engine/terrain.js";

// What several knacks share.

type Shaping = NonNullable<Knack["shapes"]>;

export function dealsDamage({ discharge }: Shot): boolean {
  return discharge.shape !== "dig" && discharge.element !== "sleep" && discharge.element !== "death";
}

export function forRays(shapes: Shaping): Shaping {
  return (shot, state) => shot.discharge.shape === "ray" && shapes(shot, state);
}

export function forHarmfulRays(shapes: Shaping): Shaping {
  return forRays((shot, state) => dealsDamage(shot) && shapes(shot, state));
}

export function forSticks(shapes: Shaping): Shaping {
  return (shot, state) => isMissile(shot.discharge) && shapes(shot, state);
}

/** Rounds up, and leaves a die at least. */
export function withDice({ sides, bonus }: Roll, count: number): Roll {
  return d(Math.max(1, Math.ceil(count)), sides, bonus);
}

export function lacks(name: string): (state: State) => boolean {
  return ({ sheet }) => sheet.knacks.every((knack) => knack.name !== name);
}

/** A share of a flight's mean damage, with no roll, so that it is read at a glance. */
export function splash(game: Game, flight: Flight, victims: readonly Creature[], share = 1 / 2): void {
  const roll = d(0, 1, Math.floor(meanOf(flight.roll) * share));
  for (const who of victims) {
    if (game.hero.hp === 0 || who.hp === 0) continue;
    // A reflector is proof against these too, or one shot would get past all of Demogorgon's wards.
    if (!who.isHero && has(who, Property.Reflection)) continue;
    if (flight.passesWrecker && has(who, Property.Wrecking)) continue;
    game.onEvent?.({ type: "caught-in-blast", who });
    sufferInCrowd(game, who, strikeWith(game, flight, who, roll), causeOfFlight(flight));
  }
}

/** Bursts over 3×3 where a flight is, and returns those who are there. */
export function blastAt(game: Game, { shot: { discharge }, square }: Flight): Creature[] {
  return discharge.shape === "dig" ? [] : victimsOn(game, beginBlast(game, square, discharge.element));
}

export function isEnemy(who: Creature): boolean {
  return !who.isHero && !who.species.traits.inert;
}

export function enemiesOn(game: Game, squares: readonly Square[]): Creature[] {
  return victimsOn(game, squares).filter(isEnemy);
}

type EnemyFinder = (game: Game, from: Square, suits: (who: Creature) => boolean) => Creature | undefined;

/**
 * Finds the nearest living enemy within reach of a square that passes a test. It passes over those that the hero could
 * not see on firing, or the shot would go where its preview did not.
 */
export function enemyFinder(shot: Shot, reach: number): EnemyFinder {
  let unseen: readonly Creature[] = [];
  shot.atLaunch.unshift((game) => {
    if (!game.isImagined) unseen = game.level.monsters.filter((who) => !seesCreature(game, who));
  });
  return (game, from, suits) => {
    const gap = ({ square }: Creature): number => distance(game.level, from, square);
    return game.level.monsters
      .filter((who) => who.hp > 0 && isEnemy(who) && gap(who) <= reach && !unseen.includes(who))
      .sort((one, other) => gap(one) - gap(other))
      .find((who) => suits(who) && isAlive(game, who));
  };
}

/** Whether a shot may move the hero to this square. */
export function canLandOn(game: Game, square: Square): boolean {
  return !isPinned(game, game.hero) && isFree(game, square) && terrainAt(game.level, square) !== Terrain.Pit;
}

export function hasRoomForCharge(item: Item): boolean {
  return item.kind.charges !== null && !item.bagged && item.charges < fullCharge(item.kind);
}

/** A wand of death that cheap wands could fill would win every fight. */
export function takesFreeCharges(item: Item): boolean {
  const { discharge } = item.kind;
  return discharge !== null && !isMissile(discharge) && elementOf(discharge) !== "death" && hasRoomForCharge(item);
}

export function giveCharges(game: Game, wand: Item, charges = 1): void {
  replaceItem(game, game.hero, wand, changed(wand, { charges: wand.charges + charges }));
  game.probe?.recharged(charges);
  game.onEvent?.({ type: "poured", kind: wand.kind, charges });
}
