import { cultsAt } from "../content/cults.js";
import { dareAt, type Run } from "../content/dares.js";
import { ITEMS } from "../content/items.js";
import { STANDARD } from "../content/rulesets.js";
import { twistAt } from "../content/twists.js";
import { WANDS } from "../content/wands.js";
import { highestOf } from "../core/dice.js";
import { type Grid, labelOf, type Square } from "../core/grid.js";
import { InputError } from "../core/input-error.js";
import { printable, safeJson } from "../core/safe-text.js";
import { buildLevel } from "../dungeon/dungeon.js";
import { placements } from "../dungeon/placements.js";
import { ALL_PLACES } from "../dungeon/route.js";
import type { Item } from "../engine/items/item.js";
import { askingPrice } from "../engine/items/prices.js";
import type { Creature, Level } from "../engine/state.js";
import { newsOf, termsOf } from "../text/describe/level.js";
import { percent, trueName, withArticle } from "../text/names.js";
import { table } from "../ui/report/table.js";
import { printLine } from "./output.js";
import { type SetupOptions, setupFromOptions } from "./setup.js";

export interface CatalogOptions extends SetupOptions {
  readonly json?: boolean;
  readonly wands?: boolean;
}

function itemData({ kind, count, charges, blessing, worn }: Item): object {
  return { item: kind.name, count, ...(kind.charges && { charges }), blessing, ...(worn && { worn }) };
}

function levelData(run: Run, level: Level, start: Square): object {
  const at = (square: Square): string => labelOf(level, square);
  const dare = dareAt(run, level.place);
  return {
    ...level.place,
    twist: twistAt(run.seed, level.place)?.name ?? null,
    cults: cultsAt(run.seed, level.place).map(({ name }) => name),
    dare: dare && termsOf(dare),
    start: at(start),
    exits: level.exits.map(({ square, to }) => ({ at: at(square), ...to })),
    monsters: level.monsters.map(({ square, species, level, hp, inventory }) => ({
      at: at(square),
      monster: species.name,
      level,
      hp,
      inventory: inventory.map(itemData),
    })),
    items: level.items.map(({ square, item }) => ({ at: at(square), ...itemData(item) })),
    sites: level.sites.map(({ square, kind, stock }) => ({
      at: at(square),
      site: kind,
      stock: stock.map((item) => ({ ...itemData(item), price: askingPrice(item) })),
    })),
  };
}

function entry(grid: Grid, square: Square, text: string): string {
  return `  ${labelOf(grid, square).padEnd(5)}  ${text}`;
}

function monsterLines(level: Level, { square, species, level: rank, hp, inventory }: Creature): string[] {
  return [
    entry(level, square, `${species.name}, level ${rank}, ${hp} HP`),
    ...inventory.map((item) => `           ${item.worn ? "wears" : "carries"} ${trueName(item)}`),
  ];
}

function levelLines(run: Run, level: Level): string[] {
  const living = level.monsters.filter(({ species }) => !species.traits.inert);
  return [
    `${level.sites.length > 0 ? "Below depth" : "Depth"} ${level.place.depth}: ${level.place.area}`,
    ...newsOf(run, level.place).map((line) => `  ${line}`),
    ...level.exits.map(({ square, to }) => entry(level, square, `stairs to ${to.area}`)),
    ...living.flatMap((monster) => monsterLines(level, monster)),
    ...level.items.map(({ square, item }) => entry(level, square, trueName(item))),
    ...level.sites.flatMap(({ square, kind, stock }) => [
      entry(level, square, kind),
      ...stock.map((item) => `           sells ${trueName(item)} for ${askingPrice(item)}`),
    ]),
  ];
}

function printWands({ json }: CatalogOptions): void {
  const placed = placements();
  const wands = WANDS.map(({ name, abundance, price, weight, charges, itemLevel }) => {
    const range = charges === null ? [] : [charges.count + charges.bonus, highestOf(charges)];
    const places = placed.flatMap(({ item, ...place }) => (item === name ? place : []));
    return { item: name, share: abundance / 100, price, weight, charges: range, itemLevel, places };
  });
  const rows = wands.map(({ item, share, price, weight, charges, itemLevel }) =>
    [item, percent(share), price, weight, charges.join("-"), itemLevel].map(String),
  );
  const recipes = ITEMS.flatMap(({ name, recipe }) =>
    recipe?.product.kind.itemClass === "wand"
      ? `${recipe.site} turns ${withArticle(name)} into ${trueName(recipe.product)} for ${recipe.gold} gold.`
      : [],
  );
  const heading = ["Wand", "Share", "Price", "Weight", "Charges", "Item level"];
  const places = wands.flatMap(({ item, places }) =>
    places.map(({ area, where, count, chance }) => [item, `${area}, ${where}`, `${count}`, percent(chance)]),
  );
  const text = [
    ...table([heading, ...rows]),
    "",
    ...table([["Wand", "Placed in", "Count", "Chance"], ...places]),
    "",
    ...recipes,
    "Runed wands are found only on wardens. The catalog of a seed lists them.",
  ];
  printLine((json ? wands.map(safeJson) : text).join("\n"));
}

export function printCatalog(options: CatalogOptions): void {
  if (options.wands) {
    printWands(options);
    return;
  }
  if (options.seed === undefined && !options.daily) throw new InputError("give a seed, with --seed or --daily");
  const { seed, rules = STANDARD, heat = 0 } = setupFromOptions(options);
  if (!options.json) printLine(`Seed ${printable(seed)}, ${rules.name} rules`);
  const run = { seed, rules, heat, sandbox: false };
  for (const place of ALL_PLACES) {
    const { level, start } = buildLevel(run, place);
    printLine(
      options.json ? safeJson({ seed, ...levelData(run, level, start) }) : ["", ...levelLines(run, level)].join("\n"),
    );
  }
}
