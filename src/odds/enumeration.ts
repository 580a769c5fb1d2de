import type { Square } from "../core/grid.js";
import { DESTRUCTION_CHANCE, type Exposure, isVulnerable } from "../engine/effects/exposure.js";
import type { Harm } from "../engine/effects/harm.js";
import type { Fate, Probe, Test } from "../engine/fate.js";
import type { Creature, Game } from "../engine/state.js";
import { surfaceName, type Terrain } from "../engine/terrain.js";
import { Branches } from "./branches.js";
import { reachChance } from "./item-damage.js";
import type { Journal } from "./journal.js";
import { addTo, type CreatureOdds, emptyOdds, type Odds, type Path } from "./odds.js";
import { chanceOf } from "./test-chance.js";
import { Wounds } from "./wounds.js";

interface Subject {
  readonly odds: CreatureOdds;
  readonly hp: number;
  readonly unhurt: Wounds;
  /** These two belong to the current run. */
  wounds: Wounds;
  wasStruck: boolean;
}

const ROUNDING_ERROR = 1e-13;

/**
 * Fate and probe for exact odds. Whatever happens is added to the odds at once, with the probability of the choices
 * that led to it, by the first run that gets there.
 */
export class Enumeration implements Fate, Probe {
  readonly odds: Odds;
  private readonly journal: Journal;
  private readonly branches = new Branches();
  private readonly subjects = new Map<Creature, Subject>();
  private readonly paths: Map<string, Path> | null;
  private route: Square[] = [];
  private hasTurned = false;
  private shortestRange = 0;
  /** How many of the possible ranges are still in play. */
  private rangesLeft = 0;

  constructor(game: Game, journal: Journal, wantsPaths: boolean) {
    this.odds = emptyOdds(game.level);
    this.journal = journal;
    this.paths = wantsPaths ? new Map() : null;
  }

  /** Ends one run of the action. Returns whether another is needed. */
  finishRun(): boolean {
    this.recordOutcome(this.branches.weight);
    this.route = [];
    this.hasTurned = false;
    for (const subject of this.subjects.values()) {
      subject.wounds = subject.unhurt;
      subject.wasStruck = false;
    }
    if (this.branches.advance()) return true;
    for (const [square, surfaces] of this.odds.terrain) {
      for (const [surface, chance] of surfaces) if (chance < ROUNDING_ERROR) surfaces.delete(surface);
      if (surfaces.size === 0) this.odds.terrain.delete(square);
    }
    if (this.paths !== null) this.odds.paths.push(...[...this.paths.values()].sort((a, b) => b.chance - a.chance));
    return false;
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

  range(shortest: number, longest: number): number {
    this.shortestRange = shortest;
    this.rangesLeft = longest - shortest + 1;
    return longest;
  }

  /** Needs no branch: a shorter ray is this one cut off here, so its share of the weight just stops. */
  lasts(longest: number, spent: number): boolean {
    if (spent >= longest) return false;
    if (spent < this.shortestRange) return true;
    const lasting = (this.branches.weight * (longest - spent)) / this.rangesLeft;
    if (this.branches.isNew) this.recordOutcome(this.branches.weight - lasting);
    this.branches.weight = lasting;
    this.rangesLeft = longest - spent;
    return true;
  }

  wounds(game: Game, victim: Creature, harm: Harm): boolean {
    const subject = this.subjectOf(victim);
    const before = subject.wounds;
    const after = before.followedBy(game.rules, victim, harm);
    if (harm.exposure !== null && this.branches.isNew) this.riskItems(subject, victim, harm.exposure);
    if (!this.branches.happens(after.alive / before.alive)) return true;
    this.addDamage(subject, after.meanLoss - before.meanLoss);
    subject.wounds = after;
    return false;
  }

  changing(creature: Creature): void {
    this.subjectOf(creature);
    this.journal.noteCreature(creature);
  }

  terrainChanged(square: Square, from: Terrain, to: Terrain): void {
    this.journal.noteTerrain(square, from);
    if (!this.branches.isNew) return;
    // The starting terrain goes negative, and so is dropped at the end.
    const surfaces = this.odds.terrain.get(square) ?? new Map<string, number>();
    addTo(surfaces, surfaceName(from), -this.branches.weight);
    addTo(surfaces, surfaceName(to), this.branches.weight);
    this.odds.terrain.set(square, surfaces);
  }

  covered(square: Square): void {
    if (this.branches.isNew && !this.route.includes(square)) addTo(this.odds.squares, square, this.branches.weight);
    this.route.push(square);
  }

  turned(square: Square): void {
    this.hasTurned = true;
    if (this.branches.isNew) addTo(this.odds.turns, square, this.branches.weight);
  }

  exploded(centre: Square): void {
    if (this.branches.isNew) addTo(this.odds.blasts, centre, this.branches.weight);
  }

  struck(creature: Creature): void {
    const subject = this.subjectOf(creature);
    const weight = subject.wasStruck ? 0 : this.newWeight();
    subject.wasStruck = true;
    subject.odds.hit += weight;
    if (!this.hasTurned) subject.odds.directHit += weight;
  }

  hurt(): void {
    // `wounds` and `died` have the damage as a mean.
  }

  blinded(creature: Creature): void {
    this.subjectOf(creature).odds.blinded += this.newWeight();
  }

  died(creature: Creature): void {
    const subject = this.subjectOf(creature);
    this.addDamage(subject, subject.hp - subject.wounds.meanLoss);
    subject.odds.killed += this.newWeight();
    if (!this.hasTurned) subject.odds.directKilled += this.newWeight();
  }

  private newWeight(): number {
    return this.branches.isNew ? this.branches.weight : 0;
  }

  private addDamage({ odds }: Subject, damage: number): void {
    odds.damage += damage * this.newWeight();
    if (!this.hasTurned) odds.directDamage += damage * this.newWeight();
  }

  private riskItems({ odds, wounds }: Subject, victim: Creature, exposure: Exposure): void {
    if (victim.inventory.length === 0) return;
    const reach = reachChance(victim, exposure);
    for (const [itemClass, exposed] of exposure.classes) {
      const perHit = reach * exposed * DESTRUCTION_CHANCE;
      const chance = this.branches.weight * perHit * (1 - perHit) ** wounds.exposures;
      for (const item of victim.inventory) {
        if (!isVulnerable(item, itemClass, exposure.element)) continue;
        const risk = odds.atRisk.get(item.letter);
        if (risk === undefined) odds.atRisk.set(item.letter, { item, chance });
        else risk.chance += chance;
      }
    }
  }

  private recordOutcome(chance: number): void {
    this.odds.total += chance;
    if (this.paths === null) return;
    const key = this.route.join();
    const path = this.paths.get(key) ?? { squares: [...this.route], chance: 0 };
    path.chance += chance;
    this.paths.set(key, path);
  }

  private subjectOf(creature: Creature): Subject {
    let subject = this.subjects.get(creature);
    if (subject === undefined) {
      const { id, square, hp } = creature;
      const odds = {
        id,
        square,
        hit: 0,
        killed: 0,
        damage: 0,
        blinded: 0,
        directHit: 0,
        directKilled: 0,
        directDamage: 0,
        atRisk: new Map(),
      };
      const unhurt = new Wounds();
      subject = { odds, hp, unhurt, wounds: unhurt, wasStruck: false };
      this.subjects.set(creature, subject);
      this.odds.creatures.push(odds);
    }
    return subject;
  }
}
