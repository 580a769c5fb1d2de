import { DIRECTIONS, type Direction, isStraight, step } from "../../core/direction.js";
import { distance, type Square } from "../../core/grid.js";
import type { Action } from "../../engine/action.js";
import { isTooHeavy } from "../../engine/items/pack.js";
import { heroCanEnter } from "../../engine/passage.js";
import { isWalkable, Terrain, terrainAt } from "../../engine/terrain.js";
import type { View } from "../../engine/view.js";
import { itemNoun, theSpecies } from "../../text/names.js";
import { isRubbish } from "../aiming/spent.js";
import { dozerOf, menaceOf } from "./dangers.js";
import type { Navigator } from "./navigator.js";
import { firstStep, isSafeGround } from "./routes.js";

/** Gives the next action of something that takes many, or the reason to stop, which may be empty. */
export type Plan = (view: View, navigator: Navigator) => Action | string;

const move = (direction: Direction): Action => ({ verb: "move", direction });

function menaceRefusal(view: View): string | undefined {
  const menace = menaceOf(view);
  return menace && `Not with ${theSpecies(menace.species)} ${menace.species.traits.rooted ? "at work" : "in sight"}.`;
}

/** Exploring passes over what is heavy or does not fit, and must not seem to say that nothing is there. */
function leftBehind(view: View): string {
  const left = view.items
    .map(({ item }) => item)
    .filter((item) => item.kind.itemClass !== "remains" && !isRubbish(item));
  const isLaden = left.some((item) => isTooHeavy(view, view.hero.inventory, item));
  const nouns = [...new Set(left.map(itemNoun))];
  const what = nouns.length > 3 ? `${nouns.length} kinds of item` : nouns.join(", ");
  return left.length === 0 ? "" : ` Still lying about: ${what}.${isLaden ? " Your pack is too heavy for more." : ""}`;
}

export const explore: Plan = (view, navigator) => {
  const refusal = menaceRefusal(view);
  if (refusal !== undefined) return refusal;
  if (view.hero.statuses.blind > 0) return "Not while you are blind.";
  const dozer = dozerOf(view);
  if (dozer !== undefined) return `Not with ${theSpecies(dozer.species)} dozing in sight: it would wake.`;
  const here = view.items.filter(({ square }) => square === view.hero.square);
  const index = here.findIndex(({ square, item }) => navigator.wants(view, square, item));
  if (index >= 0) return { verb: "pickup", number: index + 1 };
  const loot = view.items
    .filter(({ square, item }) => navigator.wants(view, square, item) || navigator.isWorthShowing(square, item))
    .map(({ square }) => square);
  const isFrontier = (square: Square): boolean => navigator.isUnexplored(view, square);
  const direction =
    (loot.length > 0 ? navigator.stepToward(view, (square) => loot.includes(square), false) : undefined) ??
    navigator.stepToward(view, isFrontier, false);
  if (direction !== undefined) return move(direction);
  if (navigator.stepToward(view, isFrontier) !== undefined) {
    return "What is left lies past a door that may hold sleepers. Fire, cold or lightning opens it silently.";
  }
  const isOpenFrontier = (square: Square): boolean => isSafeGround(view, square) && isFrontier(square);
  return firstStep(view, isOpenFrontier, (square) => heroCanEnter(terrainAt(view, square))) === undefined
    ? `Nothing is left to explore.${leftBehind(view)}`
    : "Whatever is left to explore lies past a hazard or a monster.";
};

/** A goal that cannot be stood on is approached. */
export function travelTo(goal: Square): Plan {
  return (view, navigator) => {
    const isFree = isSafeGround(view, goal) && !view.monsters.some(({ square }) => square === goal);
    const isThere = (square: Square): boolean => distance(view, square, goal) <= (isFree ? 0 : 1);
    if (isThere(view.hero.square)) return "";
    const direction = navigator.stepToward(view, isThere, false) ?? navigator.stepToward(view, isThere);
    return direction === undefined ? "You know no safe way there." : move(direction);
  };
}

const TO_WAIT_OUT = ["blind", "stunned", "confused", "hallucinating"] as const;

export function rest(): Plan {
  let hasWaited = false;
  return (view) => {
    const { statuses } = view.hero;
    if (TO_WAIT_OUT.every((status) => statuses[status] === 0)) {
      return hasWaited ? "" : "There is nothing to wait out. Only the stairs and potions heal.";
    }
    const refusal = menaceRefusal(view);
    if (refusal !== undefined) return refusal;
    if (view.sensed.length > 0) return "Something is next to you.";
    hasWaited = true;
    return { verb: "wait" };
  };
}

const LANDMARKS = [Terrain.Doorway, Terrain.OpenDoor, Terrain.ClosedDoor, Terrain.StairsDown, Terrain.Corridor];

/** The only way on along a corridor, if there is just one. */
function wayOn(view: View, from: Square): Direction | undefined {
  const to = (direction: Direction): Square => step(view, view.hero.square, direction);
  const ways = DIRECTIONS.filter((way) => isSafeGround(view, to(way)) && to(way) !== from);
  const straight = ways.filter(isStraight);
  const choices = straight.length > 0 ? straight : ways.filter((way) => distance(view, to(way), from) > 1);
  return choices.length === 1 ? choices[0] : undefined;
}

/** Goes straight across a room and follows a corridor, until there is something to decide. */
export function run(heading: Direction): Plan {
  const trodden = new Set<Square>();
  let from: Square | undefined;
  return (view) => {
    const here = view.hero.square;
    let direction: Direction | undefined = heading;
    if (from !== undefined) {
      const isLandmark = (square: Square) => square !== from && LANDMARKS.includes(terrainAt(view, square));
      if (trodden.has(here) || [...view.items, ...view.sites].some(({ square }) => square === here)) return "";
      if (terrainAt(view, here) === Terrain.Corridor) direction = wayOn(view, from);
      else if (terrainAt(view, from) === Terrain.Corridor) return "";
      else if (isLandmark(here) || DIRECTIONS.some((way) => isStraight(way) && isLandmark(step(view, here, way))))
        return "";
    }
    if (direction === undefined) return "";
    const to = step(view, here, direction);
    const isTaken = view.monsters.some(({ square }) => square === to) || view.sensed.includes(to);
    if (isTaken || !isSafeGround(view, to) || (from !== undefined && !isWalkable(terrainAt(view, to)))) return "";
    trodden.add(here);
    from = here;
    return move(direction);
  };
}
