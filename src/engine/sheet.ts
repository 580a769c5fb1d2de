import type { Sheet } from "./state.js";

/** Written out, because every view makes one, and this is many times faster than `copyOf`. */
export function copySheet(from: Readonly<Sheet>): Sheet {
  return {
    strength: from.strength,
    dexterity: from.dexterity,
    constitution: from.constitution,
    constitutionAbuse: from.constitutionAbuse,
    mana: from.mana,
    maxMana: from.maxMana,
    gold: from.gold,
    spells: from.spells,
    heldBy: from.heldBy,
    trifidRounds: from.trifidRounds,
    pending: from.pending,
    known: from.known,
    priced: from.priced,
  };
}
