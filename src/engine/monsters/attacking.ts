import { afflict, cure } from "../afflictions.js";
import { resists } from "../creature.js";
import { injure, kill } from "../death.js";
import { causeOf } from "../effects/harm.js";
import { has, Property } from "../property.js";
import type { Attack } from "../species.js";
import type { Creature, Game } from "../state.js";
import { isHelpless } from "../status.js";
import { isWater, terrainAt } from "../terrain.js";
import { castAtHero } from "./casting.js";

const SLIMING_TURNS = 10;
/** How many actions the hero gets between being gripped and the first chance of drowning. */
const ACTIONS_BEFORE_DROWNING = 3;

type Blow = Extract<Attack, { type: "blow" }>;

/** Negative AC counts as a random value from −1 down to it. */
function effectiveAc(game: Game): number {
  const { ac } = game.hero;
  return ac < 0 ? -game.dice.between(1, -ac) : ac;
}

/** What a monster's d20 must come in under, against this AC. */
export function blowRating(monster: Pick<Creature, "level" | "statuses">, ac: number, isHeroHelpless: boolean): number {
  const hindrances = Number(monster.statuses.blind > 0) + Number(monster.statuses.trapped > 0);
  return 10 + ac + monster.level + (isHeroHelpless ? 4 : 0) - 2 * hindrances;
}

function wrap(game: Game, eel: Creature): void {
  const { hero, sheet } = game;
  if (!isWater(terrainAt(game.level, eel.square)) || has(hero, Property.FreeAction)) return;
  if (sheet.heldBy === 0 && game.dice.oneIn(4)) {
    sheet.heldBy = eel.id;
    eel.threatAt = game.actions;
    game.onEvent?.({ type: "gripped", who: eel });
  } else if (sheet.heldBy === eel.id && game.actions >= eel.threatAt + ACTIONS_BEFORE_DROWNING) {
    kill(game, hero, causeOf(eel, "drowning"), "drowned");
  }
}

function land(game: Game, monster: Creature, { roll, effect, verb }: Blow): void {
  const { hero, dice } = game;
  const rolled = dice.roll(roll);
  // Slime always wakes the hero, who could otherwise sleep through all its warnings.
  if (hero.statuses.asleep > 0 && (effect === "slime" || dice.oneIn(2))) cure(game, hero, "asleep");
  if (effect === "wrap") wrap(game, monster);
  else if (effect === "blind") afflict(game, hero, "blind", rolled);
  else if ((effect === "fire" || effect === "cold" || effect === "shock") && resists(hero, effect)) {
    game.onEvent?.({ type: "shrugged", who: hero });
  } else {
    const damage = rolled > 0 ? Math.max(1, rolled + Math.min(0, effectiveAc(game))) : 0;
    injure(game, hero, damage, causeOf(monster, verb));
  }
  if (hero.hp === 0) return;
  if (effect === "fire") cure(game, hero, "sliming");
  if (effect === "paralyse" && !isHelpless(hero.statuses) && dice.oneIn(3))
    afflict(game, hero, "paralysed", dice.between(2, 3));
  if (effect === "slime" && hero.statuses.sliming === 0) afflict(game, hero, "sliming", SLIMING_TURNS);
}

/** All of a monster's attacks on the hero next to it. */
export function attackHero(game: Game, monster: Creature): void {
  const { hero, dice } = game;
  let sides = 20;
  for (const attack of monster.species.attacks) {
    if (attack.type === "blow") {
      const landed = blowRating(monster, effectiveAc(game), isHelpless(hero.statuses)) > dice.sum(1, sides++);
      game.onEvent?.({ type: "blow", who: monster, target: hero, verb: attack.verb, landed });
      if (landed) land(game, monster, attack);
    } else if (attack.type === "spell" && game.turn >= monster.readyAt) castAtHero(game, monster);
    else if (attack.type === "gaze" && hero.statuses.blind === 0) {
      game.onEvent?.({ type: "gazed", who: monster });
      afflict(game, hero, "blind", dice.roll(attack.roll));
    }
    if (hero.hp === 0) return;
  }
}
