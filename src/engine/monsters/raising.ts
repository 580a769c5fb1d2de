import { distance, type Square, squaredDistance } from "../../core/grid.js";
import { removeMonster } from "../death.js";
import { freeNeighbours } from "../hazards.js";
import { note, recall } from "../notes.js";
import type { Creature, Game } from "../state.js";
import { callUp, canCallUp } from "./spawning.js";

const RAISING = { every: 3, count: 2, most: 6, mostMonsters: 60, range: 12 } as const;

const isThrall = ({ species, hp }: Creature): boolean => hp > 0 && species.moves.includes("crumble");

/** One that cannot come for the hero sends its thralls instead, so that hiding from it only wastes charges. */
function isInReach({ level, hero, sight }: Game, { species, square }: Creature): boolean {
  return species.traits.rooted ? distance(level, square, hero.square) <= RAISING.range : sight.reaches(square);
}

/** Thralls rise on the side nearest to the hero, where they screen their master. */
export function raiseThralls(game: Game, master: Creature): boolean {
  const { level, hero, turn } = game;
  const species = game.world.species.find(({ moves }) => moves.includes("crumble"));
  if (species === undefined || turn < recall(master, "raises at") || !isInReach(game, master)) return false;
  if (!canCallUp(game, RAISING.mostMonsters) || level.monsters.filter(isThrall).length >= RAISING.most) return false;
  const gap = (square: Square): number => squaredDistance(level, square, hero.square);
  const graves = freeNeighbours(game, master.square).sort((one, other) => gap(one) - gap(other));
  if (graves.length === 0) return false;
  note(game, master, "raises at", turn + RAISING.every);
  game.onEvent?.({ type: "raised-dead", who: master });
  for (const square of graves.slice(0, RAISING.count)) callUp(game, species, square);
  return true;
}

/** A wound makes two of it, each with the HP that was left. */
export function divide(game: Game, who: Creature): boolean {
  const [square] = who.hp < who.maxHp ? freeNeighbours(game, who.square) : [];
  if (square === undefined || !canCallUp(game, RAISING.mostMonsters)) return false;
  game.onEvent?.({ type: "divided", who });
  const twin = callUp(game, who.species, square);
  who.maxHp = twin.maxHp = twin.hp = who.hp;
  return true;
}

const CALLING = "calling";

export const isCalling = (who: Pick<Creature, "notes">): boolean => recall(who, CALLING) > 0;

/** It gives a turn's warning, and fights on meanwhile. The other comes back with the HP that this one has left. */
export function callTwin(game: Game, who: Creature): false {
  const isAlone = game.level.monsters.every(
    (other) => other === who || other.species !== who.species || other.hp === 0,
  );
  const [square] = isAlone && canCallUp(game, RAISING.mostMonsters) ? freeNeighbours(game, who.square) : [];
  const isDue = isCalling(who) && recall(who, CALLING) < game.turn;
  if (square === undefined || (isCalling(who) && !isDue)) return false;
  game.onEvent?.({ type: isDue ? "called-twin" : "calling", who });
  note(game, who, CALLING, isDue ? 0 : game.turn);
  if (isDue) Object.assign(callUp(game, who.species, square), { hp: who.hp, maxHp: who.maxHp });
  return false;
}

/** A thrall lasts only as long as somebody who can raise it. */
export function crumbleWithMaster(game: Game, thrall: Creature): boolean {
  if (game.level.monsters.some(({ species, hp }) => hp > 0 && species.moves.includes("raise the dead"))) return false;
  game.onEvent?.({ type: "fell-to-dust", who: thrall });
  removeMonster(game, thrall);
  return true;
}
