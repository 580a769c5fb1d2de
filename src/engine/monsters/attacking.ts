import { d } from "../../core/dice.js";
import { afflict, cure, disturbHero } from "../afflictions.js";
import { monsterBlowLands, rollAc } from "../blows.js";
import { resists } from "../creature.js";
import { injure, kill } from "../death.js";
import { endEffect } from "../effects/aim.js";
import { blowExposure } from "../effects/exposure.js";
import { causeOf, harmOf } from "../effects/harm.js";
import { suffer } from "../effects/strike.js";
import { has, Property } from "../property.js";
import type { Attack } from "../species.js";
import type { Creature, Game } from "../state.js";
import { isHelpless } from "../status.js";
import { isWater, terrainAt } from "../terrain.js";
import { castAtHero, castFrost } from "./casting.js";

const SLIMING_TURNS = 10;
/** How often a landed wrap grips, and how many actions the hero then gets before one can drown. */
const GRIP = { oneIn: 10, grace: 0 };
const MERCIFUL_GRIP = { oneIn: 4, grace: 3 };

type Blow = Extract<Attack, { type: "blow" }>;

function wrap(game: Game, eel: Creature): void {
  const { hero, sheet } = game;
  const { oneIn, grace } = game.rules.mercies ? MERCIFUL_GRIP : GRIP;
  if (!isWater(terrainAt(game.level, eel.square)) || has(hero, Property.FreeAction)) return;
  if (sheet.heldBy === 0 && game.dice.oneIn(oneIn)) {
    sheet.heldBy = eel.id;
    eel.threatAt = game.actions;
    game.onEvent?.({ type: "gripped", who: eel });
  } else if (sheet.heldBy === eel.id && game.actions >= eel.threatAt + grace) {
    kill(game, hero, causeOf(eel, "drowning"), "drowned");
  }
}

function land(game: Game, monster: Creature, { roll, effect, verb, sparesPack }: Blow): void {
  const { hero, dice } = game;
  const rolled = dice.roll(roll);
  // It is a mercy that slime always wakes the hero, who could otherwise sleep through all its warnings.
  if (effect === "slime" && game.rules.mercies) cure(game, hero, "asleep");
  disturbHero(game);
  if (effect === "wrap") wrap(game, monster);
  else if (effect === "blind") afflict(game, hero, "blind", rolled);
  else if ((effect === "fire" || effect === "cold" || effect === "shock") && resists(hero, effect)) {
    game.onEvent?.({ type: "shrugged", who: hero });
  } else {
    const damage = rolled > 0 ? Math.max(1, rolled + Math.min(0, rollAc(dice, hero))) : 0;
    injure(game, hero, damage, causeOf(monster, verb));
  }
  if (hero.hp > 0 && !sparesPack && (effect === "fire" || effect === "cold" || effect === "shock")) {
    // The blow's own damage is dealt already. Some rules still need to know how hard it was.
    const harm = {
      ...harmOf(d(0, 1, rolled)),
      multiplier: 0,
      exposure: blowExposure(game.rules, monster.level, effect),
    };
    suffer(game, hero, harm, causeOf(monster, verb));
    endEffect(game);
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
  let blows = 0;
  for (const attack of monster.species.attacks) {
    if (attack.type === "blow" && attack.spell !== undefined && game.rules.blowsAreCast)
      castFrost(game, monster, attack.spell);
    else if (attack.type === "blow") {
      const landed = monsterBlowLands(dice, monster, hero, blows++);
      game.onEvent?.({ type: "blow", who: monster, target: hero, verb: attack.verb, landed });
      if (landed) land(game, monster, attack);
    } else if (attack.type === "spell" && game.turn >= monster.readyAt) castAtHero(game, monster);
    else if (attack.type === "gaze" && hero.statuses.blind === 0) {
      game.onEvent?.({ type: "gazed", who: monster });
      afflict(game, hero, "blind", dice.roll(attack.roll));
    }
    if (hero.hp === 0 || monster.hp === 0) return;
  }
}
