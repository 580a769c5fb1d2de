import type { Dice } from "../../core/dice.js";
import { allSquares, blockAround, type Square } from "../../core/grid.js";
import type { Game } from "../../engine/state.js";
import { isOptic, Terrain, terrainAt } from "../../engine/terrain.js";
import { withTerrain } from "../../formats/maps/edit-map.js";
import type { MapFile } from "../../formats/maps/map-file.js";
import { readMap } from "../../formats/maps/read-map.js";
import { firstTry, isPurposeful, likelyShots, straightPlans } from "../obvious.js";
import { FOOTWORK } from "../options.js";
import { chargesOf, copyPosition, foesOf, follow, openingOf, standingOf } from "../position.js";
import { type Budget, type SolutionPlan, solve } from "../solver.js";
import { Casting } from "./casting.js";
import { flightsOf } from "./flight.js";
import { plotAnswer } from "./plot.js";
import type { PuzzleRecipe } from "./recipe.js";
import { drawRoom } from "./room.js";

/** One hit from the hero's own ray is fatal, so a shot must be safe as well as true. */
const HERO_HP = 12;
const MOST_REPAIRS = 2;
const MOST_FOES = 9;
const MOST_COOKS_MENDED = 4;

export interface Composition {
  readonly map: MapFile;
  readonly answer: SolutionPlan;
}

function emptyRoom(dice: Dice, { divider, tools, properties = [], knack }: PuzzleRecipe): MapFile {
  // The pack is in the order of its names, which says nothing of the order of use.
  const charges = (item: string) => tools.reduce((sum, tool) => sum + (tool.item === item ? tool.charges : 0), 0);
  const pack = [...new Set(tools.map(({ item }) => item))]
    .sort()
    .map((item) => `{ item = "${item}", charges = ${charges(item)} }`);
  return readMap(`revealed = true
grid = '''\n${drawRoom(dice, divider)}\n'''
[hero]
hp = ${HERO_HP}
properties = ${JSON.stringify(properties)}
${knack === undefined ? "" : `knacks = ["${knack}"]`}
inventory = [${pack}]`);
}

/** Each stands clear of the walls and of the others, so that a ray can leave it in any way. */
function withOptics(dice: Dice, room: MapFile, optics: readonly Terrain[] = []): MapFile {
  return optics.reduce((map, optic) => {
    const isClear = (square: Square) =>
      square !== map.hero.square && blockAround(map, square).every((near) => terrainAt(map, near) === Terrain.Floor);
    return withTerrain(map, dice.shuffled(allSquares(map).filter(isClear)).slice(0, 1), optic);
  }, room);
}

function first<T>(candidates: Iterable<T>, test: (candidate: T) => boolean = () => true): T | undefined {
  for (const candidate of candidates) if (test(candidate)) return candidate;
  return undefined;
}

/** Where a plan shoots from. Plans that agree on this are one idea, however they walk there. */
function ideaOf(opening: Game, plan: SolutionPlan): string {
  const stands = plan.flatMap((action, index) =>
    FOOTWORK.includes(action) ? [] : [follow(opening, plan.slice(0, index)).hero.square],
  );
  return stands.sort((a, b) => a - b).join();
}

/** For quick searches: they follow no start that leaves more to each shot than the answer's best one does. */
function keepingPace(opening: Game, answer: SolutionPlan): typeof isPurposeful {
  const foesLeft = [opening, ...flightsOf(opening, answer).map(({ end }) => end)].map((each) => foesOf(each).length);
  const mostKills = Math.max(...foesLeft.map((left, moves) => (foesLeft[moves - 1] ?? left) - left));
  return (from, action, to) =>
    isPurposeful(from, action, to) &&
    (FOOTWORK.includes(action) || foesOf(to).length <= mostKills * Math.max(1, chargesOf(to)));
}

/** Ways to win that should not be there. The cheapest to find are sought first, and the full proof comes last. */
function findCooks(
  { map, answer }: Composition,
  { countsRivals }: PuzzleRecipe,
  budget: Budget,
): readonly SolutionPlan[] {
  const opening = openingOf(map);
  const par = answer.length;
  const isPromising = keepingPace(opening, answer);
  const options = (position: Game, movesLeft: number) => [...likelyShots(position), ...(movesLeft > 1 ? FOOTWORK : [])];
  const quickly = (longest: number) =>
    solve(opening, { longest, budget, options, isPromising, ignoresTime: true }).plans;
  const rivals = () => {
    const ideas = new Map(quickly(par).map((plan) => [ideaOf(opening, plan), plan]));
    // An answer that this search misses takes an aim far from every monster, which nobody would think to try.
    if (ideas.size === 0) return [answer];
    ideas.delete(ideaOf(opening, answer));
    return ideas.size > answer.filter((action) => !FOOTWORK.includes(action)).length ? [...ideas.values()] : [];
  };
  const searches = [
    () => [firstTry(opening, budget)].filter(({ end }) => standingOf(end) === "solved").map(({ plan }) => plan),
    () => quickly(par - 1),
    () => straightPlans(opening, par, budget, isPromising),
    ...(countsRivals ? [rivals] : []),
    () => straightPlans(opening, par, budget),
    () => solve(opening, { longest: par - 1, budget }).plans,
  ];
  for (const search of searches) {
    const cooks = search();
    if (cooks.length > 0) return cooks;
  }
  return [];
}

/** Adds a monster or an obstacle for each cook that still wins, as a composer of chess problems would. */
function repair(casting: Casting, cooked: MapFile, cooks: readonly SolutionPlan[]): MapFile | undefined {
  let map: MapFile | undefined = cooked;
  for (const cook of cooks.slice(0, MOST_COOKS_MENDED)) {
    if (map === undefined || !casting.wins(map, cook)) continue;
    const spoils = (repaired: MapFile) => !casting.wins(repaired, cook);
    const fuller: Iterable<MapFile> = map.monsters.length < MOST_FOES ? casting.withFigure(map, "plain") : [];
    map = first(fuller, spoils) ?? first(casting.withObstacle(map, cook), spoils);
  }
  return map;
}

/** The map without one of the things that its theme is about, for each of them. */
function strippings({ knack, needs, optics }: PuzzleRecipe): ((map: MapFile) => MapFile)[] {
  const noKnack = (map: MapFile) => ({ ...map, hero: { ...map.hero, knacks: [] } });
  const noPacks = (map: MapFile) => ({ ...map, monsters: map.monsters.map((who) => ({ ...who, inventory: [] })) });
  const noOptics = (map: MapFile) => ({ ...map, terrain: map.terrain.map((at) => (isOptic(at) ? Terrain.Floor : at)) });
  return [knack && noKnack, needs === "packs" && noPacks, optics && noOptics].filter((strip) => !!strip);
}

function cast(casting: Casting, room: MapFile, recipe: PuzzleRecipe): MapFile | undefined {
  let map: MapFile | undefined = room;
  for (const figure of recipe.figures) map &&= first(casting.withFigure(map, figure));
  for (const strip of strippings(recipe)) {
    const needsIt = (each: MapFile) => !casting.wins(strip(each));
    if (map !== undefined && !needsIt(map)) map = first(casting.withFigure(map, "witness"), needsIt);
  }
  while (map !== undefined && foesOf(openingOf(map)).length < recipe.fewestFoes)
    map = first(casting.withFigure(map, "plain"));
  return map && recipe.opensWay && !needsNewGround(map, casting.answer) ? undefined : map;
}

/** Whether the answer fails if the ground is put back after its first shot. */
function needsNewGround(map: MapFile, answer: SolutionPlan): boolean {
  const opened = answer.findIndex((action) => !FOOTWORK.includes(action)) + 1;
  const position = copyPosition(follow(openingOf(map), answer.slice(0, opened)));
  position.level.terrain.set(map.terrain);
  return standingOf(follow(position, answer.slice(opened))) !== "solved";
}

/** One go at a puzzle. It fails where the monsters do not fit the answer, or the budget ends before the proof does. */
export function compose(dice: Dice, recipe: PuzzleRecipe, budget: Budget): Composition | undefined {
  const room = withOptics(dice, emptyRoom(dice, recipe), recipe.optics);
  const answer = plotAnswer(dice, openingOf(room), recipe, budget);
  if (answer === null) return undefined;
  const casting = new Casting(dice, answer, recipe.crowd, budget);
  let map = cast(casting, room, recipe);
  for (let repairs = 0; map !== undefined && repairs <= MOST_REPAIRS; repairs++) {
    const cooks = findCooks({ map, answer }, recipe, budget);
    if (budget.tries <= 0) return undefined;
    if (cooks.length === 0) return { map, answer };
    map = repair(casting, map, cooks);
  }
  return undefined;
}
