import { items } from "../../content/items.js";
import { labelOf } from "../../core/grid.js";
import { NameIndex } from "../../core/names.js";
import { itemAt } from "../../engine/items/pack.js";
import { has, propertyNames } from "../../engine/property.js";
import type { Creature, Game } from "../../engine/state.js";
import { activeStatuses, STATUSES, type Status } from "../../engine/status.js";
import { counted } from "../../text/names.js";
import { properties } from "../maps/read-fields.js";
import { type Check, itemised, negatedIf, squareOf } from "./check.js";
import type { Comparison, Words } from "./words.js";

/** Reads what follows a subject, such as the "< 20" of "hp < 20". */
export type CheckReader = (words: Words) => Check;
export type CheckSubject = readonly [name: string, read: CheckReader];

const statuses = NameIndex.ofWords("status", STATUSES);

export const ANY: Comparison = (value) => value > 0;

export function deniable(read: CheckReader): CheckReader {
  return (words) => negatedIf(words.negation(), read(words));
}

function comparisonOf(words: Words): Comparison {
  return words.comparison() ?? words.lack('a comparison, such as "< 20"');
}

export function figure(name: string, figureOf: (game: Game, who: Creature) => number): CheckSubject {
  const read: CheckReader = (words) => {
    const compare = comparisonOf(words);
    return ({ game }, who) => ({ holds: compare(figureOf(game, who)), found: `${name} ${figureOf(game, who)}` });
  };
  return [name, read];
}

export function position(words: Words): Check {
  const point = words.square() ?? words.lack("a square, such as 3,1");
  return ({ game }, who) => ({
    holds: who.square === squareOf(game, point),
    found: `position ${labelOf(game.level, who.square)}`,
  });
}

function statusCheck(status: Status, words: Words): Check {
  const compare = words.comparison() ?? ANY;
  return (_, who) => {
    const running = Object.entries(activeStatuses(who.statuses)).map(([name, turns]) => `${name} ${turns}`);
    return { holds: compare(who.statuses[status]), found: itemised(running, "no status") };
  };
}

function property(words: Words): Check {
  const wanted = words.name(properties, "a property");
  return (_, who) => ({ holds: has(who, wanted), found: itemised(propertyNames(who.properties), "no property") });
}

function packOf({ inventory }: Creature): string {
  return itemised(
    inventory.map(({ letter, kind, count }) => `${letter}: ${counted(kind.name, count)}`),
    "an empty inventory",
  );
}

/** "wand of fire", "potion of oil = 2", or with its letter, "a wand of fire". */
function inventory(words: Words): Check {
  const letter = words.take(/^[a-z]$/i);
  const kind = letter !== undefined && words.isEmpty ? undefined : words.name(items, "an item");
  const compare = words.comparison() ?? ANY;
  return (_, who) => {
    const stacks = who.inventory.filter(
      (item) => (kind ?? item.kind) === item.kind && (letter ?? item.letter) === item.letter,
    );
    return { holds: compare(stacks.reduce((total, { count }) => total + count, 0)), found: packOf(who) };
  };
}

function charges(words: Words): Check {
  const letter = words.take(/^[a-z]$/i) ?? words.lack("an inventory letter");
  const compare = comparisonOf(words);
  return (_, who) => {
    const item = itemAt(who, letter);
    if (item === undefined || item.kind.charges === null) return { holds: false, found: packOf(who) };
    return { holds: compare(item.charges), found: `${letter}: ${item.kind.name} (${item.charges})` };
  };
}

/** What can be expected of the hero and of a monster alike. */
export const CREATURE_SUBJECTS: readonly CheckSubject[] = [
  figure("hp", (_, who) => who.hp),
  figure("max hp", (_, who) => who.maxHp),
  figure("ac", (_, who) => who.ac),
  figure("level", (_, who) => who.level),
  ["position", deniable(position)],
  ["status", deniable((words) => statusCheck(words.name(statuses, "a status"), words))],
  ...STATUSES.map((status): CheckSubject => [status, (words) => statusCheck(status, words)]),
  ["property", deniable(property)],
  ...["inventory", "item", "has"].map((name): CheckSubject => [name, deniable(inventory)]),
  ["charges", charges],
];
