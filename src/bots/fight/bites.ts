import { copyOf } from "../../core/copy.js";
import { type Direction, directionTo } from "../../core/direction.js";
import { areaOf, pointOf, type Square, squareAt } from "../../core/grid.js";
import type { Aim } from "../../engine/action.js";
import { SPOILERS } from "../../engine/monsters/commitment.js";
import type { Species } from "../../engine/species.js";
import type { Status } from "../../engine/status.js";
import { isIce, isWater, Terrain, terrainAt } from "../../engine/terrain.js";
import type { SeenCreature, View } from "../../engine/view.js";
import type { Oddsmaker } from "../../odds/exact.js";
import type { CreatureOdds, Odds } from "../../odds/odds.js";
import { previewer } from "../../odds/preview.js";
import { altered } from "../imagination.js";
import type { Arm } from "./arms.js";

// The hero and one monster stand under a wall, on ground that ends in the unknown, so that a shot meets each once.
//   ###
//   @.m
const RANGE = { width: 4, height: 3 };
const HERO = squareAt(RANGE, 0, 1);
const TARGET = squareAt(RANGE, 2, 1);
const towards = (square: Square): Aim => ({
  type: "direction",
  direction: directionTo(RANGE, HERO, square) as Direction,
});
const AIMS = {
  direct: towards(TARGET),
  banked: towards(squareAt(RANGE, 1, 0)),
  rebound: towards(squareAt(RANGE, 0, 0)),
  self: { type: "self" },
  missile: { type: "square", ...pointOf(RANGE, TARGET) },
} as const satisfies Record<string, Aim>;

/** So many HP that no roll's damage is cut short, and only a sure death kills. */
const ENDLESS_HP = 1000;

/** What one hit does to a creature with endless HP. */
export interface Bite {
  readonly damage: number;
  readonly hit: number;
  /** The chance of a death that HP cannot prevent, such as drowning. */
  readonly doom: number;
  /** The chance that it is left out of its water. */
  readonly stranded: number;
  readonly statuses: readonly (readonly [Status, number])[];
}

export const plainBite = (damage: number, hit = 1): Bite => ({ damage, hit, doom: 0, stranded: 0, statuses: [] });

type Angle = keyof typeof AIMS;

function biteIn(odds: Odds, who: SeenCreature): Bite {
  const struck = odds.creatures.find(({ id }) => id === who.id);
  const stranded = strandingIn(odds, who, TARGET);
  if (struck === undefined) return { damage: 0, hit: 0, doom: 0, stranded, statuses: [] };
  const damage = Math.max(0, struck.damage - struck.killed * ENDLESS_HP);
  return { damage, hit: struck.hit, doom: struck.killed, stranded, statuses: statusesIn(struck) };
}

/** The statuses that hinder a creature, with the chance of each. */
export function statusesIn(odds: CreatureOdds): [Status, number][] {
  const statuses: [Status, number][] = [];
  for (const status of SPOILERS) {
    const chance = odds.chanceOf(status);
    if (chance > 0) statuses.push([status, chance]);
  }
  return statuses;
}

export function strandingIn({ terrain }: Odds, who: SeenCreature, square: Square): number {
  return who.species.traits.swims ? Math.max(0, ...(terrain.get(square)?.values() ?? [])) : 0;
}

function firingRange(view: View, who: SeenCreature, ground: Terrain): Oddsmaker {
  const terrain = new Uint8Array(areaOf(RANGE)).fill(Terrain.Unknown);
  terrain.fill(Terrain.Wall, squareAt(RANGE, 0, 0), squareAt(RANGE, 3, 0)).fill(Terrain.Floor, HERO, TARGET);
  terrain[TARGET] = ground;
  const hero = altered(view.hero, { square: HERO, hp: ENDLESS_HP, maxHp: ENDLESS_HP });
  const bare = { square: TARGET, hp: ENDLESS_HP, maxHp: ENDLESS_HP, inventory: [], threat: null, mark: 0 };
  const monsters = who.isHero ? [] : [altered(who, bare)];
  const oddsmaker = previewer(Object.assign(copyOf(view), RANGE, { terrain, hero }), monsters);
  oddsmaker.negligible = 0.05;
  return oddsmaker;
}

/** The exact odds of one hit by each arm on each kind of creature, worked out once. */
export class Bites {
  private readonly known = new Map<Species, Map<number, Map<Arm["source"], Partial<Record<Angle, Bite>>>>>();

  /** The hero is hit by a ray's rebound, or by a missile aimed at the hero's own square. */
  on(view: View, who: SeenCreature): (arm: Arm, isBanked: boolean) => Bite {
    const under = terrainAt(view, who.square);
    const ground = !who.isHero && (isIce(under) || isWater(under)) ? under : Terrain.Floor;
    const kinds = this.known.get(who.species) ?? new Map();
    const kind = 512 * who.properties + 2 * ground + Number(who.statuses.braced > 0);
    const bites: Map<Arm["source"], Partial<Record<Angle, Bite>>> = kinds.get(kind) ?? new Map();
    this.known.set(who.species, kinds.set(kind, bites));
    let range: Oddsmaker | undefined;
    return (arm, isBanked) => {
      const byAngle = bites.get(arm.source) ?? {};
      const ofRay = who.isHero ? "rebound" : isBanked ? "banked" : "direct";
      const angle = arm.way === "ray" ? ofRay : who.isHero ? "self" : "missile";
      if (byAngle[angle] === undefined) {
        range ??= firingRange(view, who, ground);
        const odds = range.odds(arm.ask(AIMS[angle]));
        byAngle[angle] = typeof odds === "string" ? plainBite(0, 0) : biteIn(odds, who);
        bites.set(arm.source, byAngle);
      }
      return byAngle[angle];
    };
  }
}
