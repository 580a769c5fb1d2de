// The names that the library's types offer. A test holds each list to the game's own.

export const ROLE_NAMES = ["Wizard", "Flame Mage", "Electric Mage", "Firefighter"] as const;

export const RULESET_NAMES = [
  "standard",
  "nethack-3.6.7",
  "nethack-5.0",
  "nethack-3.7",
  "nethack-3.4.3",
  "slashem",
  "nethack-3.3.1",
  "fourk",
  "fiqhack",
] as const;

export const KNACK_NAMES = [
  "arc",
  "backhand",
  "blindside",
  "blood",
  "broadside",
  "encore",
  "eye of the storm",
  "fork",
  "fuse",
  "ghost",
  "glide",
  "grenadier",
  "grudge",
  "lob",
  "longshot",
  "mind's eye",
  "mirror skin",
  "pyre",
  "rattle",
  "rebate",
  "recoil",
  "ricochet",
  "riposte",
  "scattergun",
  "seeker",
  "shockwave",
  "shrapnel",
  "skewer",
  "skirmish",
  "thunderstep",
  "warhead",
] as const;

export type KnackName = (typeof KNACK_NAMES)[number];
export type RoleName = (typeof ROLE_NAMES)[number] | Lowercase<(typeof ROLE_NAMES)[number]>;
export type RulesetName = (typeof RULESET_NAMES)[number];
