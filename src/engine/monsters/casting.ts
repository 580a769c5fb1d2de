import { d, type Roll } from "../../core/dice.js";
import { afflict, disturbHero, wake } from "../afflictions.js";
import { heal, resists } from "../creature.js";
import { kill } from "../death.js";
import type { Ray } from "../discharge.js";
import { torsoPiece } from "../effects/armour.js";
import { causeOf, damageOf, harmOf, rollHarm } from "../effects/harm.js";
import { psiBolt, psiBoltHarm } from "../effects/psi-bolt.js";
import { suffer } from "../effects/strike.js";
import { freeNeighbours } from "../hazards.js";
import { changed, type Item } from "../items/item.js";
import { crumble, replaceItem } from "../items/pack.js";
import { has, Property } from "../property.js";
import type { Creature, Game } from "../state.js";
import { commit } from "./commitment.js";
import { callUp, canCallUp } from "./spawning.js";
import {
  fallToUseful,
  fumbleChance,
  isDeathProof,
  type MageSpell,
  rollSpell,
  spellChances,
  turnsBetweenSpells,
} from "./spell-choice.js";

const STOPPED_BY_MAGIC_RESISTANCE: readonly MageSpell[] = ["stun", "drain strength", "destroy armour"];
const LEAST_STRENGTH = 3;
const DRAINING_TOUCH = d(8, 6, 50);

function cursable(hero: Creature): Item[] {
  return hero.inventory.filter((item) => item.blessing >= 0 && !item.bagged);
}

function wornArmour(hero: Creature): Item | undefined {
  return torsoPiece(hero) ?? hero.inventory.find((item) => item.worn && item.kind.itemClass === "armor");
}

function isPointless(game: Game, caster: Creature, spell: MageSpell): boolean {
  const { hero, level } = game;
  switch (spell) {
    case "heal self":
      return caster.hp === caster.maxHp;
    case "haste self":
      return caster.statuses.fast > 0;
    case "turn invisible":
      return caster.statuses.invisible > 0 || (game.rules.warnings && !game.sandbox && caster.species.traits.unique);
    case "destroy armour":
      return wornArmour(hero) === undefined;
    case "curse items":
      return cursable(hero).length === 0;
    case "wake the level":
      return level.monsters.every((monster) => monster.alertness === "awake");
    case "summon":
      return !canCallUp(game) || freeNeighbours(game, hero.square).length === 0;
    default:
      return false;
  }
}

function summon(game: Game, caster: Creature): void {
  const strongest = 2 + caster.level / 10;
  const choices = game.world.species.filter(
    ({ level, traits, hp }) =>
      level <= strongest && level >= strongest / 3 && hp === null && !traits.swims && !traits.inert,
  );
  for (const square of game.dice.shuffled(freeNeighbours(game, game.hero.square)).slice(0, game.dice.between(1, 2))) {
    const who = callUp(game, game.dice.pick(choices), square);
    game.onEvent?.({ type: "summoned", who });
  }
}

function curseItems(game: Game): void {
  const { hero, dice } = game;
  for (const item of dice
    .shuffled(cursable(hero))
    .slice(0, has(hero, Property.MagicResistance) ? 1 : dice.between(1, 3))) {
    replaceItem(game, hero, item, changed(item, { blessing: item.blessing > 0 ? 0 : -1, blessingKnown: true }));
    game.onEvent?.({ type: "cursed", who: hero, kind: item.kind });
  }
}

/** The chance that the touch of death kills a hero who has no defence against it. */
export function deathTouchChance(level: number): number {
  return Math.max(0, level - 13) / Math.max(1, level);
}

function touchWithDeath(game: Game, caster: Creature): void {
  const { hero } = game;
  const cause = causeOf(caster, "touch of death");
  game.probe?.struck(hero);
  if (!game.rules.deathTouchDrains) {
    kill(game, hero, cause);
    return;
  }
  // A drain of all the hero's maximum HP comes with twice that damage, so it needs no case of its own.
  const harm = harmOf(DRAINING_TOUCH);
  const rolled = rollHarm(game.dice, harm);
  suffer(game, hero, harm, cause, rolled);
  if (hero.hp === 0) return;
  game.probe?.changing(hero);
  hero.maxHp = Math.max(hero.hp, hero.maxHp - (damageOf(harm, rolled, false) >> 1));
  game.onEvent?.({ type: "drained", who: hero });
}

export function frostRoll({ level }: Pick<Creature, "level">, { roll }: Ray): Roll {
  return d((level >> 1) + roll.count, roll.sides);
}

/** Asmodeus's cold, cast at an adjacent hero. It has no hit roll. */
export function castFrost(game: Game, caster: Creature, ray: Ray): void {
  const { hero } = game;
  const { name, element } = ray;
  if (game.fate.happens(fumbleChance(game.rules, caster.level))) {
    game.onEvent?.({ type: "fumbled", who: caster });
    return;
  }
  game.onEvent?.({ type: "cast-frost", who: caster });
  const harm = harmOf(frostRoll(caster, ray));
  if (has(hero, Property.HalfSpellDamage)) harm.divisor = 2;
  if (resists(hero, element)) game.onEvent?.({ type: "resisted", who: hero });
  else suffer(game, hero, harm, causeOf(caster, name));
  disturbHero(game);
}

/** A spell's effect, with no choice, warning or fumble. */
export function castMageSpell(game: Game, caster: Creature, spell: MageSpell): void {
  const { hero, dice, sheet } = game;
  if (spell === "psi bolt") {
    psiBolt(game, caster);
    return;
  }
  game.onEvent?.({ type: "mage-spell", who: caster, spell });
  const armour = wornArmour(hero);
  if (STOPPED_BY_MAGIC_RESISTANCE.includes(spell) && has(hero, Property.MagicResistance)) {
    game.onEvent?.({ type: "warded", who: hero });
  } else if (spell === "heal self") heal(game, caster, dice.sum(3, 6));
  else if (spell === "haste self") afflict(game, caster, "fast", dice.between(20, 40));
  else if (spell === "turn invisible") afflict(game, caster, "invisible", dice.between(20, 40));
  else if (spell === "stun") afflict(game, hero, "stunned", dice.sum(2, 4));
  else if (spell === "destroy armour" && armour !== undefined) crumble(game, hero, armour);
  else if (spell === "curse items") curseItems(game);
  else if (spell === "wake the level") for (const monster of game.level.monsters) wake(game, monster);
  else if (spell === "summon") summon(game, caster);
  else if (spell === "drain strength") {
    sheet.strength = Math.max(LEAST_STRENGTH, sheet.strength - dice.between(1, 2));
    game.onEvent?.({ type: "weakened", who: hero });
  } else if (spell === "touch of death") {
    if (!isDeathProof(hero) && game.fate.happens(deathTouchChance(caster.level))) touchWithDeath(game, caster);
    else game.onEvent?.({ type: "warded", who: hero });
  }
}

export function chooseSpell(game: Game, caster: Creature): MageSpell {
  if (game.rules.spellsFallDown)
    return fallToUseful(game.dice, caster.level, isDeathProof(game.hero), (spell) => isPointless(game, caster, spell));
  for (;;) {
    const spell = rollSpell(game.dice, game.rules, caster.level, isDeathProof(game.hero));
    if (spell !== null && !isPointless(game, caster, spell)) return spell;
  }
}

/** The chance of each result of `chooseSpell`. */
export function chancesToChoose(game: Game, caster: Creature): Map<MageSpell, number> {
  return spellChances(game.rules, caster.level, isDeathProof(game.hero), (spell) => isPointless(game, caster, spell));
}

/** Casts a spell that has been chosen, and rests. */
export function deliverSpell(game: Game, caster: Creature, spell: MageSpell): void {
  game.probe?.changing(caster);
  caster.readyAt = game.turn + turnsBetweenSpells(caster.level);
  const { hp } = game.hero;
  if (game.fate.happens(fumbleChance(game.rules, caster.level))) game.onEvent?.({ type: "fumbled", who: caster });
  else {
    castMageSpell(game, caster, spell);
    disturbHero(game);
  }
  // In a melee, a psi bolt's own message says neither whose it was nor that it was what hurt most.
  const damage = hp - game.hero.hp;
  if (damage > 0 && game.hero.hp > 0) game.onEvent?.({ type: "psi-toll", who: caster, damage });
}

/** Whether a spell could take half of the hero's HP, or more. */
export function isGrave({ rules, hero }: Pick<Game, "rules" | "hero">, caster: Creature, spell: MageSpell): boolean {
  if (spell !== "psi bolt") return spell === "touch of death" && !isDeathProof(hero);
  const harm = psiBoltHarm(rules, caster, hero);
  return 2 * damageOf(harm, harm.count * harm.sides, false) >= hero.hp;
}

/** A caster's spell attack on the hero next to it. Where there are warnings, a grave spell is gathered first. */
export function castAtHero(game: Game, caster: Creature): void {
  if (caster.threat !== null) return;
  const spell = chooseSpell(game, caster);
  if (game.rules.warnings && isGrave(game, caster, spell)) commit(game, caster, spell, 0);
  else deliverSpell(game, caster, spell);
}
