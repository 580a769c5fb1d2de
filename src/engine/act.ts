import { contains, distance, squareAt } from "../core/grid.js";
import type { Action, BareAction, HeroAction, MonsterAction, Refusal } from "./action.js";
import { creatureAt } from "./creature.js";
import { pursueDare } from "./dare.js";
import { endEffect } from "./effects/aim.js";
import { descend } from "./hero/descending.js";
import { engrave } from "./hero/engraving.js";
import { closeDoor, move, swivelAhead } from "./hero/moving.js";
import { drop, pickUp, setBagged, takeOff, wear } from "./hero/possessions.js";
import { buy, craft, sell } from "./hero/trade.js";
import { apply, castSpell, quaff, read, throwPotion } from "./hero/using.js";
import { slipsIntoBag } from "./items/belt.js";
import { itemInReach } from "./items/pack.js";
import { choose } from "./items/scrolls.js";
import { breakWand, readyStick, zap } from "./items/wands.js";
import { pickKnack } from "./knack.js";
import { castMageSpell, deliverSpell } from "./monsters/casting.js";
import { unleash } from "./monsters/intent.js";
import { breathe, hurl } from "./monsters/shooting.js";
import { hearHero } from "./monsters/waking.js";
import type { Creature, Game } from "./state.js";
import { spendAction } from "./turn.js";

function useItem(game: Game, action: Extract<HeroAction, { letter: string }>): Refusal | null {
  const item = itemInReach(game.hero, action.letter);
  if (typeof item === "string") return item;
  switch (action.verb) {
    case "ready":
      return readyStick(game, item);
    case "apply":
      return apply(game, item);
    case "drop":
      return drop(game, item);
    case "wear":
      return wear(game, item);
    case "remove":
      return takeOff(game, item);
    case "quaff":
      return quaff(game, item);
    case "throw":
      return throwPotion(game, item, action.aim);
    case "read":
      return read(game, item, action.choice);
    case "sell":
      return sell(game, item);
    case "transform":
      return craft(game, [action.letter]);
  }
}

function heroDoes(game: Game, action: HeroAction): Refusal | null {
  switch (action.verb) {
    case "wait":
      return null;
    case "move":
      return move(game, action.direction);
    case "close":
      return closeDoor(game, action.direction);
    case "descend":
      return descend(game);
    case "pickup":
      return pickUp(game, action.number);
    case "cast":
      return castSpell(game, action.spell, action.aim);
    case "engrave":
      return engrave(game, action.wand, action.text);
    case "choose": {
      const { pending } = game.sheet;
      return pending?.type === "knack" ? pickKnack(game, pending.offers, action.choice) : choose(game, action.choice);
    }
    case "buy":
      return buy(game, action.number);
    case "stash":
    case "unstash":
      return setBagged(game, action.letters, action.verb === "stash");
    case "forge":
      return craft(game, action.letters);
    default:
      return useItem(game, action);
  }
}

function monsterDoes(game: Game, monster: Creature, action: MonsterAction): Refusal | null {
  if (action.verb === "unleash") return unleash(game, monster);
  if (action.verb !== "mage spell") return (action.verb === "breathe" ? breathe : hurl)(game, monster, action.aim);
  if (monster.species.spell === undefined) return "cannot do that";
  if (distance(game.level, monster.square, game.hero.square) > 1) return "not next to the hero";
  if (action.spell === null) deliverSpell(game, monster, game.fate.picksSpell(game, monster));
  else castMageSpell(game, monster, action.spell);
  return null;
}

function checkPending(game: Game, actor: Creature, action: BareAction): Refusal | null {
  const { pending } = game.sheet;
  if (pending === null) return null;
  if (pending.type !== "aim") return action.verb === "choose" ? null : "choose first";
  return actor.isHero && action.verb === "zap" && action.wand === pending.letter ? null : "aim first";
}

/** Who an action is for. */
export function actorOf(game: Game, { actor }: Action): Creature | Refusal {
  if (actor === undefined) return game.hero;
  if (!game.sandbox) return "maps only";
  if (!contains(game.level, actor.x, actor.y)) return "off the map";
  return creatureAt(game, squareAt(game.level, actor.x, actor.y)) ?? "nobody there";
}

/** Who an action is for, if they are free to take it now. */
export function freeActorOf(game: Game, action: Action): Creature | Refusal {
  if (game.outcome !== null) return "game over";
  const actor = actorOf(game, action);
  return typeof actor === "string" ? actor : (checkPending(game, actor, action) ?? actor);
}

/** The action alone: nobody else gets a turn, and no timer runs down. */
export function perform(game: Game, action: Action): Refusal | null {
  const actor = freeActorOf(game, action);
  if (typeof actor === "string") return actor;
  const refusal = carryOut(game, actor, action);
  // A spore may die outside any effect, as by a blow.
  if (game.fuses.length > 0) endEffect(game);
  return refusal;
}

function carryOut(game: Game, actor: Creature, action: Action): Refusal | null {
  switch (action.verb) {
    case "zap":
      return zap(game, actor, action.wand, action.aim);
    case "break":
      return breakWand(game, actor, action.wand);
    case "mage spell":
    case "breathe":
    case "hurl":
    case "unleash":
      return actor.isHero ? "not for the hero" : monsterDoes(game, actor, action);
    default:
      return actor.isHero ? heroDoes(game, action) : "not for monsters";
  }
}

/** Drops the dead from the level's list, and lets the hero look around. Only now is a victory safe from a rebound. */
export function settle(game: Game): void {
  const { level } = game;
  if (game.outcome?.type === "won")
    for (const who of level.monsters) if (who.species.traits.final) game.onEvent?.({ type: "won", who });
  if (level.monsters.some((monster) => monster.hp === 0))
    level.monsters = level.monsters.filter((monster) => monster.hp > 0);
  game.sight.lookAround(game.hero);
}

/**
 * Plays one action, and then everything up to the hero's next. No time passes for an action given to a monster, for
 * one that leaves a question pending, for swivelling a vane, for bagging wands off the belt, or on the stairs, so the
 * hero always has the first move on a level.
 */
export function act(game: Game, action: Action): Refusal | null {
  const isHeros = actorOf(game, action) === game.hero;
  const isFree =
    action.verb === "descend" ||
    game.sheet.pending?.type === "knack" ||
    (action.verb === "move" && swivelAhead(game, action.direction) !== undefined) ||
    (action.verb === "stash" && slipsIntoBag(game, action.letters));
  const { hero, slain } = game;
  const hpBefore = hero.hp;
  const refusal = perform(game, action);
  if (refusal !== null) return refusal;
  if (isHeros && game.sheet.pending === null && !isFree) {
    const { hp } = hero;
    const kills = slain.splice(0);
    game.sight.update(hero);
    if ("aim" in action) hearHero(game);
    spendAction(game);
    pursueDare(game, { action, kills, laterKills: slain, wasHurt: hp < hpBefore || hero.hp < hp });
  }
  slain.length = 0;
  settle(game);
  return null;
}
