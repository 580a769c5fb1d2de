import type { Aim, Refusal } from "../action.js";
import { type Discharge, type Element, isMissile } from "../discharge.js";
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

function letLoose(game: Game, who: Creature, by: Discharge | undefined, aim: Aim): Refusal | null {
  if (by === undefined) return "cannot do that";
  const refusal = checkAim(game, who, isMissile(by), aim);
  if (refusal !== null) return refusal;
  game.onEvent?.({ type: !isMissile(by) ? "breathed" : by.isStampede ? "charged" : "hurled", who, by });
  release(game, who, by, aim);
  return null;
}

export function breathe(game: Game, who: Creature, aim: Aim): Refusal | null {
  return letLoose(game, who, who.species.breath, aim);
}

export function hurl(game: Game, who: Creature, aim: Aim): Refusal | null {
  return letLoose(game, who, who.species.missile?.ball, aim);
}
