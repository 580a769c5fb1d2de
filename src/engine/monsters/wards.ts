import { refreshGear } from "../creature.js";
import { has, type Properties, Property } from "../property.js";
import type { Creature, Game } from "../state.js";
import { NO_STATUSES } from "../status.js";
import { dropIntent } from "./commitment.js";
import { warpAway } from "./eluding.js";

/** Each guards a third of Demogorgon's HP, and calls for another kind of shot. */
export const WARDS: readonly Properties[] = [
  Property.Veil,
  Property.Reflection | Property.Deflection,
  Property.ShockResistance | Property.Deflection,
];

/** Once a ward's share of his HP is gone he raises the next, warps off and calls his court. */
export function raiseWard(game: Game, who: Creature): void {
  const broken = WARDS.findIndex((ward) => (who.innate & ward) === ward);
  const next = WARDS[broken + 1];
  const hpLeft = Math.ceil((who.maxHp * (WARDS.length - broken - 1)) / WARDS.length);
  if (!has(who, Property.Wrecking) || broken < 0 || next === undefined || who.hp > hpLeft) return;
  who.innate = (who.innate & ~(WARDS[broken] ?? 0)) | next;
  who.hp = hpLeft;
  who.statuses = NO_STATUSES;
  refreshGear(who);
  dropIntent(game, who);
  warpAway(game, who);
  game.onEvent?.({ type: broken === 0 ? "raised-mirror" : "raised-last-ward", who });
  game.world.callCourt(game, broken, who.square);
}
