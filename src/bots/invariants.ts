import { allSquares, distance, isOnGrid, labelOf } from "../core/grid.js";
import { cloneCreature, creatureAt, refreshGear } from "../engine/creature.js";
import { placesFor } from "../engine/hero/possessions.js";
import { hasPlaceFor } from "../engine/items/belt.js";
import { type Item, isStackable, MOST_BURNS } from "../engine/items/item.js";
import { itemAt, LETTERS } from "../engine/items/pack.js";
import { heroCanEnter } from "../engine/passage.js";
import type { Creature, Game } from "../engine/state.js";
import { isHelpless, STATUSES } from "../engine/status.js";
import { isWalkable, TERRAINS, Terrain, terrainAt } from "../engine/terrain.js";

/** Notes `problem` unless `holds`. */
type Demand = (holds: boolean, problem: string) => void;

const isCount = (value: number): boolean => Number.isInteger(value) && value >= 0;

function checkItem(item: Item, demand: Demand): void {
  demand(isCount(item.count) && item.count > 0, "an item's count is not a whole number above 0");
  demand(item.count === 1 || isStackable(item.kind), "an item that cannot stack is stacked");
  demand(isCount(item.charges) && isCount(item.recharges), "an item's charges are not a whole number");
  demand(isCount(item.reflections), "an item's reflections are not a whole number");
  demand(isCount(item.burns) && item.burns <= MOST_BURNS, "an item is burnt too often");
  demand(!item.worn || (item.kind.gear !== null && !item.bagged), "an item is worn that cannot be");
}

function checkPack(creature: Creature, demand: Demand): void {
  const { inventory } = creature;
  const worn = inventory.filter((item) => item.worn);
  for (const item of inventory) {
    checkItem(item, demand);
    demand(item.letter.length === 1 && LETTERS.includes(item.letter), "a carried item has no letter");
    demand(itemAt(creature, item.letter) === item, "two items share a letter");
  }
  for (const item of worn) {
    const rivals = worn.filter((other) => other.kind.gear?.slot === item.kind.gear?.slot);
    demand(rivals.length <= placesFor(item), "too many items are worn in one place");
  }
  const derived = cloneCreature(creature);
  refreshGear(derived);
  demand(derived.ac === creature.ac && derived.properties === creature.properties, "AC or properties are out of date");
}

function checkCreature(game: Game, creature: Creature, demand: Demand): void {
  const { level } = game;
  demand(isCount(creature.hp) && creature.hp <= creature.maxHp, "HP is not a whole number from 0 to its maximum");
  demand(isOnGrid(level, creature.square), "it is off the map");
  for (const status of STATUSES) demand(isCount(creature.statuses[status]), "a status has a bad count of turns");
  if (creature.isHero && creature.hp === 0) return;
  demand(creature.hp > 0, "it is dead but still listed");
  demand(creatureAt(game, creature.square) === creature, "it is not the occupant of its square");
  // A map may put a creature anywhere.
  demand(game.sandbox || heroCanEnter(terrainAt(level, creature.square)), "it is inside something solid");
  checkPack(creature, demand);
  checkIntent(game, creature, demand);
}

function checkIntent({ rules, level }: Game, { isHero, threat, mark, statuses }: Creature, demand: Demand): void {
  demand(threat === null || (rules.warnings && !isHero), "it has committed to an attack where nobody does");
  demand(threat === null || !isHelpless(statuses), "it is helpless, but still committed to an attack");
  demand(mark === 0 || (threat !== null && isOnGrid(level, mark)), "its mark is off the map, or for no attack");
}

function checkBuild(game: Game, demand: Demand): void {
  const { hero, sheet, rules, sandbox } = game;
  const knacks = [...sheet.knacks, ...(sheet.pending?.type === "knack" ? sheet.pending.offers : [])];
  demand(new Set(knacks).size === knacks.length, "a knack is held or offered twice");
  demand(knacks.length === 0 || rules.knacks || sandbox, "there are knacks under a ruleset that has none");
  // A save from before the belt may hold more, but no game that a bot starts does.
  for (const item of hero.inventory) {
    const inventory = hero.inventory.filter((other) => other !== item);
    demand(item.bagged || hasPlaceFor({ rules, sandbox, hero: { inventory } }, item), "the belt holds too much");
  }
}

function checkHero(game: Game, demand: Demand): void {
  const { hero, sheet, deeds, outcome, level } = game;
  demand((hero.hp === 0) === (outcome?.type === "died"), "the hero's HP and the outcome disagree");
  demand(isCount(sheet.gold), "gold is not a whole number");
  demand(isCount(sheet.mana) && sheet.mana <= sheet.maxMana, "mana is not a whole number from 0 to its maximum");
  demand(Object.values(deeds).every(isCount) && deeds.bankedDamage <= deeds.rayDamage, "the deeds do not add up");
  if (outcome !== null) return;
  demand(game.sandbox || !isHelpless(hero.statuses), "a helpless hero is asked to act");
  const holder = level.monsters.find(({ id }) => id === sheet.heldBy);
  const isHeldFairly = holder !== undefined && distance(level, holder.square, hero.square) === 1;
  demand(sheet.heldBy === 0 || isHeldFairly, "the hero is held by nothing within reach");
  demand(sheet.pending?.type !== "aim" || itemAt(hero, sheet.pending.letter) !== undefined, "a lost stick is aimed");
}

function checkLevel(game: Game, demand: Demand): void {
  const { level, hero } = game;
  const ids = new Set(level.monsters.map(({ id }) => id));
  demand(ids.size === level.monsters.length, "two monsters share an id");
  for (const id of ids) demand(id > 0 && id < level.nextId, "a monster's id was never given out");
  let occupied = 0;
  for (const square of allSquares(level)) {
    const terrain = terrainAt(level, square);
    demand(terrain !== Terrain.Unknown && terrain <= TERRAINS.length, "a square has no terrain");
    const occupant = creatureAt(game, square);
    if (occupant !== null && occupant !== hero) occupied++;
  }
  demand(occupied === level.monsters.length, "a square is held by a monster that is not on the level");
  for (const { square, item } of level.items) {
    checkItem(item, demand);
    demand(isOnGrid(level, square), "an item on the floor is off the map");
    demand(!item.worn && !item.bagged, "an item on the floor is worn or bagged");
  }
  for (const { square } of level.exits) demand(isWalkable(terrainAt(level, square)), "the stairs cannot be stood on");
}

/** What is wrong with a game between two actions, in words. Empty when all is well. */
export function checkInvariants(game: Game): string[] {
  const problems = new Set<string>();
  const about =
    (subject: string): Demand =>
    (holds, problem) =>
      void (holds || problems.add(subject + problem));
  const demand = about("");
  for (const who of [game.hero, ...game.level.monsters])
    checkCreature(game, who, about(`${who.species.name} at ${labelOf(game.level, who.square)}: `));
  checkHero(game, demand);
  checkBuild(game, demand);
  demand(game.fuses.length + game.aftermath.length === 0 || game.outcome !== null, "an effect was left unfinished");
  checkLevel(game, demand);
  return [...problems];
}
