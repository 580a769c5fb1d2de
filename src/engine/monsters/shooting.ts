import { distance, pointOf } from "../../core/grid.js";
import type { Aim, Refusal } from "../action.js";
import { checkAim, release } from "../effects/aim.js";
import type { Item } from "../items/item.js";
import { zap } from "../items/wands.js";
import { has, Property } from "../property.js";
import { type Attack, attackOf } from "../species.js";
import type { Creature, Game } from "../state.js";
import { hasWarned, lineUp } from "./threats.js";

export const isWeapon = ({ kind, charges }: Item): boolean => charges > 0 && kind.discharge?.shape === "ray";

/** The wand that a monster would zap at the hero. */
export function attackWand(monster: Creature): Item | undefined {
  if (!monster.species.traits["uses items"]) return undefined;
  return monster.inventory.find((item) => isWeapon(item) && !item.bagged);
}

export function breathe(game: Game, who: Creature, aim: Aim): Refusal | null {
  const ray = attackOf(who.species, "breath")?.ray;
  if (ray === undefined) return "cannot do that";
  const refusal = checkAim(game, who, false, aim);
  if (refusal !== null) return refusal;
  game.onEvent?.({ type: "breathed", who, by: ray });
  release(game, who, ray, aim);
  return null;
}

export function hurl(game: Game, who: Creature, aim: Aim): Refusal | null {
  const ball = attackOf(who.species, "ball")?.ball;
  if (ball === undefined) return "cannot do that";
  const refusal = checkAim(game, who, true, aim);
  if (refusal !== null) return refusal;
  game.onEvent?.({ type: "hurled", who, by: ball });
  release(game, who, ball, aim);
  return null;
}

function useWand(game: Game, monster: Creature, wand: Item): boolean {
  if (!hasWarned(game, monster, "wand")) return true;
  const direction = lineUp(game, monster);
  if (direction === undefined || (has(game.hero, Property.Reflection) && game.dice.oneIn(2))) return false;
  zap(game, monster, wand.letter, { type: "direction", direction });
  if (attackWand(monster) === undefined) monster.threat = null;
  return true;
}

function useBreath(game: Game, monster: Creature): boolean {
  if (game.turn < monster.readyAt) return false;
  if (!hasWarned(game, monster, "breath")) return true;
  const direction = lineUp(game, monster);
  if (direction === undefined) return false;
  monster.threat = null;
  monster.readyAt = game.turn + game.dice.between(6, 12);
  breathe(game, monster, { type: "direction", direction });
  return true;
}

function useBall(game: Game, monster: Creature, ball: Extract<Attack, { type: "ball" }>): boolean {
  const { level, hero } = game;
  if (!hasWarned(game, monster, "ball")) return true;
  const range = distance(level, monster.square, hero.square);
  if (range < ball.nearest || range > ball.farthest || game.dice.oneIn(2)) return false;
  hurl(game, monster, { type: "square", ...pointOf(level, hero.square) });
  return true;
}

/** Shoots at the hero, or makes ready to. Returns whether that took the monster's action. */
export function shoot(game: Game, monster: Creature): boolean {
  const wand = attackWand(monster);
  if (wand === undefined && monster.threat === "wand") monster.threat = null;
  const breath = attackOf(monster.species, "breath");
  const ball = attackOf(monster.species, "ball");
  if ((wand ?? breath ?? ball) === undefined || monster.threat === "touch of death") return false;
  if (!game.sight.reaches(monster.square)) return false;
  if (wand !== undefined) return useWand(game, monster, wand);
  if (breath !== undefined) return useBreath(game, monster);
  return ball !== undefined && useBall(game, monster, ball);
}
