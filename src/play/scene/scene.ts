import { dareAt } from "../../content/dares.js";
import { twistAt } from "../../content/twists.js";
import { prizeBehind } from "../../content/wardens.js";
import { type Grid, type Point, pointOf, type Square, xOf, yOf } from "../../core/grid.js";
import { latest, latestEach } from "../../core/memo.js";
import { dareProgress } from "../../engine/dare.js";
import { Property, propertyNames } from "../../engine/property.js";
import type { Game, Outcome } from "../../engine/state.js";
import { activeStatuses } from "../../engine/status.js";
import { type SeenCreature, type SeenItem, type View, viewOf } from "../../engine/view.js";
import { conditionsOf, itemName, itemNoun } from "../../text/names.js";
import { blowsFrom, blowsRiskPack, willSteal } from "./blows.js";
import { intentsOf, type SceneIntent, squaresUnderFire } from "./intents.js";
import { rowsOf, SIGHT_CODES, terrainRows } from "./rows.js";

export interface SceneMonster extends Point {
  readonly id: number;
  readonly name: string;
  readonly glyph: string;
  readonly colour: string;
  readonly hp: number;
  readonly maxHp: number;
  /** Its statuses, and "dozing" or "sleeping". */
  readonly conditions: readonly string[];
  /** What it has committed to: "wand", "breath", "ball", "bolt" or a spell's name. */
  readonly threat: string | null;
  /** About how much HP its blows and psi bolt will take next turn. Null unless it can strike in that turn. */
  readonly strikes: number | null;
  /** Whether those blows may destroy something in the pack. */
  readonly strikesPack: boolean;
  readonly boss: boolean;
  /** Its properties that turn shots away, such as "reflection". */
  readonly wards: readonly string[];
  /** Its pack, and any ring that it wears. */
  readonly carries: readonly { readonly name: string; readonly itemClass: string }[];
}

export interface SceneHero extends Point {
  readonly role: string | null;
  readonly hp: number;
  readonly maxHp: number;
  readonly ac: number;
  readonly level: number;
  readonly gold: number;
  readonly mana: number;
  readonly maxMana: number;
  /** Turns left of each status. */
  readonly statuses: Readonly<Record<string, number>>;
  readonly properties: readonly string[];
  /** In an eel's grip. */
  readonly held: boolean;
  /** On an Elbereth that works. */
  readonly warded: boolean;
  readonly knacks: readonly string[];
}

export interface SceneItem {
  readonly letter: string;
  readonly name: string;
  readonly itemClass: string;
  readonly worn: boolean;
  readonly bagged: boolean;
}

/**
 * A view as plain data, in words and `x,y`. It refers to no rule or species, so a recording's scenes can be drawn by any
 * later release. The screen draws it, the agent prints it and recordings store it.
 */
export interface Scene extends Grid {
  readonly turn: number;
  readonly depth: number;
  readonly area: string;
  readonly heat: number;
  /** Remembered terrain in the glyphs of maps, with `-` for any wall, `:` for a doorway and `?` where never seen. */
  readonly terrain: readonly string[];
  /** Rows of `1` where the hero sees now, and `0` elsewhere. */
  readonly visible: readonly string[];
  readonly hero: SceneHero;
  readonly monsters: readonly SceneMonster[];
  readonly inventory: readonly SceneItem[];
  readonly items: readonly (Point & { readonly name: string; readonly itemClass: string })[];
  readonly engravings: readonly (Point & { readonly text: string; readonly burned: boolean })[];
  /** `prize` is the runed wand that a warden has there. */
  readonly exits: readonly (Point & {
    readonly to: string;
    readonly twist: string | null;
    readonly prize: string | null;
  })[];
  readonly sites: readonly (Point & { readonly kind: string })[];
  readonly steam: readonly Point[];
  /** Squares next to a blind hero that hold something unseen. */
  readonly sensed: readonly Point[];
  /** Squares in the way of a committed attack. */
  readonly underFire: readonly Point[];
  /** Worst first. */
  readonly intents: readonly SceneIntent[];
  /** The level's optional goal, which is won once `progress` reaches `goal`. */
  readonly dare: { readonly brief: string; readonly progress: number; readonly goal: number } | null;
  readonly outcome: Outcome | null;
}

export function sceneItem(item: SeenItem): SceneItem {
  const { letter, kind, worn, bagged } = item;
  return { letter, name: itemName(item), itemClass: kind.itemClass, worn, bagged };
}

const scenePack = latestEach(sceneItem);
const floorNames = latestEach(itemName);

/** A floor's list belongs to one level, and so to one grid. */
const sceneFloor = latest((items: View["items"], grid: Grid) => {
  const names = floorNames(items.map(({ item }) => item));
  return items.map(({ square, item }, index) => ({
    x: xOf(grid, square),
    y: yOf(grid, square),
    name: names[index] ?? "",
    itemClass: item.kind.itemClass,
  }));
});

const WARDS = Property.Reflection | Property.Deflection | Property.Veil | Property.Shelter | Property.Refraction;

function sceneMonster(view: View, monster: SeenCreature): SceneMonster {
  const { id, species, square, hp, maxHp, threat } = monster;
  const conditions = conditionsOf(monster);
  if (species.spell !== undefined && monster.readyAt > view.turn + 1) conditions.push("spent");
  if (willSteal(view, monster)) conditions.push("steals");
  const { name, glyph, colour } = species;
  const wards = propertyNames(monster.properties & WARDS);
  const carries = monster.inventory
    .filter(({ worn, kind }) => !worn || kind.itemClass === "ring")
    .map((item) => ({ name: itemNoun(item), itemClass: item.kind.itemClass }));
  const boss = species.traits.unique;
  const { x, y } = pointOf(view, square);
  const strikes = blowsFrom(view, monster);
  const strikesPack = strikes !== null && blowsRiskPack(view, monster);
  return { id, name, glyph, colour, x, y, hp, maxHp, conditions, threat, strikes, strikesPack, boss, wards, carries };
}

export function sceneOf(view: View): Scene {
  const { hero, sheet } = view;
  const x = (square: Square): number => xOf(view, square);
  const y = (square: Square): number => yOf(view, square);
  const point = (square: Square): Point => pointOf(view, square);
  const dare = dareAt(view, view.place);
  return {
    turn: view.turn,
    depth: view.place.depth,
    area: view.place.area,
    heat: view.heat,
    width: view.width,
    height: view.height,
    hero: {
      x: x(hero.square),
      y: y(hero.square),
      role: view.role?.name ?? null,
      hp: hero.hp,
      maxHp: hero.maxHp,
      ac: hero.ac,
      level: hero.level,
      gold: sheet.gold,
      mana: sheet.mana,
      maxMana: sheet.maxMana,
      statuses: activeStatuses(hero.statuses),
      properties: propertyNames(hero.properties),
      held: sheet.heldBy !== 0,
      warded: view.warded,
      knacks: sheet.knacks.map(({ name }) => name),
    },
    monsters: view.monsters.map((monster) => sceneMonster(view, monster)),
    inventory: scenePack(hero.inventory),
    items: sceneFloor(view.items, view),
    engravings: view.engravings.map(({ square, text, burned }) => ({ x: x(square), y: y(square), text, burned })),
    exits: view.exits.map((exit) => ({
      x: x(exit.square),
      y: y(exit.square),
      to: exit.to.area,
      twist: twistAt(view.seed, exit.to)?.name ?? null,
      prize: prizeBehind(exit, view),
    })),
    sites: view.sites.map(({ square, kind }) => ({ x: x(square), y: y(square), kind })),
    steam: view.steam.map(point),
    sensed: view.sensed.map(point),
    underFire: squaresUnderFire(view).map(point),
    intents: intentsOf(view),
    dare: dare && { brief: dare.brief, progress: dareProgress(hero), goal: dare.goal },
    outcome: view.outcome,
    terrain: terrainRows(view),
    visible: rowsOf(view, view.visible, SIGHT_CODES),
  };
}

/** What the hero knows at one moment, in both its forms. */
export interface Glimpse {
  readonly view: View;
  readonly scene: Scene;
}

export function glimpseOf(game: Game): Glimpse {
  const view = viewOf(game);
  return { view, scene: sceneOf(view) };
}
