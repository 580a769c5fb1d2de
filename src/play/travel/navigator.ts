import type { AreaName } from "../../content/areas.js";
import type { Direction } from "../../core/direction.js";
import { distance, type Square } from "../../core/grid.js";
import type { Action } from "../../engine/action.js";
import { planStowing } from "../../engine/items/belt.js";
import type { ItemClass } from "../../engine/items/item.js";
import { hasRoomFor, isTooHeavy } from "../../engine/items/pack.js";
import { Terrain, terrainAt } from "../../engine/terrain.js";
import type { SeenCreature, SeenItem, View } from "../../engine/view.js";
import { isRubbish } from "../aiming/spent.js";
import { isHarmless, staysPut } from "./dangers.js";
import { bordersUnknown, firstStep, isSafeGround, type SquareTest } from "./routes.js";

const USEFUL: readonly ItemClass[] = ["wand", "potion", "scroll", "ring", "amulet"];
const LIGHT = 10;
/** A door with a sleeper this near may be all that holds it. */
const CAGE = 6;
const ZOO: AreaName = "the Zoo";

function isRepeat(earlier: Set<number>, key: number): boolean {
  return earlier.size === earlier.add(key).size;
}

/** What the hero has learned of a level that the view does not hold: who was passed, and what was left behind. */
export class Navigator {
  private place: View["place"] | undefined;
  private readonly met = new Set<number>();
  /** Sleepers, mirrors and eels where they were last seen. Forgetting them would make a route swing to and fro. */
  private readonly lurkers = new Map<number, SeenCreature>();
  private readonly leftAlone = new Set<Square>();
  /** A level's ground may be known on arrival, so what has been seen is counted apart. */
  private seen = new Uint8Array();
  private readonly trodden = new Set<Square>();
  private readonly declined = new Set<Square>();
  private readonly shown = new Set<Square>();
  private readonly warnedOf = new Set<number>();
  private readonly cages = new Set<Square>();

  constructor(view: View) {
    this.observe(view);
  }

  /** Call after every action. Returns the monsters that are seen for the first time. */
  observe(view: View, action?: Action): SeenCreature[] {
    if (view.place !== this.place) {
      for (const memory of [
        this.met,
        this.lurkers,
        this.leftAlone,
        this.trodden,
        this.declined,
        this.shown,
        this.warnedOf,
        this.cages,
      ])
        memory.clear();
      this.seen = new Uint8Array(view.visible.length);
    }
    for (let square = 0; square < view.visible.length; square++) if (view.visible[square]) this.seen[square] = 1;
    this.trodden.add(view.hero.square);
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

  isUnexplored(view: View, square: Square): boolean {
    return this.seen[square] === 0 || bordersUnknown(view, square);
  }

  /** Whether this is a wand that exploring cannot take, and has not yet led the hero to. */
  isWorthShowing(square: Square, item: SeenItem): boolean {
    return item.kind.itemClass === "wand" && !isRubbish(item) && !this.trodden.has(square);
  }

  /** The wand underfoot, the first time that it is asked for here. */
  showWand({ items, hero }: View): SeenItem | undefined {
    const lying = items.find(
      ({ square, item }) => square === hero.square && item.kind.itemClass === "wand" && !isRubbish(item),
    );
    if (lying === undefined || this.shown.has(hero.square)) return undefined;
    this.shown.add(hero.square);
    return lying.item;
  }

  /** A find on this square, and the empty wand whose place it would take. Exploring then keeps off it where it can. */
  declineSwap(
    view: View,
    square: Square,
    isInsisting: boolean,
  ): readonly [find: SeenItem, empty: SeenItem] | undefined {
    if (isInsisting && this.declined.has(square)) return undefined;
    for (const { item } of view.items.filter((lying) => lying.square === square && !isRubbish(lying.item))) {
      const { ousted } = planStowing(view, item, (held) => view.sheet.known.has(held.kind));
      const empty = view.hero.inventory.find((held) => held.letter === ousted?.letter && isRubbish(held));
      if (empty === undefined) continue;
      for (const memory of [this.leftAlone, this.trodden, this.declined]) memory.add(square);
      return [item, empty];
    }
    return undefined;
  }

  /** These note that the player is warned of something, and return whether that has happened before. */
  warnOf({ id }: SeenCreature): boolean {
    return isRepeat(this.warnedOf, id);
  }

  warnOfCage(door: Square): boolean {
    return isRepeat(this.cages, door);
  }

  /** Whether opening this door could wake something, or let it out. */
  isCage(view: View, square: Square): boolean {
    if (terrainAt(view, square) !== Terrain.ClosedDoor) return false;
    const isNear = (lurker: SeenCreature) => !isHarmless(lurker) && distance(view, lurker.square, square) <= CAGE;
    return view.place.area === ZOO || [...this.lurkers.values()].some(isNear);
  }

  /** Whether exploring should pick this up. */
  wants(view: View, square: Square, item: SeenItem): boolean {
    const { kind } = item;
    if (kind.itemClass === "gold") return square !== view.hero.square;
    const isUsedUp = isRubbish(item) || kind.scroll === "blank";
    if (isUsedUp || this.leftAlone.has(square) || !USEFUL.includes(kind.itemClass) || kind.weight > LIGHT) return false;
    if (!planStowing(view, item, (held) => view.sheet.known.has(held.kind)).fits) return false;
    return !isTooHeavy(view, view.hero.inventory, item) && hasRoomFor(view.hero, item);
  }

  /** The first step to the nearest goal, out of reach of sleepers and eels, and round a declined find, if that can be done. */
  stepToward(view: View, isGoal: SquareTest, opensCages = true): Direction | undefined {
    const lurkers = [...this.lurkers.values()];
    const taken = new Set([...view.monsters, ...lurkers].map(({ square }) => square));
    const isOpen = (square: Square): boolean =>
      isSafeGround(view, square) && !taken.has(square) && (opensCages || !this.isCage(view, square));
    const biters = lurkers.filter((lurker) => !isHarmless(lurker));
    const isClear = (square: Square): boolean =>
      isOpen(square) &&
      (isGoal(square) || !this.declined.has(square)) &&
      biters.every((biter) => distance(view, biter.square, square) > 1);
    return (
      firstStep(view, isGoal, isClear) ??
      (biters.length + this.declined.size > 0 ? firstStep(view, isGoal, isOpen) : undefined)
    );
  }
}
