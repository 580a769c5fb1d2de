import { propertyNames } from "../../engine/property.js";
import { activeStatuses } from "../../engine/status.js";
import { Terrain, terrainName } from "../../engine/terrain.js";
import type { TomlData, TomlTable } from "../toml/patch.js";
import type { MapCreature, MapHero, MapItem } from "./map-file.js";
import { spellingOf } from "./own-species.js";
import type { LegendEntry } from "./read-legend.js";
import type { MapSettings } from "./read-map.js";

// Each of these gives the keys that the map reader turns back into the same thing. Defaults are left out.

export function isEmpty(table: object): boolean {
  return Object.values(table).every((value) => value === undefined);
}

function unlessEmpty<T extends object>(value: T): T | undefined {
  return isEmpty(value) ? undefined : value;
}

function itemFields(item: MapItem): TomlData {
  const details = {
    count: item.count === 1 ? undefined : item.count,
    charges: item.kind.charges === null ? undefined : item.charges,
    recharges: item.recharges || undefined,
    blessing: item.blessing || undefined,
    plus: item.plus || undefined,
    burns: item.burns || undefined,
    reflections: item.reflections || undefined,
    worn: item.worn || undefined,
    bagged: item.bagged || undefined,
    identified: item.identified ? undefined : false,
    blessing_known: item.blessingKnown === item.identified ? undefined : item.blessingKnown,
  };
  return isEmpty(details) ? item.kind.name : { item: item.kind.name, ...details };
}

function creatureFields(creature: Omit<MapCreature, "square">): TomlTable {
  return {
    hp: creature.hp,
    max_hp: creature.maxHp,
    level: creature.level,
    ac: creature.ac,
    properties: unlessEmpty(propertyNames(creature.properties)),
    statuses: unlessEmpty(activeStatuses(creature.statuses)),
    inventory: creature.inventory?.map(itemFields),
  };
}

function groundName(terrain: Terrain | undefined): string | undefined {
  return terrain === undefined || terrain === Terrain.Floor ? undefined : terrainName(terrain);
}

export function heroFields(hero: MapHero, footing?: Terrain): TomlTable {
  return {
    role: hero.role?.name,
    ...creatureFields(hero),
    strength: hero.strength,
    dexterity: hero.dexterity,
    constitution: hero.constitution,
    mana: hero.mana,
    gold: hero.gold,
    knacks: hero.knacks?.map(({ name }) => name),
    spells: hero.spells?.map(({ name }) => name),
    terrain: footing === undefined ? undefined : terrainName(footing),
  };
}

export function entryFields({ terrain, monster, items, engraving, site }: LegendEntry): TomlTable {
  return {
    monster: monster && spellingOf(monster.species),
    ...(monster && creatureFields(monster)),
    alertness: monster?.alertness === "awake" ? undefined : monster?.alertness,
    threat: monster?.threat,
    mark: monster?.mark,
    has_zapped: monster?.hasZapped,
    terrain: groundName(terrain),
    items: unlessEmpty(items.map(itemFields)),
    engraving: engraving?.text,
    burned: engraving?.burned || undefined,
    site: site?.kind,
    stock: site && unlessEmpty(site.stock.map(itemFields)),
  };
}

export function settingsFields(map: MapSettings): TomlTable {
  return {
    name: map.name,
    about: map.about,
    rules: map.rules?.name,
    try: map.try?.text,
    depth: map.depth,
    gehennom: map.gehennom || undefined,
    revealed: map.revealed || undefined,
    puzzle: map.puzzle,
  };
}
