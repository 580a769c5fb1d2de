import { d } from "../../core/dice.js";
import { directionTo, step } from "../../core/direction.js";
import { blockAround, type Square, strideOf } from "../../core/grid.js";
import { isAlive, relocate } from "../../engine/creature.js";
import { rayExposure } from "../../engine/effects/exposure.js";
import { harmOf } from "../../engine/effects/harm.js";
import { causeOfFlight } from "../../engine/effects/landing.js";
import { suffer } from "../../engine/effects/strike.js";
import type { Knack } from "../../engine/knack.js";
import { branch, type Hook, type Shot } from "../../engine/shot.js";
import type { Game } from "../../engine/state.js";
import { isBarrier, isOptic, isSolid, terrainAt } from "../../engine/terrain.js";
import {
  canLandOn,
  enemiesOn,
  enemyFinder,
  forHarmfulRays,
  forRays,
  isEnemy,
  lacks,
  splash,
  withDice,
} from "./hooks.js";

// Knacks that change where a ray goes.

const SEEKING_RANGE = 5;

const fork: Hook = (game, flight) => {
  const { level } = game;
  const { square, dx, dy } = flight;
  if (flight.bounces > 1 || !isSolid(terrainAt(level, square))) return;
  const isStraight = dx === 0 || dy === 0;
  const ways: [number, number][] = isStraight
    ? [
        [dx || 1, dy || 1],
        [dx || -1, dy || -1],
      ]
    : [
        [dx, dy],
        [dx, 0],
        [0, dy],
      ];
  const [first, second] = ways.filter(
    ([across, down]) => !isSolid(terrainAt(level, square + down * strideOf(level) + across)),
  );
  if (first !== undefined) [flight.dx, flight.dy] = first;
  if (second !== undefined) branch(flight, ...second);
};

function isInLine({ level, hero }: Game, from: Square, to: Square): boolean {
  const direction = directionTo(level, from, to);
  if (direction === undefined) return false;
  for (let square = step(level, from, direction); square !== to; square = step(level, square, direction)) {
    const terrain = terrainAt(level, square);
    if (isSolid(terrain) || isBarrier(terrain) || isOptic(terrain) || square === hero.square) return false;
  }
  return true;
}

function seek(shot: Shot): void {
  const nearestEnemy = enemyFinder(shot, SEEKING_RANGE);
  shot.atHit.push((game, flight, victim) => {
    if (!isEnemy(victim)) return;
    const next = nearestEnemy(
      game,
      flight.square,
      (who) => who !== victim && isInLine(game, flight.square, who.square) && !isAlive(game, victim),
    );
    const direction = next && directionTo(game.level, flight.square, next.square);
    if (direction === undefined || (direction.dx === flight.dx && direction.dy === flight.dy)) return;
    flight.dx = direction.dx;
    flight.dy = direction.dy;
    game.probe?.turned(flight.square);
  });
}

const recoil: Hook = (game, flight) => {
  const { hero, level } = game;
  const behind = step(level, hero.square, { dx: 0 - flight.dx, dy: 0 - flight.dy });
  const neighbours = enemiesOn(game, blockAround(level, hero.square));
  if (neighbours.length === 0) return;
  splash(game, flight, neighbours);
  if (canLandOn(game, behind)) relocate(game, hero, behind);
};

const reachPack: Hook = (game, flight) => {
  const { hero, rules } = game;
  const { discharge } = flight.shot;
  const exposure = discharge.shape === "ray" ? rayExposure(rules, hero, discharge.element) : null;
  if (flight.square !== hero.square || flight.passesShooter || exposure === null) return;
  game.probe?.struck(hero);
  suffer(game, hero, Object.assign(harmOf(d(0, 1)), { exposure }), causeOfFlight(flight));
};

export const PATH_KNACKS: readonly Knack[] = [
  {
    name: "fork",
    family: "rays",
    summary: "Your ray splits in two at its first wall.",
    example: { rows: ["....d.#", "......#", "..@...#", "......#", "....d.#"], actions: ["zap fire e"] },
    shapes: forRays((shot) => shot.atBounce.push(fork)),
  },
  {
    name: "glide",
    family: "rays",
    summary: "Hits and bounces cost your ray no range.",
    example: { rows: ["#########", ".........", "@.dd.d.dd", "........."], actions: ["zap fire e"] },
    shapes: forRays((shot) => Object.assign(shot, { bounceCost: 0, hitCost: 0 })),
  },
  {
    name: "seeker",
    family: "rays",
    summary: "After a kill, your ray turns toward the nearest enemy in line that you can see.",
    example: { rows: ["........", "@.d.....", "........", "..d.d..."], actions: ["zap fire e"] },
    shapes: forRays(seek),
  },
  {
    name: "backhand",
    family: "rays",
    summary:
      "A second ray, of two thirds the dice, leaves behind you. Off a wall there, it joins the first as a bank shot.",
    example: { rows: ["#d.@..o.+"], actions: ["zap fire e"] },
    shapes: forRays((shot) =>
      shot.atLaunch.push((_, flight) => {
        const back = branch(flight, 0 - flight.dx, 0 - flight.dy);
        back.roll = withDice(flight.roll, (2 * flight.roll.count) / 3);
        back.passesShooter = true;
      }),
    ),
  },
  {
    name: "ghost",
    family: "rays",
    summary: "Your own rays pass through you, flash and all, but can still reach your pack.",
    example: { rows: [".d@.d#"], actions: ["zap fire e"] },
    suits: lacks("mirror skin"),
    shapes: forRays((shot) => {
      shot.meetsShooter = "passes";
      shot.atStep.push(reachPack);
    }),
  },
  {
    name: "mirror skin",
    family: "rays",
    summary: "Your own rays bounce off you, harmlessly, so they rattle to and fro between you and a wall.",
    example: { rows: ["...@o#"], actions: ["zap fire e"] },
    suits: lacks("ghost"),
    shapes: forRays((shot) => Object.assign(shot, { meetsShooter: "turns" })),
  },
  {
    name: "recoil",
    family: "rays",
    summary: "With enemies beside you, zapping a ray hits them all for half damage, and steps you back a square.",
    example: { rows: ["....d.....", "...@o....+", "...d......"], actions: ["zap fire e"] },
    shapes: forHarmfulRays((shot) => shot.atLaunch.push(recoil)),
  },
];
