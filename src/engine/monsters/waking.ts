import { distance } from "../../core/grid.js";
import { isInEarshot, wake } from "../afflictions.js";
import type { Creature, Game } from "../state.js";

/** A dozing monster with a line to the hero wakes on one action in so many. There is time for one planned shot. */
export const NOTICING = { range: 7, oneIn: 2 } as const;
/** How near an awake monster must be to wake another. */
const ROUSING = { dozing: 3, sleeping: 1 } as const;

function notices(game: Game, monster: Creature): boolean {
  const gap = distance(game.level, monster.square, game.hero.square);
  if (monster.alertness !== "dozing" || gap > NOTICING.range) return false;
  return game.sight.reaches(monster.square) && game.dice.oneIn(NOTICING.oneIn);
}

function isRoused({ level, rules }: Game, monster: Creature, reach: number): boolean {
  if (!rules.wary) return false;
  for (const other of level.monsters) {
    if (other.alertness !== "awake" || other.hp === 0 || distance(level, other.square, monster.square) > reach)
      continue;
    if (!other.species.traits.inert && !other.species.traits.swims) return true;
  }
  return false;
}

export function doze(game: Game, monster: Creature): boolean {
  const { alertness } = monster;
  if (alertness === "awake") return false;
  if (notices(game, monster) || isRoused(game, monster, alertness === "dozing" ? ROUSING.dozing : ROUSING.sleeping))
    wake(game, monster);
  return true;
}

/** Those who doze near the hero wake at a shot, or at the clap of a teleport. */
export function hearHero(game: Game): void {
  if (!game.rules.wary) return;
  for (const monster of game.level.monsters)
    if (monster.alertness === "dozing" && isInEarshot(game, monster)) wake(game, monster);
}
