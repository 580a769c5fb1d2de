import type { Deeds, Sheet } from "./state.js";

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
    fellAsleepOn: from.fellAsleepOn,
    pending: from.pending,
    knacks: from.knacks,
    grudge: from.grudge,
    known: from.known,
    priced: from.priced,
  };
}

/** A count that is left out is 0. */
export function copyDeeds(from: Partial<Deeds>): Deeds {
  return {
    zaps: from.zaps ?? 0,
    kills: from.kills ?? 0,
    blows: from.blows ?? 0,
    spellsCast: from.spellsCast ?? 0,
    scrollsRead: from.scrollsRead ?? 0,
    potionsDrunk: from.potionsDrunk ?? 0,
    elbereths: from.elbereths ?? 0,
    purchases: from.purchases ?? 0,
    rayDamage: from.rayDamage ?? 0,
    bankedDamage: from.bankedDamage ?? 0,
  };
}
