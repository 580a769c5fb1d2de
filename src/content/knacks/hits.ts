import { distance, strideOf } from "../../core/grid.js";
import { isAlive } from "../../engine/creature.js";
import type { Knack } from "../../engine/knack.js";
import { sendReeling } from "../../engine/reeling.js";
import type { HitHook, Hook, Shot } from "../../engine/shot.js";
import type { Creature } from "../../engine/state.js";
import {
  blastAt,
  enemiesOn,
  forHarmfulRays,
  giveCharges,
  hasRoomForCharge,
  isEnemy,
  splash,
  withDice,
} from "./hooks.js";

// Knacks that change what a ray does to those it meets.

const RICOCHET_DICE = 2;
const RATTLE_RANGE = 2;
const FUSE_RANGE = 9;

const burstAtEnd: Hook = (game, flight) => {
  const victims = blastAt(game, flight).filter((who) => !who.isHero || !flight.shot.sparesShooter);
  splash(game, flight, victims);
};

const burstOnKill: HitHook = (game, flight, victim) => {
  if (isEnemy(victim) && !isAlive(game, victim)) splash(game, flight, blastAt(game, flight).filter(isEnemy));
};

function widen(shot: Shot): void {
  const grazed = new Set<Creature>();
  shot.atStep.push((game, flight) => {
    const { square, dx, dy, bounces } = flight;
    const stride = strideOf(game.level);
    if (bounces === 0) return;
    const sides =
      dx === 0 || dy === 0
        ? [square + dx * stride + dy, square - dx * stride - dy]
        : [square - dx, square - dy * stride];
    const victims = enemiesOn(game, sides).filter((who) => !grazed.has(who));
    for (const who of victims) {
      grazed.add(who);
      game.probe?.covered(who.square);
    }
    splash(game, flight, victims);
  });
}

function refundDoubleBank(shot: Shot): void {
  const victims = new Set<Creature>();
  shot.atHit.push((game, { bounces }, victim) => {
    if (bounces === 0 || !isEnemy(victim) || victims.has(victim) || victims.add(victim).size !== 2) return;
    const wand = game.hero.inventory.find((item) => item.kind.discharge === shot.discharge && hasRoomForCharge(item));
    if (wand !== undefined) giveCharges(game, wand);
  });
}

const rattle: Hook = (game, { square }) => {
  for (const who of game.level.monsters)
    if (isEnemy(who) && distance(game.level, square, who.square) <= RATTLE_RANGE && isAlive(game, who))
      sendReeling(game, who);
};

export const HIT_KNACKS: readonly Knack[] = [
  {
    name: "ricochet",
    family: "rays",
    summary: "Your ray gains two dice with each bounce.",
    example: { rows: ["#########", ".........", ".@.....D.", "........D"], actions: ["zap fire ne"] },
    shapes: forHarmfulRays((shot) =>
      shot.atBounce.push((_, flight) => {
        flight.roll = withDice(flight.roll, flight.roll.count + RICOCHET_DICE);
      }),
    ),
  },
  {
    name: "fuse",
    family: "rays",
    summary: `Your ray's range is always ${FUSE_RANGE}, and it ends in a 3x3 burst of half damage.`,
    example: { rows: ["........d..", "@..........", "..........d"], actions: ["zap fire e"] },
    shapes: forHarmfulRays((shot) => {
      shot.shortestRange = shot.longestRange = FUSE_RANGE;
      shot.atEnd.push(burstAtEnd);
    }),
  },
  {
    name: "shrapnel",
    family: "rays",
    summary: "Whatever your ray kills bursts on the enemies round it, for half damage.",
    example: { rows: [".....d..", "@...d..+", "...d...."], actions: ["zap fire e"] },
    shapes: forHarmfulRays((shot) => shot.atHit.push(burstOnKill)),
  },
  {
    name: "broadside",
    family: "rays",
    summary: "Once it has bounced, your ray grazes enemies on both sides for half damage.",
    example: { rows: ["....d.#", "@.....#", "...d..#"], actions: ["zap fire e"] },
    shapes: forHarmfulRays(widen),
  },
  {
    name: "rebate",
    family: "rays",
    summary: "A ray that hits two enemies after it has bounced gives its charge back. Splashes do not count.",
    example: { rows: ["#######", ".......", ".@...d.", "......d"], actions: ["zap fire ne"] },
    shapes: forHarmfulRays(refundDoubleBank),
  },
  {
    name: "rattle",
    family: "rays",
    summary: "Each bounce shakes the wall: enemies within two squares of it reel, hit or not.",
    example: { rows: ["#########", ".......o.", "...o.....", "....o....", ".@......."], actions: ["zap fire ne"] },
    shapes: forHarmfulRays((shot) => shot.atBounce.push(rattle)),
  },
  {
    name: "blindside",
    family: "rays",
    summary:
      "Once it has bounced, your ray cannot miss an enemy or be saved against. One that resists its damage takes half.",
    example: { rows: ["########", "........", ".@...a..", "......a."], actions: ["zap fire ne"] },
    shapes: forHarmfulRays((shot) => Object.assign(shot, { isSureOnceBanked: true })),
  },
];
