import { distance } from "../../core/grid.js";
import { wake } from "../afflictions.js";
import { scares } from "../elbereth.js";
import type { Creature, Game } from "../state.js";
import { isHelpless } from "../status.js";
import { isWater, terrainAt } from "../terrain.js";
import { ACTION_COST } from "../turn.js";
import { attackHero } from "./attacking.js";
import { useBelongings } from "./belongings.js";
import { shoot } from "./shooting.js";
import { approach, flee, wander } from "./stepping.js";

/** A dozing monster with a line to the hero wakes on one action in so many. There is time to line up a first shot. */
export const NOTICING = { near: { range: 2, oneIn: 3 }, far: { range: 7, oneIn: 14 } } as const;

function doze(game: Game, monster: Creature): void {
  if (monster.alertness !== "dozing") return;
  const gap = distance(game.level, monster.square, game.hero.square);
  const { range, oneIn } = gap <= NOTICING.near.range ? NOTICING.near : NOTICING.far;
  if (gap <= range && game.sight.reaches(monster.square) && game.dice.oneIn(oneIn)) wake(game, monster);
}

/** An eel out of water only tries to get back, and dries out a point at a time, never to death. */
function flounder(game: Game, eel: Creature): void {
  if (eel.hp > 1) eel.hp--;
  wander(game, eel);
}

/** One action of one monster. */
export function monsterAction(game: Game, monster: Creature): void {
  const { level, hero, dice } = game;
  const { statuses } = monster;
  if (isHelpless(statuses)) return;
  if (monster.alertness !== "awake") {
    doze(game, monster);
    return;
  }
  if (statuses.stunned > 0) {
    // The rest of a fast monster's turn goes with it, and is told once.
    monster.energy %= ACTION_COST;
    game.onEvent?.({ type: "staggered", who: monster });
    return;
  }
  const isAdjacent = distance(level, monster.square, hero.square) === 1;
  const isBlind = statuses.blind > 0;
  // The gathered touch of death fades once the hero has got away.
  if (!isAdjacent && monster.threat === "touch of death") monster.threat = null;
  if (monster.species.traits.swims && !isWater(terrainAt(level, monster.square))) flounder(game, monster);
  else if (isAdjacent && scares(game, monster)) flee(game, monster);
  else if (useBelongings(game, monster)) return;
  else if (statuses.scared > 0) flee(game, monster);
  else if ((statuses.confused > 0 || (isBlind && !isAdjacent)) && !dice.oneIn(3)) wander(game, monster);
  else if (!isBlind && shoot(game, monster)) return;
  else if (isAdjacent) attackHero(game, monster);
  else approach(game, monster);
}
