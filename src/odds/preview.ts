import { DIRECTIONS, isStraight, step } from "../core/direction.js";
import { memo } from "../core/memo.js";
import { RandomStream } from "../core/random.js";
import { cloneCreature } from "../engine/creature.js";
import { assembleGame } from "../engine/game.js";
import { copyItem, type ItemKind } from "../engine/items/item.js";
import { createLevel } from "../engine/level.js";
import { copyDeeds, copySheet } from "../engine/sheet.js";
import type { Creature } from "../engine/state.js";
import { isSolid, Terrain, terrainAt } from "../engine/terrain.js";
import type { SeenCreature, SeenItem, View } from "../engine/view.js";
import { Oddsmaker, PATIENCE } from "./exact.js";
import type { Odds } from "./odds.js";

const NEVER_DRAWN = RandomStream.of("", "preview");
const NO_APPEARANCES: ReadonlyMap<ItemKind, string> = new Map();

/** Wands whose charges cannot be seen are taken to have one. */
const imaginePack = memo((pack: readonly SeenItem[]) =>
  pack.map((item) => {
    const imagined = copyItem(item);
    if (item.appearance !== null && item.kind.charges !== null) imagined.charges = 1;
    return imagined;
  }),
);

export function imagine(seen: SeenCreature): Creature {
  const creature = cloneCreature(seen);
  if (seen.inventory.length > 0) creature.inventory = imaginePack(seen.inventory);
  return creature;
}

/** Odds in the world as the hero knows it. It is built from the view alone, so it has nothing to give away. */
export function previewer(view: View, seen = view.monsters): Oddsmaker {
  const { seed, rules, role, turn, outcome } = view;
  const terrain = view.terrain.slice();
  const monsters = seen.map(imagine);
  const nextId = Math.max(0, ...monsters.map(({ id }) => id)) + 1;
  const level = createLevel(view, view.place, { terrain, memory: terrain, monsters, nextId });
  const sheet = copySheet(view.sheet);
  const hero = imagine(view.hero);
  const state = {
    seed,
    rules,
    heat: view.heat,
    role,
    sandbox: true,
    appearances: NO_APPEARANCES,
    hero,
    sheet,
    deeds: copyDeeds(view.deeds),
    level,
    turn,
    actions: 0,
    outcome,
  };
  const game = assembleGame(view.world, state, NEVER_DRAWN);
  game.isSteady = view.isSteady;
  game.isImagined = true;
  return new Oddsmaker(game, PATIENCE.shot);
}

/** The chance that a previewed path ends at squares that the hero has not seen, and may go on from there. */
export function chanceOfUnknown(view: View, odds: Odds): number {
  let chance = 0;
  for (const [square, covered] of odds.squares) if (terrainAt(view, square) === Terrain.Unknown) chance += covered;
  return Math.min(1, chance);
}

/** Whether a previewed bounce could go another way, because a square beside it has not been seen. */
export function hasUnsureBounce(view: View, odds: Odds): boolean {
  const isBeside = (square: number, test: (near: number) => boolean): boolean =>
    DIRECTIONS.some((way) => isStraight(way) && test(step(view, square, way)));
  const isOnPath = (square: number): boolean => odds.squares.has(square) && !isSolid(terrainAt(view, square));
  return [...odds.turns.keys()].some((turn) =>
    isBeside(turn, (side) => view.terrain[side] === Terrain.Unknown && isBeside(side, isOnPath)),
  );
}
