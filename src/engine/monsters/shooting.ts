import type { Aim, Refusal } from "../action.js";
import type { Element } from "../discharge.js";
import { checkAim, release } from "../effects/aim.js";
import type { Item } from "../items/item.js";
import type { Creature, Game } from "../state.js";

export const isWeapon = ({ kind, charges }: Item): boolean => charges > 0 && kind.discharge?.shape === "ray";

/** The wand that a monster would zap at the hero: the first that `suits`. */
export function attackWand(monster: Creature, suits: (element: Element) => boolean = () => true): Item | undefined {
  if (!monster.species.traits["uses items"]) return undefined;
  return monster.inventory.find(
    ({ kind: { discharge }, charges, bagged }) =>
      charges > 0 && !bagged && discharge?.shape === "ray" && suits(discharge.element),
  );
}

export function breathe(game: Game, who: Creature, aim: Aim): Refusal | null {
  const ray = who.species.breath;
  if (ray === undefined) return "cannot do that";
  const refusal = checkAim(game, who, false, aim);
  if (refusal !== null) return refusal;
  game.onEvent?.({ type: "breathed", who, by: ray });
  release(game, who, ray, aim);
  return null;
}

export function hurl(game: Game, who: Creature, aim: Aim): Refusal | null {
  const ball = who.species.missile?.ball;
  if (ball === undefined) return "cannot do that";
  const refusal = checkAim(game, who, true, aim);
  if (refusal !== null) return refusal;
  game.onEvent?.({ type: ball.isStampede ? "charged" : "hurled", who, by: ball });
  release(game, who, ball, aim);
  return null;
}
