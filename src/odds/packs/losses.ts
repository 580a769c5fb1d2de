import { canBeDestroyed } from "../../engine/effects/exposure.js";
import { canBurn, type ItemKind } from "../../engine/items/item.js";
import type { Wounds } from "../wounds.js";
import { asking, type Question, soakedKinds, type Touch } from "./touch.js";

// The figures of the last hit in a series, but for `timesBoiled` and `chanceToBoil`, which cover all of it.

/** The kinds that each stack may be by now. */
export function kindsByStack({ victim, touches }: Wounds): ItemKind[][] {
  const soak = touches.find((touch) => touch.type === "soak")?.soaked;
  return victim.inventory.map((item) => (soak ? [...new Set(soakedKinds(item, soak))] : [item.kind]));
}

function askOfLastHit(wounds: Wounds, question: Question): number {
  const { touch, touches } = wounds;
  return touch?.type === "exposure" ? wounds.answerBeforeHit(touches.with(-1, asking(touch, question))) : 0;
}

export interface Loss {
  readonly stack: number;
  readonly kind: ItemKind;
  readonly mean: number;
}

export function itemsLost(wounds: Wounds): Loss[] {
  const { touch, victim } = wounds;
  if (touch?.type !== "exposure") return [];
  const kinds = kindsByStack(wounds);
  const losses: Loss[] = [];
  for (const [stack, item] of victim.inventory.entries()) {
    for (const kind of kinds[stack] ?? []) {
      if (canBeDestroyed(kind === item.kind ? item : { ...item, kind }, touch.exposure.element))
        losses.push({ stack, kind, mean: askOfLastHit(wounds, { type: "lost", stack, kind }) });
    }
  }
  return losses;
}

export function piecesBurnt(wounds: Wounds): Loss[] {
  const { touch, victim } = wounds;
  if (touch?.type !== "exposure" || touch.exposure.armour === "spared") return [];
  return victim.inventory.flatMap((item, stack) =>
    item.worn && canBurn(item) ? { stack, kind: item.kind, mean: askOfLastHit(wounds, { type: "burnt", stack }) } : [],
  );
}

function sparing(touch: Touch, kinds: readonly ItemKind[], stopsBeforeHit = false): Touch {
  return touch.type === "soak" ? touch : asking(touch, { type: "spared", kinds, stopsBeforeHit });
}

/** The chance that this hit is the first to destroy anything. */
export function chanceOfFirstLoss(wounds: Wounds): number {
  const { touch, before } = wounds;
  if (touch?.type !== "exposure" || before === null) return 0;
  const kinds = kindsByStack(wounds).flat();
  const earlier = before.touches.map((each) => sparing(each, kinds));
  return before.answer(earlier) - wounds.answerBeforeHit([...earlier, sparing(touch, kinds, true)]);
}

const boils = (touch: Touch): boolean => touch.type === "exposure" && touch.exposure.element === "fire";

/** The chance of living through it all, and of having a potion of one of these kinds boil. */
export function chanceToBoil(wounds: Wounds, kinds: readonly ItemKind[]): number {
  return wounds.alive - wounds.answer(wounds.touches.map((touch) => (boils(touch) ? sparing(touch, kinds) : touch)));
}

/** The mean number of hits that boil this kind, counted only for a carrier who lives through them all. */
export function timesBoiled(wounds: Wounds, kind: ItemKind): number {
  const { touches, alive } = wounds;
  return touches.reduce(
    (times, touch, index) =>
      boils(touch) ? times + alive - wounds.answer(touches.with(index, sparing(touch, [kind]))) : times,
    0,
  );
}
