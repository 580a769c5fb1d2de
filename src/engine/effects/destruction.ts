import { loseHp, refreshGear } from "../creature.js";
import type { Element } from "../discharge.js";
import { takeVapour } from "../items/doses.js";
import type { Item, ItemKind } from "../items/item.js";
import { useUp } from "../items/pack.js";
import type { Creature, Game } from "../state.js";
import { armourRoll } from "./armour.js";
import {
  breathesVapours,
  canBeDestroyed,
  DAMAGE_PER_STACK,
  DESTRUCTION_CHANCE,
  type Exposure,
  isHurtByLosses,
  isVulnerable,
  itemDamage,
  MOST_STACKS_DRAWN,
  unprotectedChance,
} from "./exposure.js";
import type { Cause } from "./harm.js";

/** How many of `count` exposed items are destroyed. */
export function rollLosses(game: Game, count: number): number {
  let lost = 0;
  for (let item = 0; item < count; item++) if (game.dice.chance(DESTRUCTION_CHANCE)) lost++;
  return lost;
}

/** Rolls one exposed stack, and returns the damage that it deals. `boiled` notes the vapours of this hit. */
function exposeStack(game: Game, who: Creature, item: Item, element: Element, boiled: ItemKind[]): number {
  const { rules, dice } = game;
  const { kind } = item;
  const count = rollLosses(game, item.count);
  if (count === 0) return 0;
  game.onEvent?.({ type: "destroyed", who, kind, count, element });
  game.probe?.destroyed(who, item, count);
  useUp(game, who, item, count);
  if (item.worn) game.aftermath.push(() => refreshGear(who));
  if (element === "fire" && kind.vapour !== null && breathesVapours(rules, who) && !boiled.includes(kind)) {
    boiled.push(kind);
    const breathe = (): void => takeVapour(game, who, item);
    // Sleep comes first, or whether it took would turn on which potion had boiled before it.
    if (kind.vapour.gives?.[0] === "asleep") game.aftermath.unshift(breathe);
    else game.aftermath.push(breathe);
  }
  const damage = isHurtByLosses(rules, who) ? itemDamage(who, kind.itemClass, element) : null;
  const times = rules.hurtPerStack ? 1 : count;
  return damage === null ? 0 : dice.sum(times * damage.count, damage.sides) + times * damage.bonus;
}

function reachesPack(game: Game, who: Creature, { chance, armour, pastArmour }: Exposure): boolean {
  if (who.inventory.length === 0 || !game.dice.chance(chance)) return false;
  const stoppedOnTorso = armour !== "spared" && armourRoll(game, who);
  if (armour === "guards" && !stoppedOnTorso) return false;
  return pastArmour === undefined || game.dice.chance(pastArmour);
}

/** Rolls an exposure, class by class. The carrier may be left with no HP; its death is for the caller to carry out. */
export function exposeItems(game: Game, who: Creature, exposure: Exposure, cause: Cause): void {
  if (!reachesPack(game, who, exposure)) return;
  const { element, classes } = exposure;
  const boiled: ItemKind[] = [];
  for (const [itemClass, chance] of classes) {
    if (chance < 1 && !game.dice.chance(chance)) continue;
    for (const item of who.inventory) {
      if (who.hp > 0 && isVulnerable(item, itemClass, element))
        loseHp(game, who, exposeStack(game, who, item, element, boiled), cause);
    }
  }
}

/** Rolls an exposure that draws more stacks the harder the hit was. Returns their damage, for the caller to deal. */
export function exposeSomeStacks(game: Game, who: Creature, exposure: Exposure, rolledDamage: number): number {
  if (!reachesPack(game, who, exposure)) return 0;
  const { dice } = game;
  const { element } = exposure;
  const limit = Math.floor((rolledDamage + dice.below(DAMAGE_PER_STACK)) / DAMAGE_PER_STACK);
  const drawn = dice
    .shuffled(who.inventory.filter((item) => canBeDestroyed(item, element)))
    .slice(0, Math.min(limit, MOST_STACKS_DRAWN))
    .filter((item) => dice.chance(unprotectedChance(who, item, element)));
  const boiled: ItemKind[] = [];
  return drawn.reduce((damage, item) => damage + exposeStack(game, who, item, element, boiled), 0);
}
