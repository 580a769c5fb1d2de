import type { Square } from "../core/grid.js";
import { assignCreature } from "./assign.js";
import type { Element } from "./discharge.js";
import type { Cause } from "./effects/harm.js";
import { type Item, protectionOf } from "./items/item.js";
import { NO_NOTES } from "./notes.js";
import { has, type Properties, Property } from "./property.js";
import type { Species } from "./species.js";
import type { Alertness, Creature, Game } from "./state.js";
import { NO_STATUSES, type Status, type Statuses, withMore } from "./status.js";

export const HERO_ID = 0;

export interface CreatureDetails {
  readonly hp: number;
  readonly maxHp?: number | undefined;
  readonly level?: number | undefined;
  readonly innate?: Properties | undefined;
  readonly fixedAc?: number | null | undefined;
  readonly statuses?: Statuses | undefined;
  /** Already lettered. */
  readonly inventory?: readonly Item[] | undefined;
  readonly alertness?: Alertness | undefined;
}

/** The one place that builds a creature, so that all have one shape. */
export function createCreature(id: number, species: Species, square: Square, details: CreatureDetails): Creature {
  const creature: Creature = {
    id,
    species,
    isHero: id === HERO_ID,
    square,
    hp: details.hp,
    maxHp: details.maxHp ?? details.hp,
    level: details.level ?? species.level,
    innate: species.properties | (details.innate ?? 0),
    fixedAc: details.fixedAc ?? null,
    properties: 0,
    ac: 0,
    statuses: details.statuses ?? NO_STATUSES,
    inventory: details.inventory ?? [],
    energy: 0,
    alertness: details.alertness ?? "awake",
    readyAt: 0,
    threat: null,
    mark: 0,
    threatAt: 0,
    notes: NO_NOTES,
  };
  refreshGear(creature);
  return creature;
}

const BLANK: CreatureDetails = { hp: 0, inventory: [] };

export function cloneCreature(from: Creature): Creature {
  return assignCreature(createCreature(from.id, from.species, from.square, BLANK), from);
}

export function refreshGear(creature: Creature): void {
  let properties = creature.innate;
  let ac = creature.species.ac;
  for (const item of creature.inventory) {
    if (!item.worn) continue;
    properties |= item.kind.gear?.properties ?? 0;
    ac -= protectionOf(item);
  }
  creature.properties = properties;
  creature.ac = creature.fixedAc ?? ac;
}

/** A living monster that has woken, and is no mere thing. */
export function isAstir({ hp, alertness, species }: Creature): boolean {
  return hp > 0 && alertness === "awake" && !species.traits.inert;
}

/** A demon prince who has woken comes down the stairs too, unless they lead to a town. */
export function wouldFollow({ hp, alertness, species: { traits } }: Readonly<Creature>): boolean {
  return traits.unique && traits.demon && !traits.final && hp > 0 && alertness === "awake";
}

export function creatureAt(game: Game, square: Square): Creature | null {
  const occupant = game.occupants[square];
  if (!occupant) return null;
  game.fate.decide(occupant);
  return game.occupants[square] ?? null;
}

/** Unlike its HP, this is right even where exact odds have left the creature's death open. */
export function isAlive(game: Game, creature: Creature): boolean {
  game.fate.decide(creature);
  return creature.hp > 0;
}

/** Demons and the nonliving, whom no death magic touches. */
export function isDeathless({ species: { traits } }: Pick<Creature, "species">): boolean {
  return traits.demon || traits.undead || traits.nonliving;
}

export function resists(creature: Pick<Creature, "properties" | "species">, element: Element): boolean {
  switch (element) {
    case "fire":
      return has(creature, Property.FireResistance);
    case "cold":
      return has(creature, Property.ColdResistance);
    case "shock":
      return has(creature, Property.ShockResistance);
    case "sleep":
      return has(creature, Property.SleepResistance);
    case "magic":
      return has(creature, Property.MagicResistance);
    case "physical":
      return false;
    case "death":
      return has(creature, Property.MagicResistance) || has(creature, Property.Toughness) || isDeathless(creature);
  }
}

export function relocate(game: Game, creature: Creature, square: Square): void {
  game.probe?.changing(creature);
  game.probe?.moved(creature, square);
  game.occupants[creature.square] = null;
  game.occupants[square] = creature;
  creature.square = square;
}

/** Frees the hero, if this is the monster that holds on. */
export function loosenGrip(game: Game, monster: Creature): void {
  if (game.sheet.heldBy === monster.id) game.sheet.heldBy = 0;
}

export function setInventory(game: Game, creature: Creature, inventory: readonly Item[]): void {
  game.probe?.changing(creature);
  creature.inventory = inventory;
}

export function addStatus(game: Game, creature: Creature, status: Status, turns: number): void {
  game.probe?.changing(creature);
  if (turns > 0) game.probe?.afflicted(creature, status, turns);
  creature.statuses = withMore(creature.statuses, status, turns);
}

export function setStatus(game: Game, creature: Creature, status: Status, turns: number): void {
  addStatus(game, creature, status, turns - creature.statuses[status]);
}

/** Takes HP, down to 0 at most. The death, if there is one, is for the caller to carry out. */
export function loseHp(game: Game, victim: Creature, damage: number, cause: Cause): void {
  const amount = Math.min(damage, victim.hp);
  if (amount <= 0) return;
  game.probe?.changing(victim);
  game.probe?.hurt(victim, amount);
  victim.hp -= amount;
  game.onDetail?.({ type: "hurt", who: victim, amount });
  if (cause.path === "none" || cause.by !== game.hero || victim.isHero) return;
  game.deeds.rayDamage += amount;
  if (cause.path === "banked") game.deeds.bankedDamage += amount;
}

export function heal(game: Game, creature: Creature, amount: number): void {
  game.probe?.changing(creature);
  creature.hp = Math.min(creature.maxHp, creature.hp + amount);
}
