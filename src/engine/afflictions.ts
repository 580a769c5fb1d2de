import { distance, type Square } from "../core/grid.js";
import { resists, setStatus } from "./creature.js";
import { has, Property } from "./property.js";
import type { Creature, Game } from "./state.js";
import type { Status } from "./status.js";

/** How far each noise wakes sleepers. */
export const NOISE = { blow: 3, door: 8, blast: 12 } as const;

/** Lightning's flash. */
export function flashBlind(game: Game, who: Creature, count: number, sides: number): void {
  if (who.statuses.blind > 0 || isImmune(who, "blind") || who.species.traits["flash-proof"]) return;
  const turns = game.dice.sum(count, sides);
  game.onEvent?.({ type: "flash-blinded", who });
  setStatus(game, who, "blind", turns);
}

export function isImmune(creature: Creature, status: Status): boolean {
  if (status === "blind") return has(creature, Property.BlindnessResistance) || creature.species.traits.eyeless;
  if (status === "asleep") return resists(creature, "sleep");
  return status === "paralysed" && has(creature, Property.FreeAction);
}

/** Adds turns of a status, unless the creature is immune to it, or it is blindness and has begun already. */
export function afflict(game: Game, who: Creature, status: Status, turns: number): boolean {
  return (status !== "blind" || who.statuses.blind === 0) && prolong(game, who, status, turns);
}

/** Adds turns of a status, unless the creature is immune to it. Returns whether it took. */
export function prolong(game: Game, who: Creature, status: Status, turns: number): boolean {
  if (isImmune(who, status)) return false;
  if (who.statuses[status] === 0) game.onEvent?.({ type: "status-began", who, status });
  setStatus(game, who, status, who.statuses[status] + turns);
  return true;
}

export function cure(game: Game, who: Creature, status: Status): boolean {
  if (who.statuses[status] === 0) return false;
  setStatus(game, who, status, 0);
  game.onEvent?.({ type: "status-ended", who, status });
  return true;
}

export function wake(game: Game, who: Creature): void {
  if (who.alertness === "awake" || who.hp === 0) return;
  game.probe?.changing(who);
  who.alertness = "awake";
  game.onEvent?.({ type: "woke", who });
}

export function makeNoise(game: Game, square: Square, reach: number): void {
  for (const monster of game.level.monsters) {
    if (monster.alertness !== "awake" && distance(game.level, square, monster.square) <= reach) wake(game, monster);
  }
}
