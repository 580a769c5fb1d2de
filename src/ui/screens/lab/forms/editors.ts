import { heroSpells } from "../../../../content/consumables.js";
import { knacks } from "../../../../content/knacks/knacks.js";
import { roles } from "../../../../content/roles.js";
import { pointOf } from "../../../../core/grid.js";
import { needsMark } from "../../../../engine/monsters/commitment.js";
import type { Creature } from "../../../../engine/state.js";
import { STATUSES } from "../../../../engine/status.js";
import { Terrain } from "../../../../engine/terrain.js";
import { BARE_FLOOR, entryAt, withEntry, withHero } from "../../../../formats/maps/edit-map.js";
import { properties, terrains } from "../../../../formats/maps/read-fields.js";
import { alertnesses, readLegendEntry, sites, threats } from "../../../../formats/maps/read-legend.js";
import { readSettings, TOP_KEYS } from "../../../../formats/maps/read-map.js";
import { entryFields, heroFields, isEmpty, settingsFields } from "../../../../formats/maps/write-fields.js";
import { isSameData, isTable, type TomlData, type TomlTable } from "../../../../formats/toml/patch.js";
import { tomlValueOf } from "../../../../formats/toml/read.js";
import { capitalised } from "../../../../text/names.js";
import type { Lab } from "../lab.js";
import { choiceField, choicesOf, monsterChoices, setField } from "./choices.js";
import {
  type Field,
  type FormSlot,
  flagField,
  numberField,
  numbersField,
  showForm,
  tableField,
  textField,
} from "./form.js";
import { itemsField } from "./items.js";

// Each form edits the keys of the map format and hands them to the map reader, so it refuses just what a file would.

/** A figure that the map leaves out is shown as the game has worked it out. */
function creatureFields(table: TomlTable, who: Creature | null): Field[] {
  const figure = (key: string, label: string, value?: number) =>
    numberField(key, label, table[key] === undefined ? `the usual ${value}` : undefined);
  const statuses = STATUSES.map((status) => numberField(status, `${capitalised(status)}, in turns`, "0"));
  return [
    figure("hp", "HP", who?.hp),
    figure("max_hp", "Maximum HP", who?.maxHp),
    figure("level", "Level", who?.level),
    figure("ac", "AC", who?.ac),
    setField("properties", "Properties", choicesOf(properties)),
    tableField("statuses", "Statuses", statuses),
  ];
}

function heroForm(table: TomlTable, hero: Creature): Field[] {
  return [
    ...creatureFields(table, hero),
    itemsField("inventory", "Inventory", table.role === undefined ? "nothing" : "the role's kit"),
    choiceField("role", "Role", choicesOf(roles)),
    ...["strength", "dexterity", "constitution", "mana", "gold"].map((key) => numberField(key, capitalised(key))),
    setField("spells", "Spells", choicesOf(heroSpells)),
    setField(
      "knacks",
      "Knacks",
      choicesOf(knacks, ({ summary }) => summary),
    ),
  ];
}

function squareForm(table: TomlTable, who: Creature | null): Field[] {
  const { monster, threat, engraving, site } = table;
  const ofMonster = [
    ...creatureFields(table, who),
    itemsField("inventory", "Inventory"),
    choiceField("alertness", "Alertness", choicesOf(alertnesses), "awake"),
    choiceField("threat", "Committed to", choicesOf(threats)),
    ...(threat ? [numbersField("mark", "Its mark, right and down")] : []),
    flagField("has_zapped", "Has zapped before"),
  ];
  return [
    choiceField("monster", "Monster", monsterChoices()),
    ...(monster ? ofMonster : []),
    choiceField("terrain", "Terrain", choicesOf(terrains), "floor"),
    itemsField("items", "Items on the floor"),
    textField("engraving", "Engraving"),
    ...(engraving === undefined ? [] : [flagField("burned", "Burned in")]),
    choiceField("site", "Site", choicesOf(sites)),
    ...(site ? [itemsField("stock", "Stock")] : []),
  ];
}

const MAP_FIELDS = [
  textField("name", "Name"),
  textField("about", "About"),
  numberField("depth", "Depth", "1"),
  flagField("gehennom", "In Gehennom"),
  flagField("revealed", "Revealed from the start"),
  tableField("puzzle", "Puzzle", [numberField("par", "Par", "1"), textField("hint", "Hint")]),
];

/** Drops the keys that are not set, and tables with none that is. */
function pruned(data: TomlData): TomlData {
  if (!isTable(data)) return Array.isArray(data) ? data.map(pruned) : data;
  const isSet = (value: TomlData | undefined): value is TomlData =>
    value !== undefined && !(isTable(value) && isEmpty(value));
  return Object.fromEntries(
    Object.entries(data).flatMap(([key, value]) => (isSet(value) ? [[key, pruned(value)]] : [])),
  );
}

function slotOf(lab: Lab, title: string, get: () => TomlTable, apply: (table: TomlTable) => void): FormSlot {
  const set = (data: TomlData = {}): void => {
    if (!isSameData(pruned(data), pruned(get()))) apply(pruned(data) as TomlTable);
  };
  return { app: lab.app, title, get, set, back: () => undefined };
}

function towardHero({ map, cursor }: Lab): number[] {
  const { x, y } = pointOf(map, map.hero.square);
  return [x - cursor.x, y - cursor.y];
}

/** Edits all that is on the square under the cursor, but for the hero. */
export function editSquare(lab: Lab): void {
  const get = () =>
    entryFields(lab.square === undefined ? { ...BARE_FLOOR, terrain: Terrain.Stone } : entryAt(lab.map, lab.square));
  const slot = slotOf(lab, `Square ${lab.cursor.x},${lab.cursor.y}`, get, (table) => {
    // Taking away a monster, a threat, an engraving or a site takes its details too.
    const shown = squareForm(table, null).map(({ key }) => key);
    const isNewThreat = table.threat !== get().threat;
    const aimed = isNewThreat ? { ...table, mark: needsMark(table.threat) ? towardHero(lab) : undefined } : table;
    const kept = pruned(Object.fromEntries(Object.entries(aimed).filter(([key]) => shown.includes(key))));
    const entry = readLegendEntry(lab.square === lab.map.hero.square ? "@" : "a", tomlValueOf(kept));
    lab.edit([lab.cursor], (map, [square = 0]) =>
      withEntry(map, square, { ...entry, terrain: entry.terrain ?? Terrain.Floor }),
    );
  });
  showForm(slot, (table) => squareForm(table, lab.creature));
}

export function editHero(lab: Lab): void {
  const get = () => heroFields(lab.map.hero);
  const slot = slotOf(lab, "You", get, (table) => lab.commit({ ...lab.draft, map: withHero(lab.map, table) }));
  const underfoot = { label: "The square underfoot", run: () => editSquare(lab) };
  showForm(slot, (table) => heroForm(table, lab.study.game.hero), [underfoot]);
}

export function editSettings(lab: Lab): void {
  const get = () => settingsFields(lab.map);
  const slot = slotOf(lab, "The map", get, (table) =>
    lab.commit({ ...lab.draft, map: { ...lab.map, ...readSettings(tomlValueOf(table).table(TOP_KEYS)) } }),
  );
  showForm(slot, () => MAP_FIELDS);
}
