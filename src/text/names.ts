import type { Roll } from "../core/dice.js";
import { printable } from "../core/safe-text.js";
import type { Item } from "../engine/items/item.js";
import { isLeaving } from "../engine/monsters/absconding.js";
import { isCalling } from "../engine/monsters/raising.js";
import type { Species } from "../engine/species.js";
import type { Engraving } from "../engine/state.js";
import { activeStatuses } from "../engine/status.js";
import type { SeenCreature, SeenItem } from "../engine/view.js";

export function capitalised(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

export function withArticle(noun: string): string {
  if (/(armor|mail|gloves|boots|goggles)$/.test(noun)) return noun;
  return `${/^([aeio]|u(?!nic))/i.test(noun) ? "an" : "a"} ${noun}`;
}

export function withoutArticle(name: string): string {
  return name.replace(/^an? /, "");
}

/** "potion of oil" becomes "potions of oil". */
export function plural(noun: string): string {
  return noun.includes(" of ") ? noun.replace(" of ", "s of ") : `${noun.replace(/(?<![aeou])y$/, "ie")}s`;
}

export function counted(noun: string, count: number): string {
  return count === 1 ? withArticle(noun) : `${count} ${plural(noun)}`;
}

/** "a, b and c". */
export function listed(parts: readonly string[]): string {
  return parts.length < 2 ? parts.join("") : `${parts.slice(0, -1).join(", ")} and ${parts.at(-1)}`;
}

/** "the jackal", "Orcus", "the Cyclops". */
export function theSpecies({ name, traits }: Species): string {
  return traits.unique && name !== "Cyclops" ? name : `the ${name}`;
}

/** "a jackal", "Orcus". */
export function aSpecies(species: Species): string {
  return species.traits.unique ? theSpecies(species) : withArticle(species.name);
}

/** "wand of fire", or "oak wand" while unidentified. */
export function itemNoun({ kind, appearance }: SeenItem): string {
  if (appearance === null) return kind.name;
  return kind.name.includes(" ") ? kind.name.replace(" ", ` ${appearance} `) : `${appearance} ${kind.name}`;
}

const BURNS = ["", "singed ", "burnt ", "charred "];

/** All that is known of a stack: "2 blessed potions of healing", "a wand of fire (5)". */
export function itemName(item: SeenItem): string {
  const blessing = ["cursed ", "", "blessed "][Math.sign(item.blessing) + 1];
  const plus = item.plus === 0 ? "" : `${item.plus > 0 ? "+" : ""}${item.plus} `;
  const wear = item.reflections > 0 ? ` (${item.reflections} left)` : "";
  const charges = item.kind.charges !== null && item.appearance === null ? ` (${item.charges})` : wear;
  return (
    counted(`${blessing}${item.diluted ? "diluted " : BURNS[item.burns]}${plus}${itemNoun(item)}`, item.count) + charges
  );
}

/** As `itemName`, for an item that has no secrets. */
export function trueName(item: Item): string {
  return itemName({ ...item, appearance: null, candidates: [] });
}

export function engravingText({ text, burned, carved }: Omit<Engraving, "square">): string {
  return `${burned ? "Burned into the floor" : carved ? "Carved into the floor" : "Written in the dust"}: "${printable(text)}".`;
}

/** A monster's statuses, and "dozing" or "sleeping". */
export function conditionsOf(who: SeenCreature): string[] {
  const { statuses, alertness } = who;
  const conditions = Object.keys(activeStatuses(statuses));
  if (alertness !== "awake") conditions.push(alertness);
  if (isLeaving(who)) conditions.push("leaving");
  if (isCalling(who)) conditions.push("calling");
  return conditions;
}

/** "6d6", "0-74", "8d8+10". */
export function rollText({ count, sides, bonus }: Roll): string {
  if (count === 0) return `${bonus}`;
  if (count === 1 && bonus !== 0) return `${1 + bonus}-${sides + bonus}`;
  return `${count}d${sides}${bonus === 0 ? "" : `${bonus > 0 ? "+" : ""}${bonus}`}`;
}

/** A chance in whole percent, which never shows a possible thing as 0% or an unsure one as 100%. */
export function percent(chance: number): string {
  if (chance > 1e-9 && chance < 0.005) return "<1%";
  return chance >= 0.995 && chance < 1 - 1e-9 ? ">99%" : `${Math.round(chance * 100)}%`;
}
