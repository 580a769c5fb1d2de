import { DIRECTIONS, type Direction, step } from "../../core/direction.js";
import { distance, type Square } from "../../core/grid.js";
import { ranked } from "../../core/ranked.js";
import { creatureAt, isAstir, refreshGear } from "../creature.js";
import { removeMonster } from "../death.js";
import { isFree } from "../hazards.js";
import { note, recall } from "../notes.js";
import { has, Property } from "../property.js";
import type { Creature, Game } from "../state.js";
import { isHelpless } from "../status.js";
import { blocksMissiles, terrainAt } from "../terrain.js";
import { STANDING_RANGE } from "./aiming.js";
import { callUp, canCallUp } from "./spawning.js";
import { isLastOfBand } from "./stepping.js";

// Heralds and glaziers shield their band from the rear. What they lend lasts only while they keep their heads.

const SIGHT_RANGE = 7;
const VEILS_AT_A_TIME = 2;
const MIRRORS = { most: 3, every: 2, hp: 4 } as const;
/** The id of whoever lent a veil or a mirror. */
const LENDER = "lent by";

/** They work only in sight of the hero, so that there is always somebody to shoot. */
function isWatching({ level, hero, sight }: Game, { square }: Creature): boolean {
  const gap = distance(level, square, hero.square);
  return gap > 1 && gap <= SIGHT_RANGE && sight.reaches(square);
}

export function hangBack(game: Game, who: Creature): boolean {
  const isNear = distance(game.level, who.square, game.hero.square) <= STANDING_RANGE;
  return isNear && isWatching(game, who) && !isLastOfBand(game, who);
}

function canBeVeiled(who: Creature, herald: Creature): boolean {
  const { species } = who;
  const isWarded = has(who, Property.Veil | Property.Reflection) || species.traits.unique;
  return isAstir(who) && !isWarded && species !== herald.species && species.burst === null;
}

/** Those nearest to the hero come first. */
export function lendVeils(game: Game, herald: Creature): boolean {
  const { level, hero } = game;
  const band = isWatching(game, herald) ? level.monsters.filter((who) => canBeVeiled(who, herald)) : [];
  if (band.length === 0) return false;
  game.onEvent?.({ type: "lent-veils", who: herald });
  for (const who of ranked(band, ({ square }) => distance(level, square, hero.square)).slice(0, VEILS_AT_A_TIME)) {
    note(game, who, LENDER, herald.id);
    who.innate |= Property.Veil;
    refreshGear(who);
  }
  return true;
}

/** Where a mirror would screen the enemies on one of the hero's lines, and how many they are. */
function screenOn(game: Game, direction: Direction): { readonly square: Square; readonly enemies: number } {
  const { level, hero } = game;
  const line: Square[] = [];
  let square = step(level, hero.square, direction);
  while (line.length < SIGHT_RANGE && !blocksMissiles(terrainAt(level, square))) {
    line.push(square);
    square = step(level, square, direction);
  }
  const met = line.flatMap((each) => creatureAt(game, each) ?? []);
  const [first] = met;
  const place = first === undefined || has(first, Property.Reflection) ? 0 : line.indexOf(first.square) - 1;
  const post = line[place] ?? 0;
  return { square: post, enemies: place > 0 && isFree(game, post) ? met.filter(isAstir).length : 0 };
}

/** It screens the line on which a straight shot would hit most. Its oldest mirror goes when it has too many. */
export function standMirror(game: Game, glazier: Creature): boolean {
  if (game.turn < glazier.readyAt || !isWatching(game, glazier) || !canCallUp(game)) return false;
  const lines = DIRECTIONS.map((direction) => screenOn(game, direction));
  const best = ranked(lines, ({ enemies }) => enemies).at(-1);
  const species = game.world.species.find(({ name }) => name === "mirror");
  if (species === undefined || best === undefined || best.enemies === 0) return false;
  const standing = game.level.monsters.filter((who) => who.hp > 0 && recall(who, LENDER) === glazier.id);
  for (const oldest of standing.slice(0, 1 - MIRRORS.most)) removeMonster(game, oldest);
  game.onEvent?.({ type: "stood-mirror", who: glazier });
  glazier.readyAt = game.turn + MIRRORS.every;
  const mirror = callUp(game, species, best.square);
  mirror.maxHp = mirror.hp = MIRRORS.hp;
  note(game, mirror, LENDER, glazier.id);
  return true;
}

/** Ends a lent veil or mirror once its lender is dead, reeling or helpless. */
export function reclaim(game: Game, who: Creature): void {
  const id = recall(who, LENDER);
  if (id === 0) return;
  const lender = game.level.monsters.find((other) => other.id === id && other.hp > 0);
  if (lender !== undefined && lender.statuses.stunned === 0 && !isHelpless(lender.statuses)) return;
  game.onEvent?.({ type: who.species.traits.inert ? "fell-to-dust" : "unveiled", who });
  note(game, who, LENDER, 0);
  who.innate &= ~Property.Veil;
  refreshGear(who);
  if (who.species.traits.inert) removeMonster(game, who);
}
