import { cure, isImmune, prolong } from "../afflictions.js";
import { heal } from "../creature.js";
import { has, Property } from "../property.js";
import { seesCreature } from "../sight/sight.js";
import type { Creature, Game } from "../state.js";
import type { Status } from "../status.js";
import { identify } from "./identity.js";
import type { Dose, Item } from "./item.js";
import { useUp } from "./pack.js";

export function isProofAgainstDose(who: Creature, status: Status): boolean {
  return isImmune(who, status) || (status === "asleep" && has(who, Property.FreeAction));
}

/** `potency` scales what is good in the dose. Returns whether anything happened. */
export function takeDose(game: Game, who: Creature, dose: Dose, potency = 1): boolean {
  let isFelt = false;
  if (dose.heals !== undefined) {
    heal(game, who, Math.ceil(game.dice.roll(dose.heals) * potency));
    game.onEvent?.({ type: "healed", who });
    isFelt = true;
  }
  for (const status of dose.cures ?? []) isFelt = cure(game, who, status) || isFelt;
  if (dose.gives !== undefined) {
    const [status, turns] = dose.gives;
    const length = Math.ceil(game.dice.roll(turns) * (status === "fast" ? potency : 1));
    isFelt = (!isProofAgainstDose(who, status) && prolong(game, who, status, length)) || isFelt;
  }
  return isFelt;
}

export function takeVapour(game: Game, who: Creature, { kind, blessing }: Item): void {
  if (who.hp === 0 || game.outcome !== null || kind.vapour === null) return;
  game.onEvent?.({ type: "vapour", who, kind });
  const { vapour } = kind;
  const dose = blessing < (vapour.curesFrom ?? blessing) ? { ...vapour, cures: [] } : vapour;
  if (takeDose(game, who, dose) && who.isHero) identify(game, kind);
}

/** A blessing adds half to a potion's good and a curse takes half away. Slow digestion adds half again. */
export function potencyOf(potion: Item, drinker: Pick<Creature, "properties">): number {
  return (1 + Math.sign(potion.blessing) / 2) * (has(drinker, Property.SlowDigestion) ? 1.5 : 1);
}

export function drink(game: Game, who: Creature, potion: Item): void {
  const { kind } = potion;
  game.onEvent?.({ type: "drank", who, kind });
  if (seesCreature(game, who)) identify(game, kind);
  useUp(game, who, potion, 1);
  const isFelt = kind.dose !== null && takeDose(game, who, kind.dose, potencyOf(potion, who));
  if (!isFelt) game.onEvent?.({ type: "nothing-happened", who });
}
