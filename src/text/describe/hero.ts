import { cultsAt } from "../../content/cults.js";
import { dareAt } from "../../content/dares.js";
import { dareProgress } from "../../engine/dare.js";
import { rayHitRoll } from "../../engine/effects/ray.js";
import { HEATS } from "../../engine/heat.js";
import { blowDamage } from "../../engine/hero/melee.js";
import { knows, pricedAlike } from "../../engine/items/identity.js";
import { shortName, weightOf } from "../../engine/items/item.js";
import { carryingLimit } from "../../engine/items/pack.js";
import { propertyNames } from "../../engine/property.js";
import type { Game } from "../../engine/state.js";
import { activeStatuses } from "../../engine/status.js";
import type { View } from "../../engine/view.js";
import { chanceOf } from "../../odds/test-chance.js";
import { capitalised, percent, rollText } from "../names.js";
import { nounOf } from "../narrate.js";
import { termsOf } from "./level.js";

/** The weight carried, and the most that can be: "120/300". */
export function loadText({ hero, sheet }: View): string {
  return `${weightOf(hero.inventory)}/${carryingLimit(sheet.strength)}`;
}

/** The level's dare, the hero's knacks, the heat's rules and the level's cults, each as a name and a sentence. */
export function bentRules(view: View): { readonly name: string; readonly rule: string; readonly isHostile: boolean }[] {
  const { sheet, heat, seed, place, sandbox } = view;
  const dare = dareAt(view, place);
  const progress = dareProgress(view.hero);
  const standing = progress === dare?.goal ? " You have won it." : progress > 0 ? ` So far: ${progress}.` : "";
  return [
    ...(dare === null ? [] : [{ name: "Dare", rule: termsOf(dare) + standing, isHostile: false }]),
    ...sheet.knacks.map(({ name, summary }) => ({ name: capitalised(name), rule: summary, isHostile: false })),
    ...HEATS.slice(1, heat + 1).map(({ rule }, index) => ({ name: `Heat ${index + 1}`, rule, isHostile: true })),
    ...(sandbox ? [] : cultsAt(seed, place)).map(({ summary }) => ({
      name: "Cult",
      rule: summary,
      isHostile: true,
    })),
  ];
}

/** The character sheet. */
export function describeHero(view: View): string[] {
  const { hero, sheet, deeds, role } = view;
  const list = (name: string, parts: readonly string[]): string => `${name}: ${parts.join(", ") || "none"}.`;
  const statuses = Object.entries(activeStatuses(hero.statuses)).map(([name, turns]) => `${name} (${turns} turns)`);
  const spells = sheet.spells.map(({ name, mana }) => `${name} (${mana} mana)`);
  return [
    `You, a level ${hero.level} ${role?.name ?? "adventurer"}: ${hero.hp}/${hero.maxHp} HP, AC ${hero.ac}. A ray hits you ${percent(chanceOf(rayHitRoll, hero.ac))}.`,
    `Strength ${sheet.strength}, dexterity ${sheet.dexterity}, constitution ${sheet.constitution}. Your blows deal ${rollText(blowDamage(hero, sheet))}.`,
    `Weight ${loadText(view)}. Gold ${sheet.gold}. Mana ${sheet.mana}/${sheet.maxMana}.`,
    list("Properties", propertyNames(hero.properties)),
    list("Statuses", statuses),
    list("Spells", spells),
    `Zaps ${deeds.zaps}, kills ${deeds.kills}. Ray damage ${deeds.rayDamage}, of which ${deeds.bankedDamage} came after a bounce.`,
    `Rules: ${view.rules.name}.`,
  ];
}

export interface Discovery {
  readonly itemClass: string;
  readonly name: string;
  readonly note: string;
}

/** The kinds that the hero has identified, and those narrowed down by their price. */
export function discoveriesOf(game: Game): Discovery[] {
  const found = [...game.appearances].flatMap(([kind, appearance]) => {
    const { itemClass, name, price } = kind;
    if (knows(game, kind)) return [{ itemClass, name, note: `${appearance}, ${price} gold` }];
    if (!game.sheet.priced.has(kind)) return [];
    const names = pricedAlike(game, kind).map(shortName);
    return [{ itemClass, name: nounOf(game, kind), note: `${price} gold: ${names.join(" or ")}` }];
  });
  // The game's own order would tell which unknown kind is which.
  return found.sort((a, b) => a.itemClass.localeCompare(b.itemClass) || a.name.localeCompare(b.name));
}
