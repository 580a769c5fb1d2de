import type { Roll } from "../core/dice.js";
import { distance } from "../core/grid.js";
import { jolt, makeNoise, NOISE, wake } from "./afflictions.js";
import { loosenGrip, loseHp, setInventory } from "./creature.js";
import type { Slaying } from "./dare.js";
import type { Cause } from "./effects/harm.js";
import { dropOnFloor } from "./items/floor.js";
import { itemOf } from "./items/item.js";
import { reroute } from "./level.js";
import { has, Property } from "./property.js";
import type { Creature, Game } from "./state.js";

/** Takes a monster off the map. It leaves the level's list when the action is over. */
export function removeMonster(game: Game, monster: Creature): void {
  game.probe?.changing(monster);
  monster.hp = 0;
  game.occupants[monster.square] = null;
  loosenGrip(game, monster);
  if (monster.species.traits.inert) reroute(game, monster.square);
}

/** The damage of the blast that its death would set off now. A lit bomb goes off where it is dropped. */
export function burstOf({ species, threat }: Pick<Creature, "species" | "threat">): Roll | null {
  const missile = threat === "ball" ? species.missile?.ball : undefined;
  return missile?.isLobbed ? missile.roll : species.burst;
}

function slayingOf({ level, hero, sight }: Game, { square, threat }: Creature, cause: Cause): Slaying {
  return {
    cause,
    gap: distance(level, hero.square, square),
    wasInLine: sight.reaches(square),
    wasReady: threat !== null,
  };
}

export function kill(game: Game, victim: Creature, cause: Cause, manner: "died" | "drowned" = "died"): void {
  loseHp(game, victim, victim.hp, cause);
  game.probe?.died(victim);
  game.onEvent?.({ type: manner, who: victim });
  if (victim.isHero) {
    const killer = cause.by === victim ? "self" : (cause.by?.species.name ?? null);
    game.outcome = { type: "died", killer, means: cause.means };
    return;
  }
  removeMonster(game, victim);
  if (victim.alertness === "dozing" && has(victim, Property.Flanking)) makeNoise(game, victim.square, NOISE.blow);
  const { remains, traits } = victim.species;
  const burst = burstOf(victim);
  if (burst !== null) game.fuses.push({ spore: victim, roll: burst, by: cause.by });
  if (remains !== null) dropOnFloor(game, victim.square, [itemOf(remains)]);
  if (victim.inventory.length > 0) {
    dropOnFloor(game, victim.square, victim.inventory);
    setInventory(game, victim, []);
  }
  if (cause.by === game.hero && !traits.inert) game.deeds.kills++;
  if (game.probe === null && !game.sandbox && !traits.inert) game.slain.push(slayingOf(game, victim, cause));
  if (traits.final && !game.sandbox && game.outcome === null) game.outcome = { type: "won" };
}

/** Plain damage, outside any effect whose odds are worked out. */
export function injure(game: Game, victim: Creature, damage: number, cause: Cause): void {
  loseHp(game, victim, damage, cause);
  if (victim.hp === 0) kill(game, victim, cause);
  else (damage > 0 ? jolt : wake)(game, victim);
}

/** Damage from a hazard that gave no warning. It is a mercy that it never takes the hero's last HP. */
export function bruise(game: Game, victim: Creature, damage: number, cause: Cause): void {
  injure(game, victim, victim.isHero && game.rules.mercies ? Math.min(damage, victim.hp - 1) : damage, cause);
}
