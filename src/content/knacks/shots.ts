import { type Heading, headingOf, step } from "../../core/direction.js";
import { isOnGrid } from "../../core/grid.js";
import { creatureAt, isAlive, loosenGrip } from "../../engine/creature.js";
import { isMissile } from "../../engine/discharge.js";
import { hitWithMissile } from "../../engine/effects/missile.js";
import { canBeThrownOnto, throwOnto } from "../../engine/hazards.js";
import type { Knack } from "../../engine/knack.js";
import { note, recall } from "../../engine/notes.js";
import { sendReeling } from "../../engine/reeling.js";
import type { Hook, Shot } from "../../engine/shot.js";
import type { Creature, Game } from "../../engine/state.js";
import { isWalkable, terrainAt } from "../../engine/terrain.js";
import { ACTION_COST } from "../../engine/turn.js";
import { dealsDamage, enemyFinder, isEnemy, splash } from "./hooks.js";

// Knacks for every shot that deals damage: rays, bolts and balls alike.

const ARC_RANGE = 3;
const KNOCKBACK = 2;
const ENCORE_KILLS = 2;

function forHarmfulShots(shapes: (shot: Shot) => unknown): (shot: Shot) => unknown {
  return (shot) => dealsDamage(shot) && shapes(shot);
}

/** A ray leaps from the first enemy that it hits, and a bolt or ball from where it ends. */
function arc(shot: Shot): void {
  const victims: Creature[] = [];
  const nearestEnemy = enemyFinder(shot, ARC_RANGE);
  const leap: Hook = (game, flight) => {
    const next = nearestEnemy(game, flight.square, (who) => !victims.includes(who));
    if (next === undefined) return;
    game.probe?.covered(next.square);
    game.onDetail?.({ type: "leap", square: next.square });
    if (isMissile(shot.discharge)) hitWithMissile(game, flight, next);
    else splash(game, flight, [next]);
  };
  shot.atHit.push((game, flight, victim) => {
    if (isEnemy(victim) && victims.push(victim) === 1 && !isMissile(shot.discharge)) leap(game, flight);
  });
  if (isMissile(shot.discharge)) shot.atEnd.push(leap);
}

/** It keeps its aim, so a zapper fires the same way from its new square. */
function knockBack(game: Game, who: Creature, heading: Heading): void {
  const { level } = game;
  const aimsAlongLine = who.threat === "wand" || who.threat === "breath";
  loosenGrip(game, who);
  for (let thrown = 0; thrown < KNOCKBACK; thrown++) {
    const square = step(level, who.square, heading);
    const terrain = terrainAt(level, square);
    if (!canBeThrownOnto(terrain) || creatureAt(game, square) !== null) {
      sendReeling(game, who);
      return;
    }
    if (thrown === 0) game.onEvent?.({ type: "thrown-back", who });
    throwOnto(game, who, square, game.hero);
    const mark = step(level, who.mark, heading);
    if (aimsAlongLine && who.mark !== 0) who.mark = isOnGrid(level, mark) ? mark : 0;
    if (!isWalkable(terrain)) return;
  }
}

/** They are thrown once the shot is over, the last to be hit first, so that a row makes room for itself. */
function shockwave(shot: Shot): void {
  const victims = new Map<Creature, Heading>();
  const throwAll: Hook = (game) => {
    for (const [who, heading] of [...victims].reverse()) if (isAlive(game, who)) knockBack(game, who, heading);
    victims.clear();
  };
  shot.atHit.push((game, { square, dx, dy }, victim) => {
    const from = victim.square === square ? game.hero.square : square;
    if (!isEnemy(victim) || victim.species.traits.unique || victim.species.traits.rooted || victims.has(victim)) return;
    victims.set(victim, isMissile(shot.discharge) ? headingOf(game.level, from, victim.square) : { dx, dy });
    if (victims.size === 1) shot.atEnd.push(throwAll);
  });
}

function riposte(shot: Shot): void {
  shot.atHarm.push(({ threat }, harm) => {
    if (threat !== null) harm.multiplier *= 2;
  });
  shot.atHit.push((game, _, victim) => {
    if (victim.threat !== null && victim.hp > 0) sendReeling(game, victim);
  });
}

/** Kills are counted when all is over, so that spores and other knacks' blasts count too. */
function watchForEncore(game: Game): void {
  const { hero, turn } = game;
  const { kills } = game.deeds;
  if (recall(hero, "encore") === turn) return;
  game.aftermath.push(() => {
    if (game.deeds.kills - kills < ENCORE_KILLS || game.outcome !== null) return;
    note(game, hero, "encore", turn);
    hero.energy += ACTION_COST;
    game.onEvent?.({ type: "hurried", who: hero });
  });
}

export const SHOT_KNACKS: readonly Knack[] = [
  {
    name: "arc",
    family: "shots",
    summary: "Each ray, bolt or ball leaps to one more enemy in sight within three squares, a ray at half strength.",
    example: { rows: ["......d.", "@...d..+", "........"], actions: ["zap fire e"] },
    shapes: forHarmfulShots(arc),
  },
  {
    name: "shockwave",
    family: "shots",
    summary:
      "Rays, bolts and balls throw survivors two squares, water or no. One that is slammed into something reels.",
    example: { rows: [".....PP", "@..o.PP", ".....PP"], actions: ["zap lightning e"] },
    shapes: forHarmfulShots(shockwave),
  },
  {
    name: "riposte",
    family: "shots",
    summary: "An enemy with an attack ready takes double damage where it stands, and reels even from a straight shot.",
    example: { rows: ["@...z..z.+"], actions: ["zap fire e"] },
    shapes: forHarmfulShots(riposte),
  },
  {
    name: "encore",
    family: "shots",
    summary: "Once a turn, if a shot or a broken wand kills two, you act again. Attacks that are ready still go off.",
    example: { rows: ["@..d.d..+"], actions: ["zap fire e"] },
    shapes(shot) {
      shot.atLaunch.push(watchForEncore);
      shot.atBreak.push(watchForEncore);
    },
  },
];
