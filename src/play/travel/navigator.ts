import type { Direction } from "../../core/direction.js";
import { distance, type Square } from "../../core/grid.js";
import type { Action } from "../../engine/action.js";
import { type ItemClass, weightOf } from "../../engine/items/item.js";
import { carryingLimit, hasRoomFor } from "../../engine/items/pack.js";
import type { SeenCreature, SeenItem, View } from "../../engine/view.js";
import { isSpent } from "../aiming/spent.js";
import { staysPut } from "./dangers.js";
import { firstStep, isSafeGround, type SquareTest } from "./routes.js";

const USEFUL: readonly ItemClass[] = ["wand", "potion", "scroll", "ring", "amulet"];
const LIGHT = 10;

/** What the hero has learned of a level that the view does not hold: who was passed, and what was left behind. */
export class Navigator {
  private place: View["place"] | undefined;
  private readonly met = new Set<number>();
  /** Sleepers, mirrors and eels where they were last seen. Forgetting them would make a route swing to and fro. */
  private readonly lurkers = new Map<number, SeenCreature>();
  private readonly leftAlone = new Set<Square>();

  constructor(view: View) {
    this.observe(view);
  }

  /** Call after every action. Returns the monsters that are seen for the first time. */
  observe(view: View, action?: Action): SeenCreature[] {
    if (view.place !== this.place) for (const memory of [this.met, this.lurkers, this.leftAlone]) memory.clear();
    this.place = view.place;
    if (action?.verb === "drop") this.leftAlone.add(view.hero.square);
    for (const [id, { square }] of this.lurkers) if (view.visible[square]) this.lurkers.delete(id);
    const newcomers = view.monsters.filter(({ id, species }) => !this.met.has(id) && !species.traits.inert);
    for (const monster of view.monsters) {
      this.met.add(monster.id);
      if (staysPut(monster)) this.lurkers.set(monster.id, monster);
      else this.lurkers.delete(monster.id);
    }
    return newcomers;
  }

  /** Whether exploring should pick this up. */
  wants(view: View, square: Square, item: SeenItem): boolean {
    const { kind } = item;
    if (kind.itemClass === "gold") return square !== view.hero.square;
    const isUsedUp = isSpent(item) || kind.scroll === "blank";
    if (isUsedUp || this.leftAlone.has(square) || !USEFUL.includes(kind.itemClass) || kind.weight > LIGHT) return false;
    return (
      weightOf([...view.hero.inventory, item]) <= carryingLimit(view.sheet.strength) && hasRoomFor(view.hero, item)
    );
  }

  /** The first step to the nearest goal, out of reach of sleepers and eels if that can be done. */
  stepToward(view: View, isGoal: SquareTest): Direction | undefined {
    const lurkers = [...this.lurkers.values()];
    const taken = new Set([...view.monsters, ...lurkers].map(({ square }) => square));
    const isOpen = (square: Square): boolean => isSafeGround(view, square) && !taken.has(square);
    const biters = lurkers.filter(({ species }) => !species.traits.inert);
    const isClear = (square: Square): boolean =>
      isOpen(square) && biters.every((biter) => distance(view, biter.square, square) > 1);
    return firstStep(view, isGoal, isClear) ?? (biters.length > 0 ? firstStep(view, isGoal, isOpen) : undefined);
  }
}
