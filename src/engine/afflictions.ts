import { distance, type Square, squaredDistance } from "../core/grid.js";
import { addStatus, loosenGrip, resists, setStatus } from "./creature.js";
import { dropIntent } from "./monsters/commitment.js";
import { has, Property } from "./property.js";
import type { Creature, Game } from "./state.js";
import { isHelpless, type Status } from "./status.js";

/** How far each noise carries. Only a dozer wakes to a shot. */
export const NOISE = { blow: 3, shot: 6, door: 8 } as const;
const LEAST_BLAST_REACH_SQUARED = 50;
const LONGEST_MONSTER_SLEEP = 127;

/** Lightning's flash. */
export function flashBlind(game: Game, who: Creature, count: number, sides: number): void {
  if (who.statuses.blind > 0 || isImmune(who, "blind") || who.species.traits["flash-proof"]) return;
  if (who.isHero && who.statuses.asleep > 0) return;
  const turns = game.dice.sum(count, sides);
  game.onEvent?.({ type: "flash-blinded", who });
  addStatus(game, who, "blind", turns);
}

export function isImmune(creature: Creature, status: Status): boolean {
  if (status === "blind") return has(creature, Property.BlindnessResistance) || creature.species.traits.eyeless;
  if (status === "asleep") return resists(creature, "sleep") || (!creature.isHero && isHelpless(creature.statuses));
  return status === "paralysed" && has(creature, Property.FreeAction);
}

/** Sleep is never added to sleep: the hero keeps the longer, and a helpless monster gains nothing. */
function putToSleep(game: Game, who: Creature, turns: number): boolean {
  const { asleep } = who.statuses;
  if (asleep === 0) game.onEvent?.({ type: "status-began", who, status: "asleep" });
  setStatus(game, who, "asleep", who.isHero ? Math.max(asleep, turns) : Math.min(turns, LONGEST_MONSTER_SLEEP));
  if (who.isHero) game.sheet.fellAsleepOn = game.turn;
  else loosenGrip(game, who);
  return true;
}

/** Adds turns of a status, unless the creature is immune to it, or it is blindness and has begun already. */
export function afflict(game: Game, who: Creature, status: Status, turns: number): boolean {
  return (status !== "blind" || who.statuses.blind === 0) && prolong(game, who, status, turns);
}

/** Adds turns of a status, unless the creature is immune to it. Returns whether it took. */
export function prolong(game: Game, who: Creature, status: Status, turns: number): boolean {
  if (isImmune(who, status)) return false;
  if (status === "asleep" || status === "paralysed") {
    dropIntent(game, who);
    if (status === "asleep") return putToSleep(game, who, turns);
  }
  if (who.statuses[status] === 0) game.onEvent?.({ type: "status-began", who, status });
  addStatus(game, who, status, turns);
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

/** What being hurt does to a sleeper. */
export function jolt(game: Game, who: Creature): void {
  if (who.statuses.asleep > 0 && game.rules.damageEndsSleep && who.hp > 0) cure(game, who, "asleep");
  wake(game, who);
}

/** An attack that lands on a sleeping hero ends the sleep 1 time in 10, but not on the turn that it began. */
export function disturbHero(game: Game): void {
  const { hero, sheet, turn, dice } = game;
  if (hero.hp > 0 && hero.statuses.asleep > 0 && turn > sheet.fellAsleepOn && dice.oneIn(10))
    cure(game, hero, "asleep");
}

export function makeNoise(game: Game, square: Square, reach: number): void {
  for (const monster of game.level.monsters) {
    if (monster.alertness !== "awake" && distance(game.level, square, monster.square) <= reach) wake(game, monster);
  }
}

/** The dungeon's walls muffle a fight, so that it does not wake the next band too. Sound goes as a flier would. */
export function isInEarshot(game: Game, { square }: Creature): boolean {
  if (distance(game.level, square, game.hero.square) > NOISE.shot) return false;
  return game.sandbox || game.flyingTrail.from(game, square) <= NOISE.shot;
}

/** A blast carries as many squares as it deals damage, and about seven at least. The dungeon's dozers hear less. */
export function makeBlastNoise(game: Game, centre: Square, damage: number): void {
  const reach = Math.max(LEAST_BLAST_REACH_SQUARED, damage * damage);
  const isMuffled = game.rules.wary && !game.sandbox;
  for (const monster of game.level.monsters) {
    if (monster.alertness === "awake" || squaredDistance(game.level, centre, monster.square) >= reach) continue;
    if (!isMuffled || monster.alertness === "sleeping" || isInEarshot(game, monster)) wake(game, monster);
  }
}
