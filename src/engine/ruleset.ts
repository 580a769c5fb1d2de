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
}
