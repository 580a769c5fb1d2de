import type { Refusal } from "../action.js";
import { heal, setStatus } from "../creature.js";
import { enterLevel } from "../game.js";
import { offerKnacks } from "../knack.js";
import { has, Property } from "../property.js";
import type { Game } from "../state.js";
import { lookUnderfoot } from "./moving.js";

/** The share of maximum HP that the stairs give back. Nothing comes back by waiting. */
const DESCENT_HEALING = 1 / 3;
const ABUSES_PER_POINT = 6;
const LEAST_CONSTITUTION = 3;

function grow(game: Game): number {
  const { hero, sheet } = game;
  if (sheet.constitutionAbuse >= ABUSES_PER_POINT && sheet.constitution > LEAST_CONSTITUTION) {
    sheet.constitution--;
    sheet.constitutionAbuse = 0;
    game.onEvent?.({ type: "lost-constitution", who: hero });
  } else sheet.constitutionAbuse >>= 1;
  hero.level++;
  hero.maxHp += sheet.constitution;
  sheet.strength = Math.max(sheet.strength, game.role?.strength ?? 0);
  if (sheet.maxMana > 0) sheet.maxMana++;
  sheet.mana = sheet.maxMana;
  heal(game, hero, Math.ceil(hero.maxHp * DESCENT_HEALING));
  return sheet.constitution;
}

export function descend(game: Game): Refusal | null {
  const { hero, level } = game;
  const exit = level.exits.find(({ square }) => square === hero.square);
  if (exit === undefined) return "no stairs";
  if (game.sheet.heldBy !== 0 && !has(hero, Property.FreeAction)) return "stuck";
  game.sheet.heldBy = 0;
  const hpGained = exit.to.depth > level.place.depth ? grow(game) : 0;
  const arrival = game.world.buildLevel(game.seed, game.rules, exit.to);
  hero.square = arrival.start;
  setStatus(game, hero, "trapped", 0);
  enterLevel(game, arrival.level);
  game.onEvent?.({ type: "arrived", place: exit.to, hpGained });
  lookUnderfoot(game);
  if (hpGained > 0 && game.rules.knacks) offerKnacks(game);
  return null;
}
