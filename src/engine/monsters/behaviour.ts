import { distance } from "../../core/grid.js";
import { wake } from "../afflictions.js";
import { scares } from "../elbereth.js";
import { isInLine } from "../sight.js";
import type { Creature, Game } from "../state.js";
import { isHelpless } from "../status.js";
import { isWater, terrainAt } from "../terrain.js";
import { attackHero } from "./attacking.js";
import { useBelongings } from "./belongings.js";
import { shoot } from "./shooting.js";
import { approach, flee, wander } from "./stepping.js";

const NOTICING_RANGE = 8;

function doze(game: Game, monster: Creature): void {
  if (monster.alertness !== "dozing" || !isInLine(game, monster.square)) return;
  if (distance(game.level, monster.square, game.hero.square) <= NOTICING_RANGE && game.dice.oneIn(3))
    wake(game, monster);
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
  const isAdjacent = distance(level, monster.square, hero.square) === 1;
  const isBlind = statuses.blind > 0;
  // The gathered touch of death fades once the hero has got away.
  if (!isAdjacent && monster.threat === "touch of death") monster.threat = null;
  if (monster.species.traits.swims && !isWater(terrainAt(level, monster.square))) flounder(game, monster);
  else if (isAdjacent && scares(game, monster)) flee(game, monster);
  else if (useBelongings(game, monster)) return;
  else if (statuses.scared > 0) flee(game, monster);
  else if ((statuses.confused > 0 || statuses.stunned > 0 || (isBlind && !isAdjacent)) && !dice.oneIn(3))
    wander(game, monster);
  else if (!isBlind && shoot(game, monster)) return;
  else if (isAdjacent) attackHero(game, monster);
  else approach(game, monster);
}
