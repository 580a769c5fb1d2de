import { NameIndex } from "../core/names.js";
import type { Ruleset } from "../engine/ruleset.js";

export const STANDARD: Ruleset = {
  name: "standard",
  aliases: [],
  summary: "The five wiki pages as written.",
  fixedBreakDamage: false,
  torsoGuardsPack: false,
  hurtPerStack: false,
  highSpellRollStays: 1 / 10,
  psiBoltFrom: 25,
  resistedPsiBoltIsOne: false,
  elberethWearsByScaring: true,
  strictElbereth: false,
  steam: false,
  iceInGehennom: false,
  wandsNeedSkill: false,
};

function variant(base: Ruleset, name: string, summary: string, changes: Partial<Ruleset>): Ruleset {
  return { ...base, name, summary, aliases: [], ...changes };
}

const NETHACK_367 = variant(STANDARD, "nethack-3.6.7", "The real NetHack 3.6.7, where it differs from the pages.", {
  fixedBreakDamage: true,
  torsoGuardsPack: true,
  hurtPerStack: true,
  highSpellRollStays: 1 / 25,
  elberethWearsByScaring: false,
  strictElbereth: true,
});

const NETHACK_343 = variant(NETHACK_367, "nethack-3.4.3", "Strong casters mostly throw psi bolts.", {
  aliases: ["slashem"],
  highSpellRollStays: 1,
  psiBoltFrom: 23,
});

export const RULESETS: readonly Ruleset[] = [
  STANDARD,
  NETHACK_367,
  variant(NETHACK_367, "nethack-3.7", "Fire raises steam from water, and Gehennom has ice.", {
    steam: true,
    iceInGehennom: true,
  }),
  NETHACK_343,
  variant(NETHACK_343, "nethack-3.3.1", "As 3.4.3, but magic resistance makes a psi bolt's damage 1.", {
    resistedPsiBoltIsOne: true,
  }),
  variant(NETHACK_367, "fourk", "Fire, cold and lightning wands are weak without wand skill.", {
    aliases: ["fiqhack"],
    wandsNeedSkill: true,
  }),
];

export const rulesets = new NameIndex<Ruleset>(
  "ruleset",
  RULESETS.flatMap((rules) => [rules.name, ...rules.aliases].map((name) => [name, rules] as const)),
);
