import { meanOf } from "../core/dice.js";
import type { Square } from "../core/grid.js";
import type { Cause } from "../engine/effects/harm.js";
import { isProofAgainstDose } from "../engine/items/doses.js";
import type { Item, ItemKind } from "../engine/items/item.js";
import type { Creature } from "../engine/state.js";
import { STATUS_BITS, type Status, statusBitsOf } from "../engine/status.js";
import type { Distribution } from "./distribution.js";
import { Histogram } from "./histogram.js";
import { addTo, type CreatureOdds, ROUNDING_ERROR } from "./odds.js";
import {
  chanceOfFirstLoss,
  chanceToBoil,
  itemsLost,
  kindsByStack,
  type Loss,
  piecesBurnt,
  timesBoiled,
} from "./packs/losses.js";
import { isSameLoad } from "./packs/pack.js";
import { Wounds } from "./wounds.js";

/** A way in which the action leaves a creature that may have vapours to breathe. */
interface SubjectEnding {
  readonly wounds: Wounds;
  /** The statuses that it has had by then. */
  readonly had: number;
  weight: number;
}

type ItemLoss = Omit<Loss, "stack"> & { readonly item: Item };

const tidy = (chance: number): number => (chance < ROUNDING_ERROR ? 0 : chance);

/** One creature's odds while they are gathered. What concerns its pack is worked out only when it is asked for. */
export class Subject implements CreatureOdds {
  readonly id: number;
  readonly square: Square;
  hit = 0;
  killed = 0;
  damage = 0;
  stopped = 0;
  killedReeling = 0;
  directHit = 0;
  directKilled = 0;
  directDamage = 0;
  readonly moved = new Map<Square, number>();

  /** These belong to the current run. `wounds` is null until it is first harmed or soaked. */
  wounds: Wounds | null = null;
  /** The wounds that it is known to have lived through. */
  survived: Wounds | null = null;
  /** The chance that it is still alive, given the run's choices. */
  share = 1;
  /** What it dies of, if its death is open. */
  cause: Cause | null = null;
  wasStruck = false;
  wasStopped = false;
  hasLostItem = false;
  hpLost = 0;
  had: number;

  /** What happened outright, to which its wounds add what may have happened. */
  readonly outright = {
    statuses: new Map<Status, number>(),
    blindTurns: 0,
    packLoss: 0,
    hurts: [] as { readonly from: number; readonly to: number; readonly chance: number }[],
    lost: [] as ItemLoss[],
    burnt: [] as ItemLoss[],
  };

  private readonly hadAtStart: number;
  private readonly starts: Wounds[] = [];
  private readonly endings: SubjectEnding[] = [];
  private reachedWounds: Wounds[] | null = null;
  private losses: readonly ItemLoss[] | null = null;

  constructor(readonly creature: Creature) {
    this.id = creature.id;
    this.square = creature.square;
    this.hadAtStart = statusBitsOf(creature.statuses);
    this.had = this.hadAtStart;
  }

  startRun(): void {
    this.wounds = null;
    this.survived = null;
    this.share = 1;
    this.cause = null;
    this.wasStruck = false;
    this.wasStopped = false;
    this.hasLostItem = false;
    this.hpLost = 0;
    this.had = this.hadAtStart;
  }

  get hasReeled(): boolean {
    return (this.had & ~this.hadAtStart & STATUS_BITS.stunned) !== 0;
  }

  /** Its wounds so far. What it carries when they begin can differ between runs, as when a wand is used up. */
  woundsSoFar(): Wounds {
    if (this.wounds !== null) return this.wounds;
    const { hp, inventory } = this.creature;
    let start = this.starts.find(({ victim }) => victim.hp === hp && isSameLoad(victim.inventory, inventory));
    if (start === undefined) {
      start = Wounds.none(this.creature);
      this.starts.push(start);
    }
    this.survived = start;
    return start;
  }

  /** Notes that the action ends here with this chance, and that any vapours are now breathed. */
  end(chance: number): void {
    const { wounds, had, share } = this;
    if (wounds === null || share === 0) return;
    const weight = (chance * share) / wounds.alive;
    const same = this.endings.find((ending) => ending.wounds === wounds && ending.had === had);
    if (same === undefined) this.endings.push({ wounds, had, weight });
    else same.weight += weight;
  }

  chanceOf(status: Status): number {
    let chance = this.outright.statuses.get(status) ?? 0;
    for (const { wounds, had, weight } of this.endings) {
      const kinds = had & STATUS_BITS[status] ? [] : this.kindsGiving(wounds, status);
      if (kinds.length > 0) chance += weight * tidy(chanceToBoil(wounds, kinds));
    }
    return chance;
  }

  get blinded(): number {
    return this.chanceOf("blind");
  }

  get blindTurns(): number {
    let turns = this.outright.blindTurns;
    for (const { wounds, weight } of this.endings) {
      for (const kind of this.kindsGiving(wounds, "blind")) {
        const length = kind.vapour?.gives?.[1];
        if (length !== undefined) turns += weight * tidy(timesBoiled(wounds, kind)) * meanOf(length);
      }
    }
    return turns;
  }

  get packLoss(): number {
    return this.reached().reduce(
      (chance, wounds) => chance + wounds.weight * tidy(chanceOfFirstLoss(wounds)),
      this.outright.packLoss,
    );
  }

  get histogram(): Distribution {
    const histogram = new Histogram();
    for (const { from, to, chance } of this.outright.hurts) histogram.move(from, to, chance);
    for (const start of this.starts) for (const wounds of start.all()) histogram.addWounds(wounds);
    return histogram.distribution();
  }

  get atRisk(): CreatureOdds["atRisk"] {
    const risks = new Map<string, { readonly item: Item; readonly chance: number }>();
    for (const { item, mean } of this.allLosses()) {
      const known = risks.get(item.letter) ?? { item, chance: 0 };
      risks.set(item.letter, { item: known.item, chance: known.chance + mean / known.item.count });
    }
    return risks;
  }

  get lost(): Map<ItemKind, number> {
    return byKind(this.allLosses());
  }

  get burnt(): Map<ItemKind, number> {
    return byKind([...this.outright.burnt, ...this.overAllWounds(piecesBurnt)]);
  }

  private allLosses(): readonly ItemLoss[] {
    this.losses ??= [...this.outright.lost, ...this.overAllWounds(itemsLost)];
    return this.losses;
  }

  private reached(): Wounds[] {
    this.reachedWounds ??= this.starts.flatMap((start) => start.all()).filter(({ weight }) => weight > 0);
    return this.reachedWounds;
  }

  private overAllWounds(lossesOf: (wounds: Wounds) => Loss[]): ItemLoss[] {
    const losses: ItemLoss[] = [];
    for (const wounds of this.reached()) {
      for (const { stack, kind, mean } of lossesOf(wounds)) {
        const item = wounds.victim.inventory[stack];
        if (item !== undefined && mean > 0) losses.push({ item, kind, mean: mean * wounds.weight });
      }
    }
    return losses;
  }

  private kindsGiving(wounds: Wounds, status: Status): ItemKind[] {
    if (isProofAgainstDose(this.creature, status)) return [];
    return [...new Set(kindsByStack(wounds).flat())].filter(({ vapour }) => vapour?.gives?.[0] === status);
  }
}

function byKind(losses: readonly ItemLoss[]): Map<ItemKind, number> {
  const totals = new Map<ItemKind, number>();
  for (const { kind, mean } of losses) addTo(totals, kind, mean);
  return totals;
}
