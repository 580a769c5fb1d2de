import fc from "fast-check";
import { parse, stringify } from "smol-toml";
import { ITEMS } from "../../src/content/items.js";
import { knacks } from "../../src/content/knacks/knacks.js";
import { ROLES } from "../../src/content/roles.js";
import { RULESETS } from "../../src/content/rulesets.js";
import { SPECIES } from "../../src/content/species.js";
import { PROPERTIES } from "../../src/engine/property.js";
import { SITE_KINDS } from "../../src/engine/state.js";
import { STATUSES } from "../../src/engine/status.js";
import { isSolid, TERRAINS, terrainName } from "../../src/engine/terrain.js";

const nameOf = (things) => fc.constantFrom(...things.map(({ name }) => name));
const whole = (min, max) => fc.integer({ min, max });
const some = (fields, requiredKeys = []) => fc.record(fields, { requiredKeys });
const words = fc.string({ unit: fc.constantFrom(..."ab #'\"\\=[]{}é語"), maxLength: 12 });

const item = fc.constantFrom(...ITEMS).chain((kind) =>
  fc.oneof(
    fc.constant(kind.name),
    some(
      {
        item: fc.constant(kind.name),
        count: whole(1, 3),
        ...(kind.charges === null ? {} : { charges: whole(0, 9), recharges: whole(0, 7) }),
        blessing: whole(-2, 2),
        plus: whole(-2, 3),
        burns: whole(0, 3),
        identified: fc.boolean(),
        blessing_known: fc.boolean(),
      },
      ["item"],
    ),
  ),
);
const items = fc.array(item, { maxLength: 3 });
const kit = [{ item: "leather armor", worn: true }, "bag", { item: "potion of oil", bagged: true }];

const creature = {
  hp: whole(1, 50),
  max_hp: whole(50, 99),
  level: whole(0, 30),
  ac: whole(-10, 10),
  properties: fc.subarray(PROPERTIES.map(([name]) => name)),
  statuses: fc.dictionary(fc.constantFrom(...STATUSES), whole(0, 9), { maxKeys: 2 }),
  inventory: fc.oneof(
    items,
    items.map((list) => [...list, ...kit]),
  ),
  terrain: fc.constantFrom(...TERRAINS.filter((terrain) => !isSolid(terrain)).map(terrainName)),
};

const merged = (...parts) => fc.tuple(...parts).map((tables) => Object.assign({}, ...tables));
const maybe = (table) => fc.oneof(fc.constant({}), table);
const things = [
  maybe(some({ items })),
  maybe(some({ engraving: words, burned: fc.boolean() }, ["engraving"])),
  maybe(some({ site: fc.constantFrom(...SITE_KINDS), stock: items }, ["site"])),
];

/** The keys of one legend entry. */
export const legendEntry = merged(
  fc.oneof(
    some({ monster: nameOf(SPECIES), ...creature, alertness: fc.constantFrom("awake", "sleeping") }, ["monster"]),
    some({ terrain: fc.constantFrom(...TERRAINS.map(terrainName)) }),
  ),
  ...things,
);

export const heroTable = some({
  ...creature,
  role: nameOf(ROLES),
  strength: whole(1, 20),
  dexterity: whole(1, 20),
  constitution: whole(1, 20),
  mana: whole(0, 20),
  gold: whole(0, 999),
  knacks: fc.subarray([...knacks.names], { maxLength: 3 }),
  spells: fc.subarray(["magic missile", "fireball"]),
});

const settings = some({
  name: words,
  about: words,
  rules: nameOf(RULESETS),
  try: fc.constantFrom("zap fire e", "break cold"),
  depth: whole(1, 8),
  gehennom: fc.boolean(),
  revealed: fc.boolean(),
  puzzle: some({ par: whole(1, 9), hint: words }),
  hero: heroTable,
});

/** The text of a valid map that may use every key, and whose legend may claim glyphs of terrain. */
export const mapText = fc
  .tuple(
    settings,
    fc.dictionary(fc.constantFrom(..."aAb0P#-|.\"'é"), legendEntry, { maxKeys: 4 }),
    maybe(fc.record({ "@": merged(...things) })),
    fc.constantFrom("..# ", "..-|# +S'''P}ILTFx\"&^<>\\"),
  )
  .chain(([top, legend, underfoot, glyphs]) => {
    const row = fc.string({ unit: fc.constantFrom(...glyphs, ...Object.keys(legend)), maxLength: 7 });
    return fc
      .tuple(fc.array(row, { maxLength: 3 }), row, fc.array(row, { maxLength: 3 }))
      .map(([above, own, below]) => {
        const grid = `${[...above, `${own}@`, ...below].join("\n")}\n`;
        return stringify({ ...top, grid, legend: { ...legend, ...underfoot } });
      });
  });

/** Writes a table with each key in any letter case, and each inner table under a header, in braces or with dots. */
function styled(table, choose, header = [], dots = []) {
  const spell = (key) => JSON.stringify(key.length > 1 ? [key, key.toUpperCase()][choose(2)] : key);
  const isTable = (value) => typeof value === "object" && !Array.isArray(value);
  const inline = (value) => {
    if (Array.isArray(value)) return `[${value.map(inline).join(", ")}]`;
    if (!isTable(value)) return JSON.stringify(value);
    return `{ ${Object.entries(value).map(([key, inner]) => `${spell(key)} = ${inline(inner)}`)} }`;
  };
  const [pairs, sections] = [[], []];
  for (const [key, value] of Object.entries(table)) {
    const own = [...dots, spell(key)];
    const whole = [...header, ...own];
    const style = choose(3);
    const under = (line, inner) => sections.push(line, ...styled(inner, choose, whole).flat());
    if (isTable(value) && style === 0) under(`[${whole.join(".")}]`, value);
    else if (isTable(value) && style === 1 && Object.keys(value).length > 0) {
      const [inner, below] = styled(value, choose, header, own);
      pairs.push(...inner);
      sections.push(...below);
    } else if (Array.isArray(value) && value.length > 0 && value.every(isTable) && style === 0) {
      for (const entry of value) under(`[[${whole.join(".")}]]`, entry);
    } else pairs.push(`${own.join(".")} = ${inline(value)}`);
  }
  return [pairs, sections];
}

/** As `mapText`, in every style of TOML, and now and then with no `@`. */
export const styledMapText = fc.tuple(mapText, fc.infiniteStream(whole(0, 5))).map(([text, numbers]) => {
  const choose = (count) => numbers.next().value % count;
  const table = parse(text);
  if (choose(3) === 0 && !table.legend?.["."]) table.grid = table.grid.replace("@", ".");
  return styled(table, choose).flat().join("\n");
});

/** A map as plain data that can be compared, without the line that its `try` happens to be on. */
export function comparable(map) {
  const named = (key, value) =>
    ["kind", "species", "role", "rules"].includes(key) && value?.name ? value.name : value;
  return JSON.parse(JSON.stringify({ ...map, try: map.try?.text, terrain: map.terrain.join() }, named));
}
