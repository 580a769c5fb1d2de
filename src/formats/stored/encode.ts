import { type Grid, labelOf, type Square } from "../../core/grid.js";
import { memo } from "../../core/memo.js";
import type { Snapshot } from "../../engine/game.js";
import type { Item, ItemKind } from "../../engine/items/item.js";
import { propertyNames } from "../../engine/property.js";
import type { Creature, FloorItem, Game, Level, State } from "../../engine/state.js";
import { activeStatuses } from "../../engine/status.js";
import { rowsOf } from "../../play/scene/rows.js";
import {
  STATE_VERSION,
  type StoredCreature,
  type StoredItem,
  type StoredLevel,
  type StoredState,
  TERRAIN_GLYPHS,
} from "./schema.js";

// What has not changed encodes to the very same object, which makes comparing one state with the next cheap.

const TERRAIN_CODES = Uint8Array.from(TERRAIN_GLYPHS, (glyph) => glyph.charCodeAt(0));

const encodeItem = memo(({ kind, count, ...rest }: Item): StoredItem => {
  const unusual = Object.entries(rest).filter(([key, value]) => value && key !== "identified");
  return { kind: kind.name, ...(count === 1 ? {} : { count }), ...Object.fromEntries(unusual) };
});
const encodeItems = memo((items: readonly Item[]) => items.map(encodeItem));
const encodeKinds = memo((kinds: ReadonlySet<ItemKind>) => [...kinds].map(({ name }) => name).sort());
const encodeAppearances = memo((looks: State["appearances"]) =>
  Object.fromEntries([...looks].map(([kind, look]) => [kind.name, look]).sort()),
);

function encodeCreature(grid: Grid, who: Creature): StoredCreature {
  return {
    id: who.id,
    species: who.species.name,
    at: labelOf(grid, who.square),
    hp: who.hp,
    maxHp: who.maxHp,
    level: who.level,
    innate: propertyNames(who.innate),
    fixedAc: who.fixedAc,
    statuses: activeStatuses(who.statuses),
    inventory: encodeItems(who.inventory),
    energy: who.energy,
    alertness: who.alertness,
    readyAt: who.readyAt,
    threat: who.threat,
    threatAt: who.threatAt,
  };
}

function encodeLevel(level: Level): StoredLevel {
  const at = (square: Square) => labelOf(level, square);
  const encodeLying = ({ square, item }: FloorItem) => ({ at: at(square), item: encodeItem(item) });
  const indices = new Map(level.items.map((lying, index) => [lying, index]));
  return {
    width: level.width,
    height: level.height,
    place: { depth: level.place.depth, area: level.place.area },
    inGehennom: level.inGehennom,
    exits: level.exits.map(({ square, to }) => ({ at: at(square), to: { depth: to.depth, area: to.area } })),
    terrain: rowsOf(level, level.terrain, TERRAIN_CODES),
    memory: rowsOf(level, level.memory, TERRAIN_CODES),
    monsters: level.monsters.map((monster) => encodeCreature(level, monster)),
    nextId: level.nextId,
    items: level.items.map(encodeLying),
    rememberedItems: level.rememberedItems.map((lying) => indices.get(lying) ?? encodeLying(lying)),
    engravings: level.engravings.map(({ square, text, burned }) => ({ at: at(square), text, burned })),
    sites: level.sites.map(({ square, kind, stock }) => ({ at: at(square), kind, stock: encodeItems(stock) })),
    thaws: level.thaws.map(({ square, turn }) => ({ at: at(square), turn })),
    steam: level.steam.map(({ square, turn }) => ({ at: at(square), turn })),
  };
}

/** Parts of the result are shared with other results, so it must not be changed. */
export function encodeState({ state, stream }: Snapshot): StoredState {
  const { sheet } = state;
  const { pending } = sheet;
  return {
    version: STATE_VERSION,
    seed: state.seed,
    rules: state.rules.name,
    role: state.role?.name ?? null,
    sandbox: state.sandbox,
    turn: state.turn,
    actions: state.actions,
    outcome: state.outcome,
    random: [stream.c, stream.s0 * 2 ** 32, stream.s1 * 2 ** 32, stream.s2 * 2 ** 32],
    appearances: encodeAppearances(state.appearances),
    hero: encodeCreature(state.level, state.hero),
    sheet: {
      ...sheet,
      spells: sheet.spells.map(({ name }) => name),
      pending: pending?.type === "choice" ? { type: "choice", scroll: encodeItem(pending.scroll) } : pending,
      known: encodeKinds(sheet.known),
      priced: encodeKinds(sheet.priced),
    },
    deeds: { ...state.deeds },
    level: encodeLevel(state.level),
  };
}

export function encodeGame(game: Game): StoredState {
  game.sight.memorise();
  return encodeState({ state: game, stream: game.stream.state() });
}
