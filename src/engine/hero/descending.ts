import type { Refusal } from "../action.js";
import { cure } from "../afflictions.js";
import { heal, setStatus } from "../creature.js";
import { enterLevel } from "../game.js";
import { heatOf } from "../heat.js";
import { identify, revealBlessing } from "../items/identity.js";
import { offerKnacks } from "../knack.js";
import { has, Property } from "../property.js";
import type { Creature, Game } from "../state.js";
import { lookUnderfoot } from "./moving.js";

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
  return sheet.constitution;
}

/** The stairs give no rest to a hero who can see these monsters. */
export function isHunted({ monsters }: { readonly monsters: readonly Readonly<Creature>[] }): boolean {
  return monsters.some(
    ({ hp, alertness, species: { traits } }) => hp > 0 && alertness === "awake" && !traits.inert && !traits.swims,
  );
}

/** Healing, clear eyes, and time to look the pack over. */
function rest(game: Game): void {
  const { hero, level } = game;
  if (isHunted({ monsters: level.monsters.filter(({ square }) => game.sight.reaches(square)) }))
    game.onEvent?.({ type: "hunted", who: hero });
  else heal(game, hero, Math.ceil(hero.maxHp * heatOf(game).stairHealing));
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
  const hpGained = exit.to.depth > level.place.depth ? grow(game) : 0;
  if (level.sites.length === 0) rest(game);
  else for (const item of hero.inventory) revealBlessing(game, hero, item);
  const arrival = game.world.buildLevel(game, exit.to);
  hero.square = arrival.start;
  setStatus(game, hero, "trapped", 0);
  enterLevel(game, arrival.level);
  game.onEvent?.({ type: "arrived", place: exit.to, hpGained });
  lookUnderfoot(game);
  if (hpGained > 0 && game.rules.knacks) offerKnacks(game);
  return null;
}
