import { shuffleAppearances } from "../../content/appearances.js";
import { PACT_SCROLL } from "../../content/consumables.js";
import { ITEMS } from "../../content/items.js";
import { roles } from "../../content/roles.js";
import { STANDARD } from "../../content/rulesets.js";
import { HERO_SPECIES } from "../../content/species.js";
import { latest } from "../../core/memo.js";
import { RandomStream } from "../../core/random.js";
import { buildLevel, usualPlace } from "../../dungeon/dungeon.js";
import { createCreature, HERO_ID } from "../../engine/creature.js";
import { startGame } from "../../engine/game.js";
import { type Item, type ItemKind, itemOf } from "../../engine/items/item.js";
import { lettered } from "../../engine/items/pack.js";
import { learn } from "../../engine/knack.js";
import type { Role } from "../../engine/role.js";
import type { Ruleset } from "../../engine/ruleset.js";
import { copyDeeds } from "../../engine/sheet.js";
import type { Game, Level, Sheet } from "../../engine/state.js";
import { NO_STATUSES } from "../../engine/status.js";
import type { MapFile, MapHero } from "../../formats/maps/map-file.js";
import { detailsOf, levelFromMap } from "../../formats/maps/map-level.js";
import { WORLD } from "./world.js";

/** How a game starts. `role` and `rules` override a map's own. */
export interface Setup {
  readonly seed: string;
  readonly role?: Role | undefined;
  readonly rules?: Ruleset | undefined;
  readonly heat?: number | undefined;
  readonly map?: MapFile | undefined;
}

/** A sweep starts thousands of games from one seed. */
const appearancesOf = latest((seed: string) => shuffleAppearances(RandomStream.of(seed, "appearances")));

const DEFAULT_ROLE = roles.get("Wizard");
const ROLELESS = { hp: 50, strength: 12, dexterity: 12, constitution: 12, mana: 0, gold: 0, spells: [], properties: 0 };

function createSheet(hero: MapHero, role: Role | null, known: readonly ItemKind[]): Sheet {
  const usual = role ?? ROLELESS;
  return {
    strength: hero.strength ?? usual.strength,
    dexterity: hero.dexterity ?? usual.dexterity,
    constitution: hero.constitution ?? usual.constitution,
    constitutionAbuse: 0,
    mana: hero.mana ?? usual.mana,
    maxMana: hero.mana ?? usual.mana,
    gold: hero.gold ?? usual.gold,
    spells: hero.spells ?? usual.spells,
    heldBy: 0,
    trifidRounds: 0,
    fellAsleepOn: 0,
    pending: null,
    knacks: [],
    grudge: 0,
    known: new Set(known),
    priced: new Set(),
  };
}

/** On a map the hero knows every kind, except those that the map marks as unidentified. */
function knownOnMap(map: MapFile): ItemKind[] {
  const everything = [
    ...[map.hero, ...map.monsters].flatMap(({ inventory }) => inventory ?? []),
    ...map.items.map(({ item }) => item),
    ...map.sites.flatMap(({ stock }) => stock),
  ];
  const unknown = new Set(everything.filter((item) => !item.identified).map((item) => item.kind));
  return ITEMS.filter((kind) => !unknown.has(kind));
}

/** Only wands and sticks start out unidentified. */
function knownToRole(role: Role | null, kit: readonly Item[]): ItemKind[] {
  return ITEMS.filter(
    (kind) =>
      kind.itemClass !== "wand" || role?.knows.includes(kind.itemClass) || kit.some((item) => item.kind === kind),
  );
}

function firstLevel({ seed, map, heat = 0 }: Setup, rules: Ruleset): { level: Level; hero: MapHero } {
  const depth = map?.depth ?? 1;
  if (map !== undefined)
    return {
      level: levelFromMap(map, { depth, area: map.name ?? "a map" }, usualPlace(seed, depth + 1)),
      hero: map.hero,
    };
  const { level, start } = buildLevel({ seed, rules, heat }, usualPlace(seed, depth) ?? { depth, area: "" });
  return { level, hero: { square: start, properties: 0, statuses: NO_STATUSES } };
}

export function newGame(setup: Setup): Game {
  const { seed, map } = setup;
  const rules = setup.rules ?? map?.rules ?? STANDARD;
  const role = setup.role ?? (map === undefined ? DEFAULT_ROLE : (map.hero.role ?? null));
  const { level, hero: given } = firstLevel(setup, rules);
  const details = detailsOf(given, (role ?? ROLELESS).hp);
  const pacts = map === undefined && rules.knacks ? [itemOf(PACT_SCROLL, { blessingKnown: true })] : [];
  const kit = lettered([...(role?.kit(RandomStream.of(seed, "kit")) ?? []), ...pacts]);
  const hero = createCreature(HERO_ID, HERO_SPECIES, given.square, {
    ...details,
    innate: given.properties | (role ?? ROLELESS).properties,
    inventory: given.inventory === undefined ? kit : details.inventory,
  });
  const sheet = createSheet(given, role, map === undefined ? knownToRole(role, kit) : knownOnMap(map));
  const appearances = appearancesOf(seed);
  const sandbox = map !== undefined;
  const state = {
    seed,
    rules,
    heat: setup.heat ?? 0,
    role,
    sandbox,
    appearances,
    hero,
    sheet,
    deeds: copyDeeds({}),
    level,
    turn: 1,
    actions: 0,
    outcome: null,
  };
  // On a map the hero has only the knacks that the map gives.
  const first = sandbox ? given.knacks : role?.knacks;
  for (const knack of rules.knacks ? (first ?? []) : []) learn(state, knack);
  return startGame(WORLD, state, RandomStream.of(seed, "play"));
}
