import { distance, type Square } from "../../core/grid.js";
import type { Action } from "../../engine/action.js";
import { NOISE } from "../../engine/afflictions.js";
import { BRAIN_ON_FIRE } from "../../engine/effects/psi-bolt.js";
import type { GameEvent } from "../../engine/events.js";
import { isLightWand } from "../../engine/items/item.js";
import type { Creature, Game } from "../../engine/state.js";
import { isIce, Terrain } from "../../engine/terrain.js";

/** What a run may or may not have in it, by its name in the JSON. */
export const FEATS = {
  brainOnFire: 'show "Your brain is on fire!"',
  ballLightning: "fire ball lightning",
  lightningStaff: "fire a staff of lightning bolts",
  brokenWand: "break a wand",
  packDestroyed: "have something in the pack destroyed",
  drownedOnIce: "drown a monster on ice",
  strandedEel: "strand an eel",
  burstWand: "burst an enemy's wand",
  burntScrolls: "burn an enemy's scrolls",
  silentDoor: "open a door on sleepers silently",
  burntSlime: "burn off slime",
  baggedWands: "bag wands before breaking one",
  burnedElbereth: "burn an Elbereth",
} as const;

export type Feat = keyof typeof FEATS;

const FIRED: Readonly<Record<string, Feat>> = {
  "wand of ball lightning": "ballLightning",
  "staff of lightning bolts": "lightningStaff",
};

/** Notes which feats one game has had. */
export class FeatSpotter {
  readonly feats = new Set<Feat>();
  /** The count of actions goes up when the hero's own part of a turn is over. */
  private actionsBefore = 0;
  private melted: Square = 0;
  private door: Square = 0;
  private hasJustBagged = false;

  constructor(private readonly game: Game) {}

  beforeAction(): void {
    this.actionsBefore = this.game.actions;
  }

  onEvent(event: GameEvent): void {
    const isHerosDoing = this.game.actions === this.actionsBefore;
    const feat = (isHerosDoing ? this.tacticIn(event) : undefined) ?? this.mishapIn(event);
    if (feat !== undefined) this.feats.add(feat);
  }

  afterAction({ verb }: Action): void {
    const { level, hero } = this.game;
    const { door } = this;
    const isSleeperInEarshot = (who: Creature): boolean =>
      who.alertness === "sleeping" && !who.species.traits.inert && distance(level, door, who.square) <= NOISE.door;
    if (door !== 0 && level.monsters.some(isSleeperInEarshot)) this.feats.add("silentDoor");
    this.door = 0;
    // A step or two may come between the bagging and the break.
    if (verb !== "move" && verb !== "wait")
      this.hasJustBagged =
        verb === "stash" && hero.inventory.some(({ kind, bagged }) => bagged && kind.itemClass === "wand");
  }

  private mishapIn(event: GameEvent): Feat | undefined {
    if (event.type === "psi-bolt" && event.severity === BRAIN_ON_FIRE) return "brainOnFire";
    return event.type === "destroyed" && event.who.isHero ? "packDestroyed" : undefined;
  }

  private tacticIn(event: GameEvent): Feat | undefined {
    switch (event.type) {
      case "zapped":
        return event.who.isHero ? FIRED[event.kind.name] : undefined;
      case "threw":
        return isLightWand(event.kind) ? "brokenWand" : undefined;
      case "broke":
        if (this.hasJustBagged) this.feats.add("baggedWands");
        return "brokenWand";
      case "terrain-changed":
        if (isIce(event.from)) this.melted = event.square;
        if (event.from === Terrain.ClosedDoor) this.door = event.square;
        return undefined;
      case "drowned":
        return !event.who.isHero && event.who.square === this.melted ? "drownedOnIce" : undefined;
      case "stranded":
        return "strandedEel";
      case "destroyed":
        if (event.who.isHero) return undefined;
        if (event.kind.itemClass === "wand") return "burstWand";
        return event.kind.itemClass === "scroll" ? "burntScrolls" : undefined;
      case "status-ended":
        return event.who.isHero && event.status === "sliming" ? "burntSlime" : undefined;
      case "engraved":
        return event.burned && /elbereth/i.test(event.text) ? "burnedElbereth" : undefined;
      default:
        return undefined;
    }
  }
}
