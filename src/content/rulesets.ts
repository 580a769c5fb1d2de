import { NameIndex } from "../core/names.js";
import type { Ruleset } from "../engine/ruleset.js";

export const STANDARD: Ruleset = {
  name: "standard",
  aliases: [],
  summary: "The five wiki pages as written, with Brainfire's own warnings, reeling and knacks.",
  fixedBreakDamage: false,
  torsoGuardsPack: false,
  hurtPerStack: false,
  sporesWaitForRays: true,
  damageLimitsLosses: false,
  highSpellRollStays: 1 / 10,
  psiBoltFrom: 25,
  resistedPsiBoltIsOne: false,
  elberethWearsByScaring: true,
  strictElbereth: false,
  steam: false,
  iceInGehennom: false,
  wandsNeedSkill: false,
  mercies: true,
  warnings: true,
  reeling: true,
  wary: true,
  belt: true,
  reflectionWears: true,
  knacks: true,
  damageEndsSleep: true,
  fumbles: false,
  wrestsCharges: false,
  blowsAreCast: false,
  halvesOwnRays: true,
  throwsBackOneIn: null,
  demonsFearElbereth: false,
  madeIceThaws: true,
  overchargeGoesByHp: false,
  missesTingle: true,
  raysWakeFirst: true,
  firstZapMisses: false,
  monstersJudge: false,
  breathRest: [10, 29],
  spellsFallDown: false,
  deathTouchDrains: false,
  lightningMeltsBars: false,
  dryingPoolsDrop: false,
  dispaterOnEveryRoute: false,
};

function variant(base: Ruleset, name: string, summary: string, changes: Partial<Ruleset>): Ruleset {
  return { ...base, name, summary, aliases: [], ...changes };
}

const NETHACK_367 = variant(
  STANDARD,
  "nethack-3.6.7",
  "NetHack 3.6.7: nothing reels, and no attack comes with a warning.",
  {
    fixedBreakDamage: true,
    torsoGuardsPack: true,
    hurtPerStack: true,
    sporesWaitForRays: false,
    highSpellRollStays: 1 / 25,
    elberethWearsByScaring: false,
    strictElbereth: true,
    mercies: false,
    warnings: false,
    reeling: false,
    wary: false,
    belt: false,
    reflectionWears: false,
    knacks: false,
    damageEndsSleep: false,
    fumbles: true,
    wrestsCharges: true,
    blowsAreCast: true,
  },
);

const NETHACK_343 = variant(
  NETHACK_367,
  "nethack-3.4.3",
  "Strong casters mostly throw psi bolts, and Elbereth is at its strongest.",
  {
    highSpellRollStays: 1,
    psiBoltFrom: 23,
    throwsBackOneIn: 20,
    strictElbereth: false,
    demonsFearElbereth: true,
    madeIceThaws: false,
    halvesOwnRays: false,
    overchargeGoesByHp: true,
    missesTingle: false,
  },
);

export const RULESETS: readonly Ruleset[] = [
  STANDARD,
  NETHACK_367,
  variant(NETHACK_367, "nethack-5.0", "Steam, a new way to destroy items, and monsters that learn.", {
    aliases: ["nethack-3.7"],
    steam: true,
    iceInGehennom: true,
    raysWakeFirst: false,
    firstZapMisses: true,
    monstersJudge: true,
    breathRest: [8, 25],
    spellsFallDown: true,
    deathTouchDrains: true,
    lightningMeltsBars: true,
    dryingPoolsDrop: true,
    damageLimitsLosses: true,
  }),
  NETHACK_343,
  variant(NETHACK_343, "slashem", "As 3.4.3, with Dispater on every route.", { dispaterOnEveryRoute: true }),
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
