import type { Refusal } from "../action.js";
import { cure } from "../afflictions.js";
import { heal, setStatus, wouldFollow } from "../creature.js";
import { forgetDare } from "../dare.js";
import { enterLevel } from "../game.js";
import { heatOf } from "../heat.js";
import { identify, revealBlessing } from "../items/identity.js";
import { offerKnacks } from "../knack.js";
import { addMonster } from "../level.js";
import { postsAwayFromHero } from "../monsters/eluding.js";
import { has, Property } from "../property.js";
import type { Creature, Game } from "../state.js";
import type { View } from "../view.js";
import { lookUnderfoot } from "./moving.js";

const ABUSES_PER_POINT = 6;
const LEAST_CONSTITUTION = 3;

function grow(game: Game): void {
  const { hero, sheet } = game;
  if (sheet.constitutionAbuse >= ABUSES_PER_POINT && sheet.constitution > LEAST_CONSTITUTION) {
    sheet.constitution--;
    sheet.constitutionAbuse = 0;
    game.onEvent?.({ type: "lost-constitution", who: hero });
  } else sheet.constitutionAbuse >>= 1;
  hero.level++;
  sheet.strength = Math.max(sheet.strength, game.role?.strength ?? 0);
  if (sheet.maxMana > 0) sheet.maxMana++;
  sheet.mana = sheet.maxMana;
}

function isPursuer({ hp, alertness, species: { traits, attacks } }: Readonly<Creature>): boolean {
  return hp > 0 && alertness === "awake" && attacks.length > 0 && !traits.swims && !traits.rooted;
}

/** Whether the stairs would give no rest, as far as the hero can tell. */
export function isHunted({ monsters, visible, hero }: View): boolean {
  return monsters.some((who) => isPursuer(who) && (visible[who.square] === 1 || hero.statuses.blind > 0));
}

function bringDown(game: Game, { species, hp, maxHp, level, innate, fixedAc, inventory }: Creature): void {
  const [square] = postsAwayFromHero(game);
  if (square === undefined) return;
  const details = { hp, maxHp, level, innate, fixedAc, inventory, alertness: "awake" } as const;
  const who = addMonster(game.level, species, square, details);
  game.occupants[square] = who;
  game.onEvent?.({ type: "followed", who });
}

/** Toughening, healing, clear eyes, and time to look the pack over. */
function rest(game: Game, isRested: boolean): void {
  const { hero } = game;
  if (isRested) {
    hero.maxHp += game.sheet.constitution;
    heal(game, hero, Math.ceil(hero.maxHp * heatOf(game).stairHealing));
  } else game.onEvent?.({ type: "hunted", who: hero });
  cure(game, hero, "blind");
  for (const item of hero.inventory) {
    identify(game, item.kind);
    revealBlessing(game, hero, item);
  }
}

export function descend(game: Game): Refusal | null {
  const { hero, level } = game;
  const exit = level.exits.find(({ square }) => square === hero.square);
  if (exit === undefined) return "no stairs";
  if (game.sheet.heldBy !== 0 && !has(hero, Property.FreeAction)) return "stuck";
  game.sheet.heldBy = 0;
  const { maxHp } = hero;
  const isDeeper = exit.to.depth > level.place.depth;
  const isRested = !level.monsters.some((who) => isPursuer(who) && game.sight.reaches(who.square));
  if (isDeeper) grow(game);
  if (level.sites.length === 0) rest(game, isRested);
  else for (const item of hero.inventory) revealBlessing(game, hero, item);
  const arrival = game.world.buildLevel(game, exit.to);
  hero.square = arrival.start;
  setStatus(game, hero, "trapped", 0);
  enterLevel(game, arrival.level);
  forgetDare(game);
  game.onEvent?.({ type: "arrived", place: exit.to, hpGained: hero.maxHp - maxHp });
  if (game.rules.warnings && arrival.level.sites.length === 0)
    for (const prince of level.monsters.filter(wouldFollow)) bringDown(game, prince);
  lookUnderfoot(game);
  if (isDeeper) for (const knack of game.sheet.knacks) knack.atStairs?.(game);
  if (isDeeper && game.rules.knacks) offerKnacks(game, "knacks");
  return null;
}
