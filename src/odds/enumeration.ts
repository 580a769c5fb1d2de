import type { Roll } from "../core/dice.js";
import { burstOf, kill } from "../engine/death.js";
import { breathesVapours } from "../engine/effects/exposure.js";
import type { Cause, Harm } from "../engine/effects/harm.js";
import type { Fate, Test } from "../engine/fate.js";
import { chancesToChoose } from "../engine/monsters/casting.js";
import type { MageSpell } from "../engine/monsters/spell-choice.js";
import type { Creature, Game } from "../engine/state.js";
import type { Branches } from "./branches.js";
import { type Hit, hitOf, rolledOf, type Totals } from "./hit.js";
import type { Journal } from "./journal.js";
import { ROUNDING_ERROR } from "./odds.js";
import { OddsProbe } from "./probe.js";
import type { Subject } from "./subject.js";
import { chanceOf } from "./test-chance.js";
import type { Wounds } from "./wounds.js";

/** Some of a roll's totals, with their chance. */
type Split = readonly [Totals, number];

/** The chance of living through `wounds` for a creature that has lived through `survived`. */
function chanceToLive(wounds?: Wounds | null, survived?: Wounds | null): number {
  const chance = (wounds?.alive ?? 1) / (survived?.alive ?? 1);
  return chance > 1 - ROUNDING_ERROR ? 1 : chance;
}

/** The fate of exact odds: each run of the action takes another branch. A roll stays open until something needs it. */
export class Enumeration implements Fate {
  readonly probe: OddsProbe;
  private readonly splits: (Pick<Subject, "wounds" | "survived"> & { readonly splits: Split[] })[] = [];
  /** The rest belongs to the current run. */
  private readonly ranges: { lowest: number; highest: number }[] = [];
  private readonly rollsForAll: Totals[] = [];
  /** Those whose potions may have boiled. */
  private readonly fuming: Subject[] = [];
  private hasOpenDeaths = false;

  constructor(
    private readonly game: Game,
    journal: Journal,
    private readonly branches: Branches,
    wantsPaths: boolean,
  ) {
    this.probe = new OddsProbe(game, journal, this.branches, wantsPaths);
  }

  /** Ends one run, before it is undone. Returns whether another is needed. */
  finishRun(): boolean {
    // Nobody breathes a vapour once the hero is dead.
    if (this.fuming.some(({ creature }) => !creature.isHero)) this.decide(this.game.hero);
    this.end(this.branches.weight);
    this.probe.startRun();
    this.ranges.length = 0;
    this.rollsForAll.length = 0;
    this.fuming.length = 0;
    this.hasOpenDeaths = false;
    return this.branches.advance();
  }

  happens(probability: number): boolean {
    return this.branches.happens(probability);
  }

  choose(count: number): number {
    return this.branches.choose(count);
  }

  passes(_game: Game, test: Test, against: number): boolean {
    return this.branches.happens(chanceOf(test, against));
  }

  range(lowest: number, highest: number): number {
    return this.ranges.push({ lowest, highest }) - 1;
  }

  lasts(index: number, spent: number, isLast: boolean): boolean {
    const { branches, game } = this;
    const range = this.ranges[index];
    if (range === undefined) throw new RangeError("a range was changed after it was drawn");
    this.decide(game.hero);
    if (spent >= range.highest || game.hero.hp === 0) return false;
    if (spent < range.lowest) return true;
    const chance = (range.highest - spent) / (range.highest - range.lowest + 1);
    if (isLast && game.fuses.length === 0) {
      // This needs no branch: a shorter ray is this one cut off here, so its share of the weight just stops.
      if (branches.isNew) this.end(branches.weight * (1 - chance));
      branches.weight *= chance;
    } else if (!branches.happens(chance)) {
      range.highest = spent;
      return false;
    }
    range.lowest = spent + 1;
    return true;
  }

  rollForAll({ count, sides }: Roll): number {
    return this.rollsForAll.push({ lowest: count, highest: count * sides }) - 1;
  }

  wounds(game: Game, victim: Creature, harm: Harm, rolled: number, cause: Cause): boolean {
    const subject = this.probe.subjectOf(victim);
    // Narrowing a roll can make an open death sure.
    if (subject.share === 0) return true;
    const before = subject.woundsSoFar();
    const hit = harm.isShared ? hitOf(harm, rolled, this.rollsForAll[rolled]) : hitOf(harm);
    const after = before.afterHit(game, victim, hit);
    const lives = chanceToLive(after, before);
    const { share } = subject;
    after.weight += (this.probe.weight * share) / before.alive;
    this.probe.addDamage(subject, share * (lives * after.meanLoss + (1 - lives) * victim.hp - before.meanLoss));
    this.probe.addDeath(subject, share * (1 - lives));
    subject.wounds = after;
    subject.share *= lives;
    if (lives === 0) return true;
    if (harm.exposure?.element === "fire" && after.pack !== null) this.noteFumes(subject);
    if (subject.share === 1) subject.survived = after;
    else {
      subject.cause = cause;
      this.hasOpenDeaths = true;
      if (burstOf(victim) !== null || victim.species.traits.final || (victim.isHero && !harm.isShared))
        this.decide(victim);
    }
    return false;
  }

  decide(creature: Creature): void {
    if (!this.hasOpenDeaths) return;
    const subject = this.probe.subjectOf(creature);
    const { cause } = subject;
    if (cause === null) return;
    for (let hit = this.rollInTheWay(subject); hit !== null; hit = this.rollInTheWay(subject))
      this.narrow(subject, hit);
    const lives = this.branches.happens(subject.share);
    subject.share = lives ? 1 : 0;
    subject.survived = subject.wounds;
    subject.cause = null;
    if (!lives) kill(this.game, creature, cause);
  }

  picksSpell(game: Game, caster: Creature): MageSpell {
    return this.branches.pick([...chancesToChoose(game, caster)]);
  }

  soaks(game: Game, carrier: Creature): void {
    const subject = this.probe.subjectOf(carrier);
    subject.wounds = subject.woundsSoFar().afterSoaking(game, carrier);
  }

  private noteFumes(subject: Subject): void {
    const { creature } = subject;
    if (this.fuming.includes(subject) || !breathesVapours(this.game.rules, creature)) return;
    if (creature.inventory.some(({ kind }) => kind.vapour?.gives !== undefined)) this.fuming.push(subject);
  }

  private end(chance: number): void {
    this.probe.end(chance);
    if (this.game.outcome === null) for (const subject of this.fuming) subject.end(chance);
  }

  /** A roll for all ties this creature's death to those of others, so it must be settled first. */
  private rollInTheWay({ wounds, share }: Subject): Hit | null {
    return share > 0 && share < 1 ? (wounds?.firstOpenRoll() ?? null) : null;
  }

  /** Branches on a roll for all. The totals at which the creature's end is sure stay together. */
  private narrow(subject: Subject, hit: Hit): void {
    const { game, rollsForAll } = this;
    rollsForAll[hit.roll] = this.branches.pick(this.splitsOf(subject, hit));
    for (const other of this.probe.subjects) {
      if (other.share === 0 || !other.wounds?.firstOpenRoll()) continue;
      other.wounds = other.wounds.narrowedTo(game, other.creature, rollsForAll);
      other.survived = other.survived?.narrowedTo(game, other.creature, rollsForAll) ?? null;
      if (other.cause !== null) other.share = chanceToLive(other.wounds, other.survived);
    }
  }

  private splitsOf({ creature, wounds, survived }: Subject, hit: Hit): Split[] {
    const known = this.splits.find((each) => each.wounds === wounds && each.survived === survived);
    if (known !== undefined) return known.splits;
    const splits: Split[] = [];
    let lastShare = Number.NaN;
    rolledOf(hit).forEach((chance, total) => {
      if (chance === 0) return;
      const rolls = this.rollsForAll.with(hit.roll, { lowest: total, highest: total });
      const [now, before] = [wounds, survived].map((each) => each?.narrowedTo(this.game, creature, rolls));
      const share = chanceToLive(now, before);
      const [same, earlier = 0] = (share === lastShare && (share === 0 || share === 1) && splits.pop()) || [];
      splits.push([{ lowest: same?.lowest ?? total, highest: total }, earlier + chance]);
      lastShare = share;
    });
    this.splits.push({ wounds, survived, splits });
    return splits;
  }
}
