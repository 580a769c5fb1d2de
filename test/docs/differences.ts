import { RULESETS } from "../../src/content/rulesets.js";

const yes = (isOn) => (isOn ? "yes" : "");
const no = (isOn) => yes(!isOn);

/** Each switch of a ruleset, with its rule in words and how a value is shown. */
// biome-ignore format: a table
export const DIFFERENCES = {
  warnings: ["Monsters show an attack an action ahead, and casters warp or leap ([the dungeon](dungeon.md)). Otherwise they [fire at once](#monsters)"],
  reeling: ["A monster that your ray hurts after a bounce reels"],
  wary: ["Clever monsters keep off your lines, bands wake together, and dozers hear shots"],
  knacks: ["Each descent offers a knack, and levels have wardens and dares"],
  belt: ["A belt limits the wands that you carry in the dungeon"],
  reflectionWears: ["Reflection found in the dungeon shatters after a few rays"],
  mercies: ["Pits, hedges and a scroll of fire spare your last HP. Ice cracks for 5 turns before it thaws. An unknown curse never backfires. You never stagger into danger. Slime wakes you, and summoned monsters wait a turn. An eel grips 1 time in 4 and waits 3 actions, not 1 in 10 and none"],
  damageEndsSleep: ["Damage ends magical sleep"],
  sporesWaitForRays: ["A gas spore that a ray kills bursts once the ray is over. Otherwise it bursts at once"],
  fumbles: ["A caster of level L fumbles 2 spells in L"],
  wrestsCharges: ["An empty wand takes a turn. 1 time in 121 it works and turns to dust, or breaks as if it had d3 charges"],
  blowsAreCast: ["Asmodeus casts his cold: a 6d6 ray on 2 actions in 3, or (L/2 + 6)d6 beside you. Otherwise it is a blow"],
  fixedBreakDamage: ["A broken wand deals the most of each die, and a Wizard takes a fifth"],
  torsoGuardsPack: ["A fire ray always makes the armour roll. Only the torso lets it at potions (1/3), scrolls (1/3), books (1/5) and globs"],
  hurtPerStack: ["You are hurt once for each stack that loses anything. Monsters get no vapours, and take only 1 for each stack in a blast"],
  damageLimitsLosses: ["Instead, a ray has one chance in 3 at the pack and draws a stack for each 5 of its damage, at most 20. Worn resistance spares 99 in 100, non-metal gloves guard a ring, and monsters take the stacks' damage"],
  elberethWearsByScaring: ["Each scare scuffs Elbereth, and wears a burned letter 1 time in 52"],
  strictElbereth: ["Elbereth must stand alone, fails in Gehennom, and is erased when your attack reaches a monster that fears it"],
  demonsFearElbereth: ["Demogorgon fears Elbereth"],
  highSpellRollStays: ["A spell roll above 24 stays", (chance, rules) => (rules.spellsFallDown ? "" : chance === 1 ? "always" : `1/${1 / chance}`)],
  psiBoltFrom: ["The least spell roll that is a psi bolt whoever you are", (roll, rules) => (rules.spellsFallDown ? "" : roll)],
  spellsFallDown: ["A spell roll above 20 gives way 19 times in 20 to one of 0-19, and a useless spell falls to the next one down"],
  deathTouchDrains: ["The touch of death deals 50 + 8d6 and takes half of that from your maximum HP, instead of killing"],
  resistedPsiBoltIsOne: ["Magic resistance makes a psi bolt's damage 1"],
  halvesOwnRays: ["Half spell damage does nothing against your own rays", no],
  throwsBackOneIn: ["Every surface throws a diagonal ray back", (oneIn) => (oneIn === null ? "" : `1/${oneIn}`)],
  madeIceThaws: ["Made ice never thaws", no],
  overchargeGoesByHp: ["A wand that explodes in recharging deals 1 to 2 x (maximum HP + 1)/3"],
  missesTingle: ['A miss never says "Your arm tingles."', no],
  raysWakeFirst: ["A ray that misses wakes nobody, and lightning does not blind the monster that it wakes", no],
  firstZapMisses: ["A monster's first ray from a wand or horn misses everyone, except in Gehennom"],
  monstersJudge: ["Monsters zap no ray from beside you, nor one that they have seen you reflect or resist"],
  breathRest: ["Turns of rest after one breath in three", (rest, rules) => (rules.warnings ? "" : rest.join("-"))],
  steam: ["Fire raises steam from water (1-5 squares) and fountains (1-3), which blocks sight for 4-6 turns"],
  iceInGehennom: ["Gehennom has ice"],
  lightningMeltsBars: ["Lightning melts iron bars 1 time in 10, for 3 range"],
  dryingPoolsDrop: ["Whoever is in a pool when it dries falls into the pit"],
  dispaterOnEveryRoute: ["Dispater is on every route"],
  wandsNeedSkill: ["Without wand skill, a wand's fire, cold or lightning rolls 3d6, takes at most 2/5 of maximum HP and harms no item. Casters and the Wizard have the skill; others earn it in 10 zaps"],
};

export const DIFFERENCE_ROWS = Object.entries(DIFFERENCES).map(([key, [rule, shown = yes]]) => [
  rule,
  ...RULESETS.map((rules) => shown(rules[key], rules)),
]);
