import type { BareAction, WandRef } from "./action.js";
import { type Discharge, isMissile } from "./discharge.js";
import type { ItemKind } from "./items/item.js";
import { itemAt } from "./items/pack.js";
import type { Creature } from "./state.js";

/** How an action is aimed. */
export type Aiming = "direction" | "square" | "none";

type Shooter = Pick<Creature, "inventory" | "species">;

export function kindOf(shooter: Shooter, wand: WandRef): ItemKind | undefined {
  return typeof wand === "string" ? itemAt(shooter, wand)?.kind : wand;
}

/** What a deed would let loose. */
export function dischargeOf(shooter: Shooter, deed: BareAction): Discharge | null {
  if ("wand" in deed && deed.wand !== null) return kindOf(shooter, deed.wand)?.discharge ?? null;
  if (deed.verb === "throw") return kindOf(shooter, deed.letter)?.discharge ?? null;
  if (deed.verb === "cast") return deed.spell.discharge;
  if (deed.verb === "breathe") return shooter.species.breath ?? null;
  return deed.verb === "hurl" ? (shooter.species.missile?.ball ?? null) : null;
}

export function aimingOf(shooter: Shooter, deed: BareAction): Aiming {
  if (!("aim" in deed)) return "none";
  const discharge = dischargeOf(shooter, deed);
  return deed.verb === "throw" || (discharge !== null && isMissile(discharge)) ? "square" : "direction";
}
