import { DIRECTIONS, step } from "../../src/core/direction.js";
import { allSquares, pointOf } from "../../src/core/grid.js";
import { act } from "../../src/engine/act.js";
import { takeSnapshot } from "../../src/engine/game.js";
import { isWalkable, Terrain, terrainAt } from "../../src/engine/terrain.js";
import { openingOf, resumePuzzle, verdictOf } from "../../src/play/puzzles/puzzle.js";

// Finds and tries plans by playing them on the engine. Nothing here knows any puzzle.

/** The search follows a plan in this many games at once, so that one lucky roll does not mislead it. */
const SCOUTS = 3;

const isStick = ({ kind }) => ["bolt", "ball"].includes(kind.discharge.shape);
const wandsOf = (game) => game.hero.inventory.filter((item) => item.charges > 0);
const foesOf = (game) => game.level.monsters.filter(({ species }) => !species.traits.inert);
const atSquare = (game, square) => ({ type: "square", ...pointOf(game.level, square) });

function choices(game) {
  const rays = DIRECTIONS.map((direction) => ({ type: "direction", direction }));
  const aims = (wand) => (isStick(wand) ? allSquares(game.level).map((square) => atSquare(game, square)) : rays);
  const gear = game.hero.inventory.filter((item) => item.kind.gear !== null && !item.worn);
  return [
    ...wandsOf(game).flatMap((wand) => aims(wand).map((aim) => ({ verb: "zap", wand: wand.letter, aim }))),
    ...wandsOf(game).map((wand) => ({ verb: "break", wand: wand.letter })),
    ...gear.map(({ letter }) => ({ verb: "wear", letter })),
    { verb: "wait" },
    ...DIRECTIONS.map((direction) => ({ verb: "move", direction })),
  ];
}

/** Tells positions apart by what a plan can depend on, and not by the exact wounds. */
function positionOf({ hero, level }) {
  const pack = hero.inventory.map(({ letter, charges, worn }) => [letter, charges, worn]);
  const monsters = level.monsters.map((who) => [who.square, who.energy, who.threat, who.alertness]);
  return `${hero.square} ${pack} ${monsters} ${String.fromCharCode(...level.terrain)}`;
}

/** The share of games that a policy wins. A policy gives the next action, or nothing when it has no more. */
export function successRate(puzzle, policy, games) {
  const opening = openingOf(puzzle);
  let wins = 0;
  for (let index = 0; index < games; index++) {
    const game = resumePuzzle(opening, `trial ${index}`);
    for (let move = 0; verdictOf(game) === "open"; move++) {
      const action = policy(game, move);
      if (action === undefined) break;
      act(game, action);
    }
    if (verdictOf(game) === "solved") wins++;
  }
  return wins / games;
}

/** Breadth first, so the plan is one of the shortest that `isReliable` accepts. */
export function search(puzzle, longest, isReliable) {
  let frontier = [{ plan: [], scouts: Array(SCOUTS).fill(openingOf(puzzle)) }];
  for (let length = 1; length <= longest; length++) {
    const next = new Map();
    for (const { plan: before, scouts } of frontier) {
      for (const action of choices(scouts[0].state)) {
        const games = scouts.map((scout, index) => resumePuzzle(scout, `scout ${index} ${length}`));
        const refusals = games.filter((game) => verdictOf(game) === "open" && act(game, action) !== null);
        if (refusals.length === SCOUTS) continue;
        const plan = [...before, action];
        const count = (verdict) => games.filter((game) => verdictOf(game) === verdict).length;
        if (count("solved") > 0 && isReliable(plan)) return plan;
        if (count("died") === SCOUTS || length === longest) continue;
        const key = games.map(positionOf).join();
        if (!next.has(key)) next.set(key, { plan, scouts: games.map(takeSnapshot) });
      }
    }
    frontier = [...next.values()];
  }
  return undefined;
}

function towards(game, foe) {
  const [from, to] = [game.hero, foe].map(({ square }) => pointOf(game.level, square));
  const alignment = ({ dx, dy }) => (dx * (to.x - from.x) + dy * (to.y - from.y)) / Math.hypot(dx, dy);
  return DIRECTIONS.toSorted((a, b) => alignment(b) - alignment(a))[0];
}

/** For each wand and each monster: empty the wand straight at it, and then at whoever is left. */
export function straightShots(puzzle) {
  const start = openingOf(puzzle).state;
  return wandsOf(start).flatMap((wand) =>
    foesOf(start).map(({ id }) => (game, move) => {
      if (move >= wand.charges) return undefined;
      const foe = foesOf(game).find((who) => who.id === id) ?? foesOf(game)[0];
      const aim = isStick(wand) ? atSquare(game, foe.square) : { type: "direction", direction: towards(game, foe) };
      return { verb: "zap", wand: wand.letter, aim };
    }),
  );
}

/** Takes the shortest walk to a monster, through doors and hedges, and punches it. */
export function brawl(game, move) {
  if (move >= 200) return undefined;
  const goals = new Set(foesOf(game).map(({ square }) => square));
  const firstSteps = new Map([[game.hero.square, undefined]]);
  for (const [square, first] of firstSteps) {
    for (const direction of DIRECTIONS) {
      const to = step(game.level, square, direction);
      if (goals.has(to)) return { verb: "move", direction: first ?? direction };
      const terrain = terrainAt(game.level, to);
      const isPassable = isWalkable(terrain) || terrain === Terrain.ClosedDoor || terrain === Terrain.Hedge;
      if (isPassable && !firstSteps.has(to)) firstSteps.set(to, first ?? direction);
    }
  }
  return undefined;
}
