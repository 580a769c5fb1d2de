import { distance, pointOf } from "../../core/grid.js";
import type { Aim, Refusal } from "../action.js";
import { checkAim, release } from "../effects/aim.js";
import type { Item } from "../items/item.js";
import { zap } from "../items/wands.js";
import { attackOf } from "../species.js";
import type { Creature, Game } from "../state.js";
import { lineUp } from "./threats.js";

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

/** Shoots at the hero with no warning. Returns whether that took the monster's action. */
export function shoot(game: Game, monster: Creature): boolean {
  const { level, hero, dice } = game;
  if (monster.statuses.blind > 0 || !game.sight.reaches(monster.square)) return false;
  const wand = attackWand(monster);
  const ball = attackOf(monster.species, "ball");
  const range = distance(level, monster.square, hero.square);
  const direction = lineUp(game, monster);
  if (wand !== undefined && direction !== undefined) zap(game, monster, wand.letter, { type: "direction", direction });
  else if (attackOf(monster.species, "breath") && direction !== undefined && game.turn >= monster.readyAt) {
    monster.readyAt = game.turn + dice.between(6, 12);
    breathe(game, monster, { type: "direction", direction });
  } else if (ball !== undefined && range >= ball.nearest && range <= ball.farthest && dice.oneIn(2))
    hurl(game, monster, { type: "square", ...pointOf(level, hero.square) });
  else return false;
  return true;
}
