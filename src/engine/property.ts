/** Bits, so that a creature's properties are one number. */
export enum Property {
  Reflection = 1,
  Deflection = 2,
  FireResistance = 4,
  ColdResistance = 8,
  ShockResistance = 16,
  SleepResistance = 32,
  MagicResistance = 64,
  BlindnessResistance = 128,
  HalfSpellDamage = 256,
  WandSkill = 512,
  FreeAction = 1024,
  SlowDigestion = 2048,
  /** Senses every monster on the level, blind or not. */
  Telepathy = 4096,
  /** Only a ray that has bounced can hurt it. */
  Veil = 8192,
  /** Breaks any wall off which a ray is banked at it. */
  Wrecking = 16384,
  /** Keeps apart from its band as it comes, so that a line of them must be worked for, and runs while unseen. */
  Flanking = 32768,
  /** Falls into no water, lava or pit. */
  Levitation = 65536,
  /** No one hit takes more than a third of its HP. */
  Toughness = 131072,
  /** Nothing can hurt it. */
  Shelter = 262144,
  /** Splits a ray that passes through it, as a prism does. */
  Refraction = 524288,
}

export type Properties = number;

export const PROPERTIES: readonly (readonly [name: string, property: Property])[] = [
  ["reflection", Property.Reflection],
  ["deflection", Property.Deflection],
  ["fire resistance", Property.FireResistance],
  ["cold resistance", Property.ColdResistance],
  ["shock resistance", Property.ShockResistance],
  ["sleep resistance", Property.SleepResistance],
  ["magic resistance", Property.MagicResistance],
  ["blindness resistance", Property.BlindnessResistance],
  ["half spell damage", Property.HalfSpellDamage],
  ["wand skill", Property.WandSkill],
  ["free action", Property.FreeAction],
  ["slow digestion", Property.SlowDigestion],
  ["telepathy", Property.Telepathy],
  ["veil", Property.Veil],
  ["wrecking", Property.Wrecking],
  ["flanking", Property.Flanking],
  ["levitation", Property.Levitation],
  ["toughness", Property.Toughness],
  ["shelter", Property.Shelter],
  ["refraction", Property.Refraction],
];

export function has(holder: { readonly properties: Properties }, property: Property): boolean {
  return (holder.properties & property) !== 0;
}

export function propertyNames(properties: Properties): string[] {
  const names: string[] = [];
  if (properties !== 0) for (const entry of PROPERTIES) if (properties & entry[1]) names.push(entry[0]);
  return names;
}
