import { heal } from "./creature.js";
import { injure, kill } from "./death.js";
import { endEffect } from "./effects/aim.js";
import { meltIce } from "./effects/ground.js";
import { causeOf } from "./effects/harm.js";
import { CRACKING_TURNS } from "./hazards.js";
import { isHoldingAim } from "./monsters/commitment.js";
import { slipAway } from "./monsters/eluding.js";
import { haulIn } from "./monsters/hauling.js";
import { unleash } from "./monsters/intent.js";
import { monsterAction } from "./monsters/moves.js";
import { reclaim } from "./monsters/screening.js";
import { raiseWard } from "./monsters/wards.js";
import { NO_NOTES } from "./notes.js";
import type { Creature, Game } from "./state.js";
import { isHelpless, NO_STATUSES, oneTurnLater, type Status } from "./status.js";
import { isIce, Terrain, terrainAt } from "./terrain.js";

/** The energy that one action costs, and so the speed of one action a turn. */
export const ACTION_COST = 12;

export function speedOf(creature: Pick<Creature, "species" | "statuses">): number {
  const { speed } = creature.species;
  return creature.statuses.fast > 0 ? speed + (speed >> 1) : speed;
}

function runDownStatuses(game: Game, who: Creature): void {
  const before = who.statuses;
  if (before === NO_STATUSES) return;
  who.statuses = oneTurnLater(before);
  if (before.sliming === 1) kill(game, who, causeOf(null, "sliming"));
  else if (before.sinking === 1) kill(game, who, causeOf(null, "lava"));
  if (who.hp === 0 || game.onEvent === null) return;
  if (who.isHero && before.sliming > 0) game.onEvent({ type: "sliming", turnsLeft: who.statuses.sliming });
  let status: Status;
  for (status in before) if (before[status] === 1) game.onEvent({ type: "status-ended", who, status });
}

function runDownTimers(game: Game): void {
  const { level, turn, hero } = game;
  if (level.steam.some((cloud) => cloud.turn <= turn)) {
    level.steam = level.steam.filter((cloud) => cloud.turn > turn);
    game.sight.invalidate();
  }
  for (const { square, turn: due } of level.thaws) {
    if (game.rules.mercies && square === hero.square && due > turn && due - turn <= CRACKING_TURNS)
      game.onEvent?.({ type: "ice-cracking", who: hero });
    if (due <= turn && isIce(terrainAt(level, square)) && hero.hp > 0) meltIce(game, square, null);
  }
}

function feedTrifid(game: Game): void {
  const { hero, level } = game;
  if (terrainAt(level, hero.square) !== Terrain.Trifid) return;
  game.onEvent?.({ type: "trifid-grip", who: hero });
  injure(game, hero, ++game.sheet.trifidRounds * ((level.place.depth >> 1) + 1), causeOf(null, "trifid"));
}

function takeTurn(game: Game, monster: Creature): void {
  if (monster.hp === 0 || monster.species.moves.length === 0) return;
  if (monster.species.traits.final) raiseWard(game, monster);
  monster.energy += speedOf(monster);
  while (monster.energy >= ACTION_COST && monster.hp > 0 && game.outcome === null) {
    monster.energy -= ACTION_COST;
    game.sight.update(game.hero);
    monsterAction(game, monster);
  }
  if (monster.hp === 0) return;
  if (monster.species.traits.regenerates) heal(game, monster, 1);
  runDownStatuses(game, monster);
}

/** It comes before anyone moves, however fast, and takes the monster's whole turn, so it is all that comes. */
function unleashIntent(game: Game, monster: Creature): void {
  if (monster.hp === 0 || game.outcome !== null) return;
  game.sight.update(game.hero);
  unleash(game, monster);
  if (monster.threat === null) monster.energy -= speedOf(monster);
}

/** Held spells go first. A charge or a warp could otherwise bring a shaman the escort that its odds did not count. */
function unleashIntents(game: Game): void {
  const { monsters } = game.level;
  for (const who of monsters) if (who.threat !== null && !isHoldingAim(who)) unleashIntent(game, who);
  for (const who of monsters) if (isHoldingAim(who)) unleashIntent(game, who);
}

/** What follows at once from a wound or a death, so that a hero who acts twice in a turn does not get ahead of it. */
function react(game: Game): void {
  for (const who of game.level.monsters) {
    if (who.hp === 0 || game.outcome !== null) continue;
    if (who.species.traits.final) raiseWard(game, who);
    else if (who.species.traits.elusive && game.rules.warnings) slipAway(game, who);
    else if (who.notes !== NO_NOTES) reclaim(game, who);
  }
}

function passTurn(game: Game): void {
  const { hero } = game;
  game.turn++;
  for (const monster of game.level.monsters) if (game.outcome === null) takeTurn(game, monster);
  if (game.outcome === null) feedTrifid(game);
  if (game.outcome === null) runDownTimers(game);
  // A pit or a thaw may have killed something that bursts.
  if (game.outcome === null && game.fuses.length > 0) endEffect(game);
  hero.energy = isHelpless(hero.statuses) ? 0 : hero.energy + speedOf(hero);
  if (game.outcome === null) runDownStatuses(game, hero);
}

/** Charges the hero for an action, and runs the world until the hero can act again or the game is over. */
export function spendAction(game: Game): void {
  const { hero } = game;
  game.actions++;
  hero.energy -= ACTION_COST;
  unleashIntents(game);
  react(game);
  while ((hero.energy < 0 || isHelpless(hero.statuses)) && game.outcome === null) {
    passTurn(game);
    if (isHelpless(hero.statuses)) unleashIntents(game);
  }
  for (const who of game.level.monsters) if (who.notes !== NO_NOTES && game.outcome === null) haulIn(game, who);
}
