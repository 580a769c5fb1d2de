import { shuffleAppearances } from "../../content/appearances.js";
import { AREA_NAMES } from "../../content/areas.js";
import { heroSpells } from "../../content/consumables.js";
import { items } from "../../content/items.js";
import { roles } from "../../content/roles.js";
import { rulesets } from "../../content/rulesets.js";
import { HERO_SPECIES, monsters } from "../../content/species.js";
import { contains, type Grid, type Square, squareAt } from "../../core/grid.js";
import { InputError } from "../../core/input-error.js";
import { RandomStream } from "../../core/random.js";
import { usualPlace } from "../../dungeon/dungeon.js";
import { createCreature, HERO_ID, refreshGear } from "../../engine/creature.js";
import { restoreSnapshot, type Snapshot } from "../../engine/game.js";
import { type Item, type ItemKind, isStick, itemOf } from "../../engine/items/item.js";
import { createLevel } from "../../engine/level.js";
import type { Creature, Deeds, Game, Level, Place, State } from "../../engine/state.js";
import { statusesOf } from "../../engine/status.js";
import { NO_DEEDS } from "../../play/start/new-game.js";
import { WORLD } from "../../play/start/world.js";
import { MAP_LIMITS } from "../maps/map-file.js";
import { properties } from "../maps/read-fields.js";
import { checked } from "./checks.js";
import {
  STATE_VERSION,
  type StoredCreature,
  type StoredItem,
  type StoredLevel,
  type StoredState,
  storedState,
  storedTerrain,
} from "./schema.js";

/** Each item of a stack, and each turn of helplessness, costs time within one action. */
const LARGEST_STACK = 100_000;
const LONGEST_HELPLESSNESS = 10 * MAP_LIMITS.turns;

function impossible(reason: string): never {
  throw new InputError(`the stored state is not possible: ${reason}`);
}

function decodeSquare(grid: Grid, label: string): Square {
  const [x = 0, y = 0] = label.split(",").map(Number);
  return contains(grid, x, y) ? squareAt(grid, x, y) : impossible(`${label} is off the map`);
}

function decodeItem({ kind, ...details }: StoredItem): Item {
  const item = itemOf(items.get(kind), details);
  return item.count > LARGEST_STACK && item.kind.itemClass !== "gold" ? impossible("a stack is too large") : item;
}

function decodeCreature(grid: Grid, stored: StoredCreature): Creature {
  const { id, species, at, innate, statuses, inventory, ...plain } = stored;
  const who = createCreature(id, id === HERO_ID ? HERO_SPECIES : monsters.get(species), decodeSquare(grid, at), {
    hp: plain.hp,
    statuses: statusesOf(statuses),
    inventory: inventory.map(decodeItem),
  });
  Object.assign(who, plain);
  who.innate = innate.reduce((all, name) => all | properties.get(name), 0);
  refreshGear(who);
  return who;
}

function fillCells(grid: Grid, cells: Uint8Array, rows: readonly string[]): void {
  if (rows.length !== grid.height || rows.some((row) => row.length !== grid.width))
    impossible("a grid is the wrong size");
  for (const [y, row] of rows.entries()) {
    for (let x = 0; x < grid.width; x++) {
      const terrain = storedTerrain(row.charAt(x));
      cells[squareAt(grid, x, y)] = terrain === -1 ? impossible(`${x},${y} has no known terrain`) : terrain;
    }
  }
}

/** Stairs to an area that this release lacks lead to the usual one at that depth. */
function decodePlace(seed: string, place: Place): Place {
  const usual = usualPlace(seed, place.depth) ?? impossible(`there is no depth ${place.depth}`);
  return AREA_NAMES.some((area) => area === place.area) ? place : usual;
}

function decodeLevel(seed: string, stored: StoredLevel): Level {
  const placed = <Thing extends { at: string }>({ at, ...rest }: Thing) => ({
    square: decodeSquare(stored, at),
    ...rest,
  });
  const decodeLying = (lying: StoredLevel["items"][number]) => placed({ ...lying, item: decodeItem(lying.item) });
  const floor = stored.items.map(decodeLying);
  const level = createLevel(stored, stored.place, {
    inGehennom: stored.inGehennom,
    exits: stored.exits.map(({ at, to }) => placed({ at, to: decodePlace(seed, to) })),
    monsters: stored.monsters.map((monster) => decodeCreature(stored, monster)),
    nextId: stored.nextId,
    items: floor,
    rememberedItems: stored.rememberedItems.map((lying) =>
      typeof lying === "number" ? (floor[lying] ?? impossible("a remembered item is missing")) : decodeLying(lying),
    ),
    engravings: stored.engravings.map(placed),
    sites: stored.sites.map((site) => placed({ ...site, stock: site.stock.map(decodeItem) })),
    thaws: stored.thaws.map(placed),
    steam: stored.steam.map(placed),
  });
  fillCells(level, level.terrain, stored.terrain);
  fillCells(level, level.memory, stored.memory);
  return level;
}

/** A kind that is newer than the save gets a look that no other of its class has. */
function decodeAppearances({ seed, appearances }: StoredState): Map<ItemKind, string> {
  const looks = new Map(Object.entries(appearances).map(([name, look]) => [items.get(name), look]));
  const today = [...shuffleAppearances(RandomStream.of(seed, "appearances"))];
  for (const [kind] of today.filter(([kind]) => !looks.has(kind))) {
    const isAlike = ([other]: [ItemKind, string]) => other.itemClass === kind.itemClass;
    const taken = new Map([...looks].filter(isAlike).map(([other, look]) => [look, other]));
    looks.set(kind, today.filter(isAlike).find(([, look]) => !taken.has(look))?.[1] ?? "plain");
  }
  return looks;
}

function checkCoherence({ hero, sheet, level, outcome }: State): void {
  const everyone = [hero, ...level.monsters];
  const living = everyone.filter(({ hp }) => hp > 0);
  if (!hero.isHero || new Set(everyone.map(({ id }) => id)).size < everyone.length) impossible("an id is wrong");
  if (new Set(living.map(({ square }) => square)).size < living.length) impossible("two creatures share a square");
  if (hero.hp === 0 && outcome === null) impossible("the hero is dead, but the game is not over");
  if (Math.max(hero.statuses.asleep, hero.statuses.paralysed) > LONGEST_HELPLESSNESS)
    impossible("the hero never wakes");
  const { pending } = sheet;
  if (pending?.type === "aim" && !hero.inventory.some(({ letter, kind }) => letter === pending.letter && isStick(kind)))
    impossible("the wand being aimed is missing");
  if (pending?.type === "choice" && pending.scroll.kind.scroll === null)
    impossible("the scroll being read is no scroll");
}

/** Reads what `encodeState` wrote, in this release or any earlier one, or throws an `InputError`. It runs no rule. */
export function decodeState(data: unknown): Snapshot {
  const version = (data as { version?: unknown } | null | undefined)?.version;
  if (typeof version === "number" && version > STATE_VERSION)
    throw new InputError("this state was stored by a newer release of Brainfire");
  const stored = checked("the stored state", storedState, data);
  const { sheet } = stored;
  const { pending } = sheet;
  const kinds = (names: readonly string[]) => new Set(names.map((name) => items.get(name)));
  const deeds = { ...NO_DEEDS };
  for (const deed of Object.keys(deeds) as (keyof Deeds)[]) deeds[deed] = stored.deeds[deed] ?? 0;
  const state: State = {
    seed: stored.seed,
    rules: rulesets.get(stored.rules),
    role: stored.role === null ? null : roles.get(stored.role),
    sandbox: stored.sandbox,
    appearances: decodeAppearances(stored),
    hero: decodeCreature(stored.level, stored.hero),
    sheet: {
      ...sheet,
      spells: sheet.spells.map((name) => heroSpells.get(name)),
      pending: pending?.type === "choice" ? { type: "choice", scroll: decodeItem(pending.scroll) } : pending,
      known: kinds(sheet.known),
      priced: kinds(sheet.priced),
    },
    deeds,
    level: decodeLevel(stored.seed, stored.level),
    turn: stored.turn,
    actions: stored.actions,
    outcome: stored.outcome,
  };
  checkCoherence(state);
  const [c, s0, s1, s2] = stored.random;
  return { state, stream: { c, s0: s0 / 2 ** 32, s1: s1 / 2 ** 32, s2: s2 / 2 ** 32 } };
}

export function decodeGame(data: unknown): Game {
  return restoreSnapshot(WORLD, decodeState(data));
}
