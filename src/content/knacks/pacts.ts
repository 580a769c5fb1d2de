import { d } from "../../core/dice.js";
import { blockAround, type Square, strideOf } from "../../core/grid.js";
import { latest } from "../../core/memo.js";
import { heal, isAlive, relocate } from "../../engine/creature.js";
import { causeOf, harmOf } from "../../engine/effects/harm.js";
import { flanksOf } from "../../engine/effects/optics.js";
import { suffer, turnsAside } from "../../engine/effects/strike.js";
import { isFree } from "../../engine/hazards.js";
import type { Knack } from "../../engine/knack.js";
import { callUp } from "../../engine/monsters/spawning.js";
import { note, recall } from "../../engine/notes.js";
import { sendReeling } from "../../engine/reeling.js";
import { branch, type HitHook, type Hook, type Shot } from "../../engine/shot.js";
import { isEmber, type Species } from "../../engine/species.js";
import type { Creature, Game } from "../../engine/state.js";
import { isOptic, isSolid, isWalkable, type Terrain, terrainAt } from "../../engine/terrain.js";
import { blastAt, canLandOn, enemiesOn, forHarmfulRays, forRays, isEnemy, splash, withDice } from "./hooks.js";

// Strong knacks with a price. Each changes where the hero wants to stand, or whom to shoot first.

const SCATTER_RANGE_COST = 3;
const LONGSHOT_DICE_COST = 3;
const THUNDER_RANGE = 2;
const BLOOD = { cost: 3, perKill: 4 } as const;

const scatter: Hook = (_, flight) => {
  for (const each of flight.all) each.spent += SCATTER_RANGE_COST;
  for (const { dx, dy } of flanksOf(flight)) branch(flight, dx, dy).passesShooter = true;
};

function skirmish(shot: Shot): void {
  const { count } = shot.roll;
  const hasMoved = recall(shot.shooter, "fired from") !== shot.shooter.square;
  shot.roll = withDice(shot.roll, hasMoved ? 1.5 * count : count / 2);
  shot.atLaunch.push((game) => game.probe === null && note(game, game.hero, "fired from", game.hero.square));
}

/** Kills are counted when all is over, so that spores and other knacks' blasts count too. The odds give HP lost alone. */
const bleed: Hook = (game) => {
  const { hero, deeds } = game;
  const { kills } = deeds;
  suffer(game, hero, harmOf(d(0, 1, BLOOD.cost)), causeOf(hero, "blood pact"));
  game.aftermath.push(() => {
    const hp = Math.min(hero.maxHp - hero.hp, BLOOD.perKill * (deeds.kills - kills));
    if (hero.hp === 0 || hp === 0) return;
    heal(game, hero, hp);
    game.onEvent?.({ type: "fed", hp });
  });
};

const emberAmong = latest((species: readonly Species[]) => species.find(isEmber));

/** No figure of the odds depends on embers. */
function kindle(game: Game): void {
  const ember = game.probe === null ? emberAmong(game.world.species) : undefined;
  if (ember === undefined) return;
  const enemies = game.level.monsters.filter((who) => isEnemy(who) && who.hp > 0);
  game.aftermath.push(() => {
    for (const { hp, square } of enemies) if (hp === 0 && isFree(game, square)) callUp(game, ember, square);
  });
}

const detonate: HitHook = (game, flight, victim) => {
  // Bursting on a veil would keep the ray from the wall that it must come back from.
  if (!isEnemy(victim) || turnsAside(victim, flight.bounces > 0)) return;
  flight.isOver = true;
  const victims = blastAt(game, flight).filter((who) => !who.isHero);
  splash(game, flight, victims, 2 / 3);
};

const isGap = (terrain: Terrain): boolean => !isWalkable(terrain) && !isSolid(terrain) && !isOptic(terrain);

/** Kills past water, lava or bars do not count, since there might be no way back. */
function thunderstep(shot: Shot): void {
  const slain: Creature[] = [];
  let hasCrossedGap = false;
  const watch = ({ level }: Game, square: Square): void => {
    hasCrossedGap ||= isGap(terrainAt(level, square));
  };
  shot.atStep.push((game, { square }) => watch(game, square));
  // A ray that glances off a wall skips the square in front of it.
  shot.atBounce.push((game, { square, dx, dy }) => {
    if (dx !== 0 && dy !== 0) for (const side of [dx, dy * strideOf(game.level)]) watch(game, square + side);
  });
  const land: Hook = (game, flight) => {
    const last = slain.splice(0).findLast(({ square }) => canLandOn(game, square));
    if (last === undefined) return;
    relocate(game, game.hero, last.square);
    splash(game, flight, enemiesOn(game, blockAround(game.level, last.square)));
    for (const who of enemiesOn(game, blockAround(game.level, last.square, THUNDER_RANGE))) sendReeling(game, who);
  };
  shot.atHit.push((game, _, victim) => {
    if (isEnemy(victim) && !hasCrossedGap && !isAlive(game, victim) && slain.push(victim) === 1) shot.atEnd.push(land);
  });
}

export const PACTS: readonly Knack[] = [
  {
    name: "scattergun",
    family: "pacts",
    summary: `Your ray leaves as three, in a fan, and the outer two spare you. But all have ${SCATTER_RANGE_COST} less range.`,
    example: { rows: ["....d...", "........", "..@..d..", "...d....", "........"], actions: ["zap fire e"] },
    shapes: forRays((shot) => shot.atLaunch.push(scatter)),
  },
  {
    name: "longshot",
    family: "pacts",
    summary: `Your ray gains a die for each square that it crosses. But it starts with ${LONGSHOT_DICE_COST} fewer, and its rebound is fierce.`,
    example: { rows: ["@D.....D..."], actions: ["zap fire e"] },
    shapes: forHarmfulRays((shot) => {
      shot.roll = withDice(shot.roll, shot.roll.count - LONGSHOT_DICE_COST);
      shot.atStep.push((_, flight) => {
        flight.roll = withDice(flight.roll, flight.roll.count + 1);
      });
    }),
  },
  {
    name: "skirmish",
    family: "pacts",
    summary:
      "Your ray has half as many dice again. But from the square where you last fired one, it has half its usual dice.",
    example: { rows: ["@...D..+"], actions: ["zap fire e"] },
    shapes: forHarmfulRays(skirmish),
    atStairs: (game) => note(game, game.hero, "fired from", 0),
  },
  {
    name: "warhead",
    family: "pacts",
    summary:
      "After its first hit on an enemy, your ray bursts over 3x3 for two thirds damage, and spares you. But it ends there.",
    example: { rows: ["....d....", "@..d...d.", "...o....."], actions: ["zap fire e"] },
    shapes: forHarmfulRays((shot) => shot.atHit.push(detonate)),
  },
  {
    name: "blood",
    family: "pacts",
    summary: `Each enemy that dies of your ray heals you ${BLOOD.perKill} HP. But each ray costs you ${BLOOD.cost} HP first.`,
    example: { rows: ["@.d.d.d..+"], actions: ["zap fire e"] },
    shapes: forHarmfulRays((shot) => shot.atLaunch.push(bleed)),
  },
  {
    name: "pyre",
    family: "pacts",
    summary:
      "Each enemy that you shoot dead leaves an ember E, which bursts over 3x3 once another comes beside it. But it burns you too.",
    example: { rows: ["......o.", "@..d.d.+", "....o..."], actions: ["zap fire e"] },
    shapes(shot) {
      shot.atLaunch.push(kindle);
      shot.atBreak.push(kindle);
    },
  },
  {
    name: "thunderstep",
    family: "pacts",
    summary:
      "Where your ray last kills over dry ground, those next to it take half damage, and all within two reel. But you are flung there.",
    example: { rows: ["......o.", "@..d.d.+", "....o..."], actions: ["zap fire e"] },
    shapes: forHarmfulRays(thunderstep),
  },
];
