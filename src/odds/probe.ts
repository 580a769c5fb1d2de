import type { Square } from "../core/grid.js";
import type { Probe } from "../engine/fate.js";
import type { Item } from "../engine/items/item.js";
import { spoils } from "../engine/monsters/commitment.js";
import type { Creature, Game } from "../engine/state.js";
import { STATUS_BITS, type Status } from "../engine/status.js";
import { surfaceName, type Terrain } from "../engine/terrain.js";
import type { Branches } from "./branches.js";
import type { Journal } from "./journal.js";
import { addTo, emptyOdds, type Odds, type Path, ROUNDING_ERROR } from "./odds.js";
import { Subject } from "./subject.js";

/**
 * The probe that gathers an action's odds. Whatever happens is added to them at once, with the probability of the
 * choices that led to it, by the first run that gets there.
 */
export class OddsProbe implements Probe {
  readonly subjects: Subject[] = [];
  private readonly byId: (Subject | undefined)[] = [];
  private readonly odds: Odds;
  private readonly paths: Map<string, Path> | null;
  private route: Square[] = [];
  private readonly origins: (Square | undefined)[] = [];
  private hasTurned = false;

  constructor(
    game: Game,
    private readonly journal: Journal,
    private readonly branches: Pick<Branches, "weight" | "isNew">,
    wantsPaths: boolean,
  ) {
    this.odds = emptyOdds(game.level, this.subjects);
    this.paths = wantsPaths ? new Map() : null;
  }

  /** The probability of what happens now, or 0 if an earlier run has counted it. */
  get weight(): number {
    return this.branches.isNew ? this.branches.weight : 0;
  }

  subjectOf(creature: Creature): Subject {
    const known = this.byId[creature.id];
    if (known?.creature === creature) return known;
    const subject = new Subject(creature);
    this.byId[creature.id] = subject;
    this.subjects.push(subject);
    return subject;
  }

  /** Notes that the action can end here. */
  end(chance: number): void {
    this.odds.total += chance;
    if (this.paths === null) return;
    const { route, origins } = this;
    const key = route.join();
    const path = this.paths.get(key) ?? { squares: [...route], origins: origins.slice(0, route.length), chance: 0 };
    path.chance += chance;
    this.paths.set(key, path);
  }

  startRun(): void {
    this.route = [];
    this.hasTurned = false;
    for (const subject of this.subjects) subject.startRun();
  }

  result(isExact: boolean): Odds {
    const { odds, paths } = this;
    odds.isExact = isExact;
    for (const [square, surfaces] of odds.terrain) {
      dropUnlikely(surfaces);
      if (surfaces.size === 0) odds.terrain.delete(square);
    }
    for (const subject of this.subjects) {
      const { moved, square } = subject;
      // Rounding, or the thinning of branches, can take this just past certainty.
      subject.killed = Math.min(1, subject.killed);
      moved.delete(square);
      dropUnlikely(moved);
    }
    if (paths !== null) odds.paths.push(...[...paths.values()].sort((a, b) => b.chance - a.chance));
    return odds;
  }

  addDamage(subject: Subject, damage: number): void {
    subject.damage += damage * this.weight;
    if (!this.hasTurned) subject.directDamage += damage * this.weight;
  }

  addDeath(subject: Subject, chance: number): void {
    subject.killed += chance * this.weight;
    if (!subject.wasStopped) subject.stopped += chance * this.weight;
    if (subject.hasReeled) subject.killedReeling += chance * this.weight;
    if (!this.hasTurned) subject.directKilled += chance * this.weight;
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
    addTo(surfaces, surfaceName(from), -this.weight);
    addTo(surfaces, surfaceName(to), this.weight);
    this.odds.terrain.set(square, surfaces);
  }

  covered(square: Square, from?: Square): void {
    if (this.branches.isNew) {
      if (!this.route.includes(square)) addTo(this.odds.squares, square, this.weight);
      if (from !== undefined) this.addStep(from, square);
    }
    if (this.paths !== null) this.origins[this.route.length] = from;
    this.route.push(square);
  }

  turned(square: Square): void {
    this.hasTurned = true;
    if (this.branches.isNew) addTo(this.odds.turns, square, this.weight);
  }

  exploded(centre: Square): void {
    if (this.branches.isNew) addTo(this.odds.blasts, centre, this.weight);
  }

  struck(creature: Creature): void {
    const subject = this.subjectOf(creature);
    const weight = subject.wasStruck ? 0 : this.weight * subject.share;
    subject.wasStruck = true;
    subject.hit += weight;
    if (!this.hasTurned) subject.directHit += weight;
  }

  /** Wounds do not lower a creature's HP, so a death by other means takes too much by their mean. */
  hurt(creature: Creature, amount: number): void {
    const subject = this.subjectOf(creature);
    const { wounds, share, hpLost } = subject;
    const chance = this.weight * share;
    this.addDamage(subject, share * (amount - (wounds?.meanLoss ?? 0)));
    subject.hpLost += amount;
    if (chance === 0) return;
    if (wounds === null) subject.outright.hurts.push({ from: hpLost, to: hpLost + amount, chance });
    else wounds.slain += chance / wounds.alive;
  }

  afflicted(creature: Creature, status: Status, turns: number): void {
    const subject = this.subjectOf(creature);
    const weight = this.weight * subject.share;
    if (status === "blind") subject.outright.blindTurns += weight * turns;
    if (!(subject.had & STATUS_BITS[status])) addTo(subject.outright.statuses, status, weight);
    subject.had |= STATUS_BITS[status];
    if (subject.wasStopped || !spoils(status, creature.threat)) return;
    subject.stopped += weight;
    subject.wasStopped = true;
  }

  destroyed(carrier: Creature, item: Item, count: number): void {
    const subject = this.subjectOf(carrier);
    subject.outright.lost.push({ item, kind: item.kind, mean: this.weight * count });
    if (!subject.hasLostItem) subject.outright.packLoss += this.weight;
    subject.hasLostItem = true;
  }

  burnt(wearer: Creature, item: Item): void {
    this.subjectOf(wearer).outright.burnt.push({ item, kind: item.kind, mean: this.weight });
  }

  moved(creature: Creature, to: Square): void {
    const { moved, share } = this.subjectOf(creature);
    addTo(moved, creature.square, -this.weight * share);
    addTo(moved, to, this.weight * share);
  }

  recharged(charges: number): void {
    this.odds.chargesGained += this.weight * charges;
  }

  died(creature: Creature): void {
    const subject = this.subjectOf(creature);
    this.addDeath(subject, subject.share);
    subject.share = 0;
    subject.cause = null;
  }

  private addStep(from: Square, to: Square): void {
    const { steps } = this.odds;
    for (const step of steps) {
      if (step.to !== to || step.from !== from) continue;
      step.times += this.weight;
      return;
    }
    steps.push({ from, to, times: this.weight });
  }
}

function dropUnlikely<Key>(chances: Map<Key, number>): void {
  for (const [key, chance] of chances) if (chance < ROUNDING_ERROR) chances.delete(key);
}
