import {
  canBeDestroyed,
  DAMAGE_PER_STACK,
  DESTRUCTION_CHANCE,
  MOST_STACKS_DRAWN,
  unprotectedChance,
} from "../../engine/effects/exposure.js";
import type { Item } from "../../engine/items/item.js";
import { TooManyCases } from "../branches.js";
import { ALWAYS_ZERO, accumulate, binomial, type Distribution, massOf, NEVER, sumOf, zeros } from "../distribution.js";
import { damageFrom, type Hit, rolledOf } from "../hit.js";
import type { Load } from "./by-class.js";
import { type Exposing, type Soaking, stopsBeforeHit, type Touch } from "./touch.js";

/** A pack's contents: a sorted character for each stack, whose code is its sort times `SORT`, plus its count. */
type Contents = string;
const SORT = 256;

function withStack(contents: Contents, sort: number, count: number): Contents {
  if (count === 0) return contents;
  const stack = String.fromCharCode(sort * SORT + count);
  let place = contents.length;
  while (place > 0 && contents.charAt(place - 1) > stack) place--;
  return contents.slice(0, place) + stack + contents.slice(place);
}

function stacksOf(contents: Contents): { readonly sort: number; readonly count: number }[] {
  return Array.from({ length: contents.length }, (_, place) => {
    const code = contents.charCodeAt(place);
    return { sort: Math.floor(code / SORT), count: code % SORT };
  });
}

/** How a hit's dice fall, split by how many of `stacks` it then draws. */
function rolledByDraws(hit: Hit, stacks: number): number[][] {
  const rolled = rolledOf(hit);
  const byDraws: number[][] = [];
  rolled.forEach((chance, total) => {
    for (let extra = 0; extra < DAMAGE_PER_STACK && chance > 0; extra++) {
      const limit = Math.floor((total + hit.harm.rollBonus + extra) / DAMAGE_PER_STACK);
      const draws = Math.min(limit, MOST_STACKS_DRAWN, stacks);
      const part = byDraws[draws] ?? zeros(rolled.length);
      part[total] = (part[total] ?? 0) + chance / DAMAGE_PER_STACK;
      byDraws[draws] = part;
    }
  });
  return byDraws;
}

function waysToChoose(from: number, chosen: number): number {
  return chosen === 0 ? 1 : (waysToChoose(from - 1, chosen - 1) * from) / chosen;
}

/** What one stack can go through in one hit. */
interface DrawResult {
  readonly isDrawn: boolean;
  readonly left: number;
  readonly damage: Distribution;
}

/** About half a second's work. */
const MOST_STEPS = 300_000;

/** Follows a pack's contents through hits that each draw some of its stacks. Stacks that act alike are one sort. */
class Draws {
  /** The damage so far, with each of the contents that the pack may now have. */
  private cases = new Map<Contents, Distribution>();
  private readonly sorts: { readonly item: Item; readonly stack: number; readonly key: string }[] = [];
  private stepsLeft: number;

  constructor(
    private readonly load: Load,
    private readonly touches: readonly Touch[],
  ) {
    // A question is asked only once the plain damage is known to be within reach, and costs a small multiple of it.
    const isQuestion = touches.some((touch) => touch.type === "exposure" && touch.question !== null);
    this.stepsLeft = isQuestion ? Number.POSITIVE_INFINITY : MOST_STEPS;
    const contents = load.carrier.inventory.reduce(
      (all, item, stack) =>
        /[^ ()]/.test(this.keyOf(item, stack)) ? withStack(all, this.sortOf(item, stack), item.count) : all,
      "",
    );
    this.cases.set(contents, ALWAYS_ZERO);
  }

  damage(): Distribution {
    this.touches.forEach((touch, index) => {
      const next = new Map<Contents, number[]>();
      const isLast = index === this.touches.length - 1;
      for (const [contents, before] of this.cases) {
        const results = touch.type === "soak" ? this.soak(contents, touch) : this.draw(contents, touch, isLast);
        for (const [after, damage] of results)
          next.set(after, accumulate(next.get(after) ?? [], sumOf(damage, before), 1));
      }
      this.cases = next;
    });
    return [...this.cases.values()].reduce<number[]>((total, damage) => accumulate(total, damage, 1), [0]);
  }

  /** How a stack acts under each touch. It is blank if nothing can harm it. */
  private keyOf(item: Item, stack: number): string {
    const { load } = this;
    const act = (touch: Touch): string => {
      if (touch.type === "soak") {
        const wet = touch.soaked(item);
        return wet === null ? "" : `(${this.keyOf(wet, stack)})`;
      }
      const { element } = touch.exposure;
      if (!canBeDestroyed(item, element)) return "";
      const weights = [0, 1].map((lost) => weightOf(touch, item, stack, lost));
      return `${load.damageOf(item, element).length},${unprotectedChance(load.carrier, item, element)},${weights}`;
    };
    const isAskedAbout = this.touches.some((touch) => touch.type === "exposure" && isCounted(touch, stack));
    return this.touches.map(act).join(" ") + (isAskedAbout ? "?" : "");
  }

  private sortOf(item: Item, stack: number): number {
    const key = this.keyOf(item, stack);
    const known = this.sorts.findIndex((sort) => sort.key === key);
    return known >= 0 ? known : this.sorts.push({ item, stack, key }) - 1;
  }

  private sortAt(sort: number): { readonly item: Item; readonly stack: number } {
    const found = this.sorts[sort];
    if (found === undefined) throw new RangeError(`there is no sort ${sort}`);
    return found;
  }

  private spend(steps: number): void {
    this.stepsLeft -= steps;
    if (this.stepsLeft < 0) throw new TooManyCases();
  }

  private soak(contents: Contents, touch: Soaking): Map<Contents, Distribution> {
    let results = new Map<Contents, number[]>([["", [1]]]);
    for (const { sort, count } of stacksOf(contents)) {
      const { item, stack } = this.sortAt(sort);
      const wet = touch.soaked(item);
      const sorts = [sort, wet === null ? sort : this.sortOf(wet, stack)];
      const next: typeof results = new Map();
      this.spend(results.size);
      for (const [before, weight] of results) {
        sorts.forEach((each, isWet) => {
          const after = withStack(before, each, count);
          next.set(after, accumulate(next.get(after) ?? [], weight, isWet ? touch.chance : 1 - touch.chance));
        });
      }
      results = next;
    }
    return results;
  }

  private resultsOf(touch: Exposing, sort: number, count: number): DrawResult[] {
    const { item, stack } = this.sortAt(sort);
    const { element } = touch.exposure;
    const undrawn = { isDrawn: false, left: count, damage: [weightOf(touch, item, stack, 0)] };
    if (!canBeDestroyed(item, element)) return [undrawn];
    const unprotected = unprotectedChance(this.load.carrier, item, element);
    const hurt = stopsBeforeHit(touch) ? ALWAYS_ZERO : this.load.damageOf(item, element);
    const drawn = binomial(count, DESTRUCTION_CHANCE).map((chance, lost) => {
      const weight = (unprotected * chance + (lost === 0 ? 1 - unprotected : 0)) * weightOf(touch, item, stack, lost);
      return { isDrawn: true, left: count - lost, damage: accumulate([], lost > 0 ? hurt : ALWAYS_ZERO, weight) };
    });
    return [undrawn, ...drawn].filter(({ damage }) => massOf(damage) > 0);
  }

  private draw(contents: Contents, touch: Exposing, isLast: boolean): Map<Contents, Distribution> {
    const { hit, exposure, question } = touch;
    const stacks = stacksOf(contents);
    if (question?.type === "lost" && !stacks.some(({ sort }) => isCounted(touch, this.sortAt(sort).stack)))
      return new Map();
    const drawable = stacks.filter(({ sort }) => canBeDestroyed(this.sortAt(sort).item, exposure.element)).length;
    const rolls = rolledByDraws(hit, drawable);
    // The items' damage, by the contents left and the number drawn, summed over every choice of that many stacks.
    let choices = new Map<Contents, number[][]>([["", [[1]]]]);
    for (const { sort, count } of stacks) {
      const next: typeof choices = new Map();
      for (const { isDrawn, left, damage } of this.resultsOf(touch, sort, count)) {
        this.spend(choices.size);
        for (const [before, byDraws] of choices) {
          const after = isLast ? "" : withStack(before, sort, left);
          byDraws.forEach((earlier, drawnBefore) => {
            const draws = drawnBefore + (isDrawn ? 1 : 0);
            if (draws >= rolls.length) return;
            const totals = next.get(after) ?? [];
            totals[draws] = accumulate(totals[draws] ?? [], sumOf(damage, earlier), 1);
            next.set(after, totals);
          });
        }
      }
      choices = next;
    }
    const isDamageLeftOut = stopsBeforeHit(touch) || this.load.isHarmless;
    const own = rolls.map((rolled) => (isDamageLeftOut ? [massOf(rolled)] : damageFrom(hit.harm, rolled)));
    const results = new Map<Contents, Distribution>();
    for (const [after, byDraws] of choices) {
      const total = [0];
      this.spend(rolls.length);
      rolls.forEach((rolled, draws) => {
        const items = byDraws[draws];
        if (items === undefined) return;
        const damage =
          exposure.addsToHit && !isDamageLeftOut
            ? damageFrom(hit.harm, sumOf(items, rolled))
            : sumOf(items, own[draws] ?? NEVER);
        accumulate(total, damage, 1 / waysToChoose(drawable, draws));
      });
      results.set(after, total);
    }
    return results;
  }
}

function isCounted({ question }: Exposing, stack: number): boolean {
  return question?.type === "lost" && question.stack === stack;
}

/** The weight that the touch's question gives to a stack's losing so many. */
function weightOf({ question }: Exposing, { kind }: Item, stack: number, lost: number): number {
  if (question?.type === "lost" && question.stack === stack) return kind === question.kind ? lost : 0;
  return question?.type === "spared" && lost > 0 && question.kinds.includes(kind) ? 0 : 1;
}

/**
 * The damage from hits that all reach a pack, where each draws more stacks the harder it is. The items' damage then
 * depends on the hit's own, so this is the two together.
 */
export function damageByDraw(load: Load, touches: readonly Touch[]): Distribution {
  return new Draws(load, touches).damage();
}
