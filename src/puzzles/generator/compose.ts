import type { Dice } from "../../core/dice.js";
import type { Game } from "../../engine/state.js";
import type { MapFile } from "../../formats/maps/map-file.js";
import { readMap } from "../../formats/maps/read-map.js";
import { firstTry, isPurposeful, likelyShots, straightPlans } from "../obvious.js";
import { FOOTWORK } from "../options.js";
import { foesOf, follow, openingOf, standingOf } from "../position.js";
import { type Budget, type Plan, solve } from "../solver.js";
import { Casting } from "./casting.js";
import { plotAnswer } from "./plot.js";
import { drawRoom } from "./room.js";
import type { Recipe } from "./themes.js";

/** One hit from the hero's own ray is fatal, so a shot must be safe as well as true. */
const HERO_HP = 12;
const MOST_REPAIRS = 4;
const MOST_FOES = 8;
/** How many other sets of squares to shoot from may win as fast as the answer's. */
const MOST_RIVALS = 1;

export interface Composition {
  readonly map: MapFile;
  readonly answer: Plan;
}

function emptyRoom(dice: Dice, { divider, tools, properties = [], knack }: Recipe): MapFile {
  // The pack is in the order of its names, which says nothing of the order of use.
  const pack = tools.map(({ item, charges }) => `{ item = "${item}", charges = ${charges} }`).sort();
  return readMap(`revealed = true
grid = '''\n${drawRoom(dice, divider)}\n'''
[hero]
hp = ${HERO_HP}
properties = ${JSON.stringify(properties)}
${knack === undefined ? "" : `knacks = ["${knack}"]`}
inventory = [${pack}]`);
}

function first<T>(candidates: Iterable<T>, test: (candidate: T) => boolean = () => true): T | undefined {
  for (const candidate of candidates) if (test(candidate)) return candidate;
  return undefined;
}

/** Where a plan shoots from. Plans that agree on this are one idea, however they walk there. */
function ideaOf(opening: Game, plan: Plan): string {
  const stands = plan.flatMap((action, index) =>
    FOOTWORK.includes(action) ? [] : [follow(opening, plan.slice(0, index)).hero.square],
  );
  return stands.sort((a, b) => a - b).join();
}

/** A way to win that should not be there, or undefined if there is none. The cheapest to find are sought first. */
function findCook({ map, answer }: Composition, budget: Budget): Plan | undefined {
  const opening = openingOf(map);
  const tried = firstTry(opening, budget);
  if (standingOf(tried.end) === "solved") return tried.plan;
  const longest = answer.length;
  const [straight] = straightPlans(opening, longest, budget);
  if (straight !== undefined) return straight;
  const options = (position: Game, movesLeft: number) => [...likelyShots(position), ...(movesLeft > 1 ? FOOTWORK : [])];
  const { plans } = solve(opening, { longest, budget, options, isPromising: isPurposeful, ignoresTime: true });
  const meant = ideaOf(opening, answer);
  const rivals = plans.filter((plan) => plan.length < longest || ideaOf(opening, plan) !== meant);
  const isCooked = rivals.some(({ length }) => length < longest);
  if (isCooked || new Set(rivals.map((plan) => ideaOf(opening, plan))).size > MOST_RIVALS) return rivals[0];
  return solve(opening, { longest: longest - 1, budget }).plans[0];
}

function cast(casting: Casting, room: MapFile, { figures, fewestFoes }: Recipe): MapFile | undefined {
  let map: MapFile | undefined = room;
  for (const figure of figures) map &&= first(casting.withFigure(map, figure));
  while (map !== undefined && foesOf(openingOf(map)).length < fewestFoes) map = first(casting.withFigure(map, "plain"));
  return map;
}

/** One go at a puzzle. It fails where the monsters do not fit the answer, or the budget ends before the proof does. */
export function compose(dice: Dice, recipe: Recipe, budget: Budget): Composition | undefined {
  const room = emptyRoom(dice, recipe);
  const answer = plotAnswer(dice, openingOf(room), recipe, budget);
  if (answer === null) return undefined;
  const casting = new Casting(dice, answer, recipe.crowd, budget);
  let map = cast(casting, room, recipe);
  for (let repairs = 0; map !== undefined && repairs <= MOST_REPAIRS; repairs++) {
    const cook = findCook({ map, answer }, budget);
    if (budget.tries <= 0) return undefined;
    if (cook === undefined) return { map, answer };
    const spoils = (repaired: MapFile) => !casting.wins(repaired, cook);
    const hasRoom: boolean = map.monsters.length < MOST_FOES;
    map =
      (hasRoom ? first(casting.withFigure(map, "plain"), spoils) : undefined) ??
      first(casting.withObstacle(map, cook), spoils);
  }
  return undefined;
}
