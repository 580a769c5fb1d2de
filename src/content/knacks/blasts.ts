import { type Square, strideOf, xOf, yOf } from "../../core/grid.js";
import { creatureAt, isAlive, loosenGrip } from "../../engine/creature.js";
import { isMissile } from "../../engine/discharge.js";
import { hitWithMissile } from "../../engine/effects/missile.js";
import { throwOnto } from "../../engine/hazards.js";
import { fullCharge } from "../../engine/items/belt.js";
import { type Item, isStick } from "../../engine/items/item.js";
import type { Knack } from "../../engine/knack.js";
import { dropIntent } from "../../engine/monsters/commitment.js";
import { sendReeling } from "../../engine/reeling.js";
import type { Shot } from "../../engine/shot.js";
import type { Creature, Game, State } from "../../engine/state.js";
import { isFlyable, isWalkable, Terrain, terrainAt } from "../../engine/terrain.js";
import { isLightWand } from "../../engine/weapon.js";
import { forSticks, giveCharges, hasRoomForCharge, isEnemy, lacks, nearestEnemy } from "./hooks.js";

// Knacks for bolts, balls and broken wands.

const ARC_RANGE = 4;
const KNOCKBACK = 2;
const HALF_FULL = 4;
const MOSTLY_FULL = 6;

function hasStick({ hero, sheet }: State): boolean {
  return (
    hero.inventory.some(({ kind, charges }) => isStick(kind) && charges > 0) ||
    sheet.spells.some(({ discharge }) => discharge && isMissile(discharge))
  );
}

/** Everyone that the shot has hit so far. */
function victimsOf(shot: Shot): readonly Creature[] {
  const victims: Creature[] = [];
  shot.atHit.push((_game, _flight, victim) => victims.push(victim));
  return victims;
}

function arc(shot: Shot): void {
  const victims = victimsOf(shot);
  shot.atEnd.push((game, flight) => {
    const next = nearestEnemy(game, flight.square, ARC_RANGE, (who) => !victims.includes(who));
    if (next === undefined) return;
    game.probe?.covered(next.square, flight.square);
    game.onDetail?.({ type: "step", square: next.square, dx: 1, dy: 1, range: 0 });
    hitWithMissile(game, flight, next);
  });
}

function knockBack(game: Game, who: Creature, from: Square): void {
  const { level } = game;
  const offset =
    Math.sign(yOf(level, who.square) - yOf(level, from)) * strideOf(level) +
    Math.sign(xOf(level, who.square) - xOf(level, from));
  dropIntent(game, who);
  loosenGrip(game, who);
  sendReeling(game, who);
  for (let thrown = 0; thrown < KNOCKBACK; thrown++) {
    const terrain = terrainAt(level, who.square + offset);
    if (!isFlyable(terrain) || terrain === Terrain.Pit || creatureAt(game, who.square + offset) !== null) return;
    throwOnto(game, who, who.square + offset, game.hero);
    if (!isWalkable(terrain)) return;
  }
}

function shockwave(shot: Shot): void {
  const victims = victimsOf(shot);
  shot.atEnd.push((game, { square }) => {
    for (const who of new Set(victims))
      if (isEnemy(who) && isAlive(game, who)) knockBack(game, who, who.square === square ? game.hero.square : square);
  });
}

function salvage(game: Game, { charges }: Item): void {
  let left = charges;
  for (const wand of game.hero.inventory.filter((item) => isLightWand(item.kind) && hasRoomForCharge(item))) {
    const share = Math.min(left, fullCharge(wand.kind) - wand.charges);
    if (share > 0) giveCharges(game, wand, share);
    left -= share;
  }
}

export const BLAST_KNACKS: readonly Knack[] = [
  {
    name: "arc",
    family: "sticks",
    summary: "Your bolts and balls jump on to one more enemy, within four squares.",
    example: { rows: [".......d", "@...d...", "........"], actions: ["zap lightning bolts 4,1"] },
    suits: hasStick,
    shapes: forSticks(arc),
  },
  {
    name: "skewer",
    family: "sticks",
    summary: "Your bolts and balls fly through every enemy in the way, and hit each one.",
    example: { rows: ["@.d..d.d."], actions: ["zap lightning bolts 7,0"] },
    suits: (state) => hasStick(state) && lacks("lob")(state),
    shapes: forSticks((shot) => Object.assign(shot, { flies: "through" })),
  },
  {
    name: "lob",
    family: "sticks",
    summary: "Your bolts and balls fly over everything, and whoever they land on reels.",
    example: { rows: ["...#...d.", "@.o#..o..", "...#....."], actions: ["zap ball lightning 7,1"] },
    suits: (state) => hasStick(state) && lacks("skewer")(state),
    shapes: forSticks((shot) => Object.assign(shot, { flies: "over" })),
  },
  {
    name: "shockwave",
    family: "sticks",
    summary: "Whoever survives your bolt or ball reels, and is thrown two squares, water or no.",
    example: { rows: [".........", "@...o.P..", "........."], actions: ["zap lightning bolts 4,1"] },
    suits: hasStick,
    shapes: forSticks(shockwave),
  },
  {
    name: "grenadier",
    family: "breaking",
    summary: "Throw a wand to burst it far off, with at least four charges. What it held goes to your other wands.",
    example: { rows: [".....d...", "@......d.", ".....d..."], actions: ["throw a 6,1"] },
    shapes(shot) {
      shot.canBeThrown = true;
      shot.atBreak = salvage;
      shot.leastBlastCharges = HALF_FULL;
    },
  },
  {
    name: "eye of the storm",
    family: "breaking",
    summary: "Your own blasts spare you, but not your pack. Even an empty wand breaks with six charges.",
    example: { rows: [".d.d.", "..@..", ".dd.."], actions: ["break a"] },
    shapes(shot) {
      shot.sparesShooter = true;
      shot.leastBlastCharges = MOSTLY_FULL;
    },
  },
];
