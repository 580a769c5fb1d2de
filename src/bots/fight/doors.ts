import { type Direction, step } from "../../core/direction.js";
import type { Action } from "../../engine/action.js";
import { Terrain, terrainAt } from "../../engine/terrain.js";
import { most } from "../most.js";
import type { Situation } from "../situation.js";
import { weigh } from "./attacks.js";
import { Battle } from "./battle.js";
import { Lineup } from "./lineup.js";

/** What it is worth to come upon a band asleep, and pick the first shot at leisure. */
const SURPRISE = 15;

/** A ray that destroys the door ahead, where its creak would wake sleepers and a charge costs less than that. */
export function quietOpening(situation: Situation, direction: Direction): Action | undefined {
  const { view, memory } = situation;
  const door = step(view, view.hero.square, direction);
  if (terrainAt(view, door) !== Terrain.ClosedDoor || memory.seen[step(view, door, direction)] === 1) return undefined;
  // The stairs that lead to the Zoo say that it sleeps.
  if (view.place.area !== "the Zoo" && !memory.monsters.some(({ alertness }) => alertness === "sleeping"))
    return undefined;
  const present = Lineup.of(new Battle(situation));
  const aim = { type: "direction", direction } as const;
  const openers = present.battle.arms.filter(
    (arm) => arm.way === "ray" && present.oddsOf(arm.ask(aim))?.terrain.has(door),
  );
  return most(openers, (arm) => SURPRISE + weigh(present, arm, aim))?.use(aim);
}
