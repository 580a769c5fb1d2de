/** The values in which the versions of the game differ. The engine reads these, never a ruleset's name. */
export interface Ruleset {
  readonly name: string;
  readonly aliases: readonly string[];
  readonly summary: string;
  /** A broken wand deals the highest roll of each die, and a role's `blastDivisor` applies. */
  readonly fixedBreakDamage: boolean;
  /** A fire ray always makes the armour roll, and reaches the pack only if that stops on the torso. */
  readonly torsoGuardsPack: boolean;
  /** The hero is hurt once per stack, and monsters neither by their items nor by vapours. */
  readonly hurtPerStack: boolean;
  /** A spore that a ray kills bursts once the ray is over, and not before it goes on. */
  readonly sporesWaitForRays: boolean;
  /** A hit draws one stack for each 5 of its damage, worn gear protects them, and monsters are hurt by their items. */
  readonly damageLimitsLosses: boolean;
  /** The chance that a spell roll above 24 stays. */
  readonly highSpellRollStays: number;
  /** The lowest spell roll that means psi bolt whoever the hero is. */
  readonly psiBoltFrom: number;
  /** Magic resistance makes a psi bolt's damage 1, instead of halving it. */
  readonly resistedPsiBoltIsOne: boolean;
  readonly elberethWearsByScaring: boolean;
  /** Elbereth must be the whole text, is erased by attacking from it, and does nothing in Gehennom. */
  readonly strictElbereth: boolean;
  readonly steam: boolean;
  readonly iceInGehennom: boolean;
  /** Fire, cold and lightning wands are weak without wand skill. */
  readonly wandsNeedSkill: boolean;
  /** Hazards give notice and never take the last HP, and a curse that is unknown never backfires. */
  readonly mercies: boolean;
  /** Monsters commit to their shots and spells an action ahead, and casters warp or leap to reach the hero. */
  readonly warnings: boolean;
  readonly reeling: boolean;
  /** Clever monsters keep off the hero's lines, bands wake together, and dozers hear shots. */
  readonly wary: boolean;
  /** In the dungeon the hero carries only so many wands, and pours one into another. */
  readonly belt: boolean;
  /** Reflection that is found in the dungeon shatters after a few rays. */
  readonly reflectionWears: boolean;
  readonly knacks: boolean;
  readonly damageEndsSleep: boolean;
  /** A caster of level L wastes 2 spells in L. */
  readonly fumbles: boolean;
  /** Using an empty wand takes a turn, and now and then wrests a last charge from it. */
  readonly wrestsCharges: boolean;
  /** A blow that has a `spell` is cast as that spell instead. */
  readonly blowsAreCast: boolean;
  /** Half spell damage halves the hero's own rays, and not only those of monsters. */
  readonly halvesOwnRays: boolean;
  /** How seldom every surface throws a diagonal ray straight back, or null where each has a figure of its own. */
  readonly throwsBackOneIn: number | null;
  readonly demonsFearElbereth: boolean;
  readonly madeIceThaws: boolean;
  /** A wand that explodes in recharging deals damage by the hero's maximum HP, and not by its charges. */
  readonly overchargeGoesByHp: boolean;
  /** Lightning that misses a blind hero is felt. */
  readonly missesTingle: boolean;
  /** A ray wakes a monster before its hit roll. Otherwise only a hit does, and the flash finds its eyes shut. */
  readonly raysWakeFirst: boolean;
  /** A monster's first ray from a wand or horn fails every hit roll, except in Gehennom. */
  readonly firstZapMisses: boolean;
  /** Monsters zap no ray at an adjacent hero, nor one that they have seen the hero reflect or resist. */
  readonly monstersJudge: boolean;
  /** The fewest and most turns of a rest after breathing. */
  readonly breathRest: readonly [number, number];
  /** A useless spell gives way to the next one down, and is not rolled again. */
  readonly spellsFallDown: boolean;
  /** The touch of death wounds and lowers maximum HP, instead of killing. */
  readonly deathTouchDrains: boolean;
  readonly lightningMeltsBars: boolean;
  /** Whoever is in a pool when it dries falls into the pit at once. */
  readonly dryingPoolsDrop: boolean;
  readonly dispaterOnEveryRoute: boolean;
}
