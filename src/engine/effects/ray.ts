import { d } from "../../core/dice.js";
import type { Direction } from "../../core/direction.js";
import { strideOf } from "../../core/grid.js";
import { flashBlind } from "../afflictions.js";
import { creatureAt } from "../creature.js";
import type { Ray } from "../discharge.js";
import type { Test } from "../fate.js";
import { has, Property } from "../property.js";
import type { Creature, Game } from "../state.js";
import { isBarrier, isSolid, terrainAt } from "../terrain.js";
import { bounce, Flip } from "./bounce.js";
import { affectGround } from "./ground.js";
import { causeOf } from "./harm.js";
import { hitWithRay } from "./ray-hit.js";

export const SHORTEST_RANGE = 7;
export const LONGEST_RANGE = 13;
export const BOUNCE_COST = 1;
export const HIT_COST = 2;

export const rayHitRoll: Test = (dice, armourClass, explain) => {
  const roll = dice.below(20);
  const value = roll === 0 ? dice.between(1, 10) : 3 - roll;
  const ac = roll > 0 && armourClass < 0 ? -dice.between(1, -armourClass) : armourClass;
  explain?.({ type: "ray-roll", roll, value, ac });
  return value < ac;
};

function miss(game: Game, who: Creature, ray: Ray): void {
  const isUnseen = who.isHero && who.statuses.blind > 0;
  if (!isUnseen) game.onEvent?.({ type: "missed", who, by: ray });
  else if (ray.element === "shock") game.onEvent?.({ type: "tingled", who });
}

export function fireRay(game: Game, shooter: Creature, ray: Ray, direction: Direction): void {
  const { level, fate, probe, hero } = game;
  const stride = strideOf(level);
  const roll = ray.extraDice === 0 ? ray.roll : d(ray.roll.count + fate.choose(ray.extraDice + 1), ray.roll.sides);
  const range = fate.range(SHORTEST_RANGE, LONGEST_RANGE);
  let { dx, dy } = direction;
  let square = shooter.square;
  let spent = 0;
  let path: "direct" | "banked" = "direct";
  game.onDetail?.({ type: "launch", who: shooter, by: ray, range });
  while (fate.lasts(range, spent)) {
    spent++;
    square += dy * stride + dx;
    probe?.covered(square);
    game.onDetail?.({ type: "step", square, dx, dy, range: range - spent });
    const terrain = terrainAt(level, square);
    if (isSolid(terrain)) {
      spent += BOUNCE_COST;
      const flip = bounce(game, square, dx, dy, range - spent);
      // Subtracting from zero, unlike negating, never makes a negative zero, which would slow all the sums above.
      if (flip & Flip.X) dx = 0 - dx;
      if (flip & Flip.Y) dy = 0 - dy;
      path = "banked";
      continue;
    }
    spent += affectGround(game, square, ray.element, shooter);
    if (hero.hp === 0) return;
    const who = creatureAt(game, square);
    if (who !== null) {
      if (!fate.passes(game, rayHitRoll, who.ac)) miss(game, who, ray);
      else if (has(who, Property.Reflection)) {
        game.onEvent?.({ type: "reflected", who, by: ray });
        probe?.turned(square);
        spent += HIT_COST;
        dx = 0 - dx;
        dy = 0 - dy;
        path = "banked";
      } else {
        spent += HIT_COST;
        hitWithRay(game, shooter, who, ray, roll, causeOf(shooter, ray.name, path));
        if (hero.hp === 0) return;
      }
      if (who.isHero && ray.element === "shock") flashBlind(game, who, 6, 50);
    }
    if (isBarrier(terrain)) return;
  }
}
