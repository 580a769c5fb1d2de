import { burnableLimbPieces, torsoPiece } from "../../engine/effects/armour.js";
import { canBurn, type Item, MOST_BURNS } from "../../engine/items/item.js";
import type { Creature } from "../../engine/state.js";
import { type Exposing, keyOf, type Touch } from "./touch.js";

/** One way in which a series of touches divides into those that get to the items and those that do not. */
export interface Entry {
  weight: number;
  readonly reached: readonly Touch[];
  readonly missed: readonly Exposing[];
  /** How many more times each piece of armour can burn. The torso comes first. */
  readonly burnsLeft: readonly number[];
}

/** The ways in which one more hit can go. */
function* pass(entry: Entry, touch: Exposing, burnt: number): Generator<Entry> {
  const { weight, reached, missed, burnsLeft } = entry;
  const { question, exposure } = touch;
  const slots = burnsLeft.flatMap((left, slot) =>
    slot === 0 || (left > 0 && exposure.armour !== "spared") ? slot : [],
  );
  const each = (weight * exposure.chance) / slots.length;
  if (question?.type === "burnt") {
    if (exposure.armour !== "spared" && (burnsLeft[burnt] ?? 0) > 0) yield { ...entry, weight: each };
    return;
  }
  const canMiss = question?.type !== "lost";
  if (canMiss) yield { ...entry, weight: weight * (1 - exposure.chance), missed: [...missed, touch] };
  for (const slot of slots) {
    const burns = exposure.armour === "spared" ? 0 : 1;
    const after = burnsLeft.with(slot, Math.max(0, (burnsLeft[slot] ?? 0) - burns));
    const reach = exposure.armour === "guards" && slot > 0 ? 0 : (exposure.pastArmour ?? 1);
    yield { weight: each * reach, reached: [...reached, touch], missed, burnsLeft: after };
    if (canMiss) yield { weight: each * (1 - reach), reached, missed: [...missed, touch], burnsLeft: after };
  }
}

/** Follows the touches past each one's own chance and the armour roll, whose odds change as pieces burn out. */
export function entriesOf(wearer: Creature, touches: readonly Touch[]): Entry[] {
  const pieces = [torsoPiece(wearer), ...burnableLimbPieces(wearer)];
  const burnsOf = (piece: Item | undefined): number => {
    const left = piece !== undefined && canBurn(piece) ? MOST_BURNS - piece.burns : 0;
    // A piece that outlasts all the touches need not be counted down.
    return left >= touches.length ? Number.POSITIVE_INFINITY : left;
  };
  let entries: Entry[] = [{ weight: 1, reached: [], missed: [], burnsLeft: pieces.map(burnsOf) }];
  for (const touch of touches) {
    if (touch.type === "soak") {
      entries = entries.map((entry) => ({ ...entry, reached: [...entry.reached, touch] }));
      continue;
    }
    const burnt = touch.question?.type === "burnt" ? pieces.indexOf(wearer.inventory[touch.question.stack]) : -1;
    const merged = new Map<string, Entry>();
    for (const next of entries.flatMap((entry) => [...pass(entry, touch, burnt)])) {
      const key = `${keyOf(next.reached)}${next.burnsLeft}`;
      const same = merged.get(key);
      if (same !== undefined) same.weight += next.weight;
      else if (next.weight > 0) merged.set(key, next);
    }
    entries = [...merged.values()];
  }
  return entries;
}
