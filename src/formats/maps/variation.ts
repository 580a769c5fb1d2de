import { items } from "../../content/items.js";
import { rulesets } from "../../content/rulesets.js";
import { contains, pointOf, type Square, squareAt } from "../../core/grid.js";
import { InputError } from "../../core/input-error.js";
import { foldName } from "../../core/names.js";
import { quote } from "../../core/safe-text.js";
import { LETTERS } from "../../engine/items/pack.js";
import { tomlValueOf } from "../toml/read.js";
import { entryAt, withEntry, withHero, withMove } from "./edit-map.js";
import type { MapFile } from "./map-file.js";
import { readLegendEntry } from "./read-legend.js";
import { entryFields, heroFields } from "./write-fields.js";

export type Setting = string | number | boolean;

/** One `KEY=VALUES` of a sweep. */
export interface Variation {
  readonly key: string;
  readonly values: readonly Setting[];
}

export const MOST_CASES = 200_000;
const NOTHING = "none";
const LIST_FIELDS = ["properties", "inventory", "spells", "knacks", "items"];

function settingsIn(text: string): Setting[] {
  const [first, last] = /^(-?\d+)\s*\.\.\s*(-?\d+)$/.exec(text)?.slice(1).map(Number) ?? [];
  if (first !== undefined && last !== undefined) {
    const length = Math.abs(last - first) + 1;
    if (length > MOST_CASES) throw new InputError(`a sweep has at most ${MOST_CASES} cases`);
    return Array.from({ length }, (_, index) => first + index * Math.sign(last - first));
  }
  if (text === "") throw new InputError("a value is missing");
  if (/^-?\d+$/.test(text)) return [Number(text)];
  return [/^(true|false)$/i.test(text) ? text.toLowerCase() === "true" : text];
}

/** Values are separated by commas. Actions are separated by semicolons, as a square has a comma of its own. */
export function readVariation(text: string): Variation {
  const [, written, list] = /^([^=]+)=(.*)$/s.exec(text) ?? [];
  if (written === undefined || list === undefined)
    throw new InputError(`${quote(text)} is not KEY=VALUES, as in hero.ac=-10..10`);
  // An item's letter is the one part whose case matters.
  const key = written.trim().replace(/^(\w\.)?(.*)$/s, (_, letter = "", rest: string) => letter + rest.toLowerCase());
  return { key, values: list.split(key === "do" ? ";" : ",").flatMap((part) => settingsIn(part.trim())) };
}

/** A table of a map file with one field set. Fields that have no value are dropped, as a file has none. */
function withField(table: object, [field = "", ...inner]: readonly string[], value: Setting): Record<string, unknown> {
  const fields: Record<string, unknown> = JSON.parse(JSON.stringify(table));
  const isNothing = typeof value === "string" && foldName(value) === NOTHING;
  let setting: unknown = isNothing ? undefined : value;
  if (inner.length > 0) setting = withField(Object.hasOwn(fields, field) ? Object(fields[field]) : {}, inner, value);
  else if (LIST_FIELDS.includes(field)) setting = isNothing ? [] : `${value}`.split("+").map((name) => name.trim());
  return Object.fromEntries(Object.entries({ ...fields, [field]: setting }).filter(([, each]) => each !== undefined));
}

function withHeroAt(map: MapFile, axis: "x" | "y", value: Setting): MapFile {
  const { x, y } = pointOf(map, map.hero.square);
  return withMove(map, map.hero.square, axis === "x" ? squareOn(map, value, y) : squareOn(map, x, value));
}

function squareOn(map: MapFile, x: Setting, y: Setting): Square {
  if (typeof x === "number" && typeof y === "number" && contains(map, x, y)) return squareAt(map, x, y);
  throw new InputError(`${quote(`${x},${y}`)} is not on the map`);
}

function withItemField(map: MapFile, letter: string, path: readonly string[], value: Setting): MapFile {
  const hero = heroFields(map.hero);
  const inventory: unknown[] = Array.isArray(hero.inventory) ? hero.inventory : [];
  const place = LETTERS.indexOf(letter);
  const item = inventory[place];
  if (item === undefined) throw new InputError(`the map gives the hero no item ${quote(letter)}`);
  const changed = withField(typeof item === "string" ? { item } : Object(item), path, value);
  // Another kind of item may have no charges to keep.
  if (path[0] === "item" && items.find(`${value}`)?.charges === null) changed.charges = undefined;
  return withHero(map, JSON.parse(JSON.stringify({ ...hero, inventory: inventory.with(place, changed) })));
}

function withSquareField(map: MapFile, square: Square, path: readonly string[], value: Setting): MapFile {
  if (square === map.hero.square) return varied(map, `hero.${path.join(".")}`, value);
  const entry = entryAt(map, square);
  const isEmptied = path[0] === "monster" && foldName(`${value}`) === NOTHING;
  const table = withField(entryFields(isEmptied ? { ...entry, monster: undefined } : entry), path, value);
  return withEntry(map, square, readLegendEntry("a", tomlValueOf(table)));
}

/** Whether the key moves the hero, so that a value can be right and yet name a square that is taken. */
export function isPlacement(key: string): boolean {
  return key === "hero.x" || key === "hero.y";
}

/** The map with one field set, checked as if its file had said so. */
export function varied(map: MapFile, key: string, value: Setting): MapFile {
  if (key === "rules") return { ...map, rules: rulesets.get(`${value}`) };
  if (isPlacement(key)) return withHeroAt(map, key === "hero.x" ? "x" : "y", value);
  const [owner = "", ...path] = key.split(".");
  const [x, y] = /^(\d+)\s*,\s*(\d+)$/.exec(owner)?.slice(1).map(Number) ?? [];
  if (path.length > 0) {
    if (owner === "hero") return withHero(map, withField(heroFields(map.hero), path, value));
    if (x !== undefined && y !== undefined) return withSquareField(map, squareOn(map, x, y), path, value);
    if (/^[a-z]$/i.test(owner)) return withItemField(map, owner, path, value);
  }
  throw new InputError("a key is rules, do, hero.FIELD, X,Y.FIELD or LETTER.FIELD");
}
