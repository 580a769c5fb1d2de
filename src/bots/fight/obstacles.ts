import { type Direction, step } from "../../core/direction.js";
import type { Square } from "../../core/grid.js";
import type { Action } from "../../engine/action.js";
import { isWater, Terrain, terrainAt } from "../../engine/terrain.js";
import { most } from "../most.js";
import type { Situation } from "../situation.js";
import type { Arm } from "./arms.js";
import { weigh } from "./attacks.js";
import { Battle } from "./battle.js";
import { Lineup } from "./lineup.js";

/** What it is worth to come upon a band asleep, and pick the first shot at leisure. */
const SURPRISE = 15;
/** Wading ruins scrolls, may come out on the wrong bank, and drowns a hero who finds none. */
const DRY_FEET = 40;

/** What it is worth to clear a square by a ray instead of stepping onto it. */
function clearingWorth({ view, memory }: Situation, square: Square, direction: Direction): number {
  const terrain = terrainAt(view, square);
  if (isWater(terrain)) return DRY_FEET;
  if (terrain !== Terrain.ClosedDoor || memory.seen[step(view, square, direction)] === 1) return 0;
  // The stairs that lead to the Zoo say that it sleeps.
  const isAsleep = view.place.area === "the Zoo" || memory.monsters.some(({ alertness }) => alertness === "sleeping");
  return isAsleep ? SURPRISE : 0;
}

/** A ray that freezes or dries the water ahead, or destroys a door whose creak would wake sleepers, if that pays. */
export function clearingShot(situation: Situation, direction: Direction): Action | undefined {
  const { view } = situation;
  const ahead = step(view, view.hero.square, direction);
  const worth = clearingWorth(situation, ahead, direction);
  if (worth === 0) return undefined;
  const present = new Lineup(new Battle(situation));
  const aim = { type: "direction", direction } as const;
  const opens = (arm: Arm) => arm.way === "ray" && present.oddsOf(arm.ask(aim))?.terrain.has(ahead);
  return most(present.battle.arms.filter(opens), (arm) => worth + weigh(present, arm, aim))?.use(aim);
}
