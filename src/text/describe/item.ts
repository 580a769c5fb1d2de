import type { Discharge } from "../../engine/discharge.js";
import { canBeDestroyed } from "../../engine/effects/exposure.js";
import { canBurn, isStick, protectionOf, shortName } from "../../engine/items/item.js";
import { canRecharge, enchantRisk, rechargeRisk } from "../../engine/items/recharging.js";
import type { SeenItem } from "../../engine/view.js";
import { listed, percent, rollText } from "../names.js";

/** The elements that can destroy or burn this item where it is now. */
export function perilsOf(item: SeenItem): string[] {
  const elements = (["fire", "cold", "shock"] as const).filter((element) => canBeDestroyed(item, element));
  return item.worn && canBurn(item) ? ["fire", ...elements] : elements;
}

/** "6d6 fire ray". */
export function dischargeText(discharge: Discharge): string {
  if (discharge.shape === "dig") return "digs";
  const { element, shape, roll } = discharge;
  if (element === "death") return "death ray";
  if (element === "sleep") return `sleep ray, ${rollText(roll)} turns`;
  const most =
    shape === "ray" && discharge.extraDice > 0 ? ` to ${roll.count + discharge.extraDice}d${roll.sides}` : "";
  return `${rollText(roll)}${most} ${element} ${shape}`;
}

/** What an unidentified item may be, going by its price. Empty if that is not known. */
function candidatesText({ candidates }: SeenItem): string {
  const names = candidates.map(shortName);
  return names.length === 0 ? "" : `By its price, one of: ${names.join(", ")}.`;
}

export function describeItem(item: SeenItem): string[] {
  const { kind } = item;
  const discharge = item.appearance === null ? (kind.discharge ?? kind.spell?.discharge) : null;
  const perils = perilsOf(item);
  const risk = enchantRisk(item);
  const facts = [
    discharge && `Effect: ${dischargeText(discharge)}.`,
    kind.dose?.heals && `Heals ${rollText(kind.dose.heals)} HP.`,
    kind.gear?.damage && `Hits for ${rollText(kind.gear.damage)}.`,
    kind.itemClass === "armor" && `Lowers AC by ${protectionOf(item)}.`,
    kind.weight > 0 && `Weighs ${kind.weight}${item.count > 1 ? " each" : ""}.`,
    perils.length > 0 && `At risk from ${listed(perils)}.`,
    item.bagged && "Your bag keeps it from all but water.",
    isStick(kind) && "It spends its charge before you aim.",
    isStick(kind) && !item.blessingKnown && "It may be cursed.",
    canRecharge(item) && rechargeRisk(item) > 0 && `Another recharge: ${percent(rechargeRisk(item))} to explode.`,
    isStick(kind) && `A scroll of enchantment adds charges${risk > 0 ? `: ${percent(risk)} to explode` : ""}.`,
  ];
  return [kind.summary, candidatesText(item), facts.filter(Boolean).join(" ")].filter((line) => line !== "");
}
