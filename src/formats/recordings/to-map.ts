import { squareAt, xOf, yOf } from "../../core/grid.js";
import type { Action } from "../../engine/action.js";
import { knows } from "../../engine/items/identity.js";
import type { Item } from "../../engine/items/item.js";
import { lettered } from "../../engine/items/pack.js";
import { isSpell } from "../../engine/monsters/commitment.js";
import { recall } from "../../engine/notes.js";
import { seesCreature } from "../../engine/sight/sight.js";
import type { Creature, Game } from "../../engine/state.js";
import { Terrain } from "../../engine/terrain.js";
import { formatAction } from "../actions/format-action.js";
import type { MapCreature, MapFile, MapItem } from "../maps/map-file.js";

export interface MapWishes {
  /** What the map's `try` should be, if it is a shot. */
  readonly shot?: Action | undefined;
  /** Whether to put in the terrain and monsters that the hero could not see. */
  readonly showsUnseen: boolean;
  /** Whether to put in unidentified items, which a map must name. */
  readonly namesUnknown: boolean;
}

/** A map gives its letters out afresh, in order. Undefined if the action is no shot with something in `pack`. */
function relettered(action: Action | undefined, pack: readonly Item[]): Action | undefined {
  if (action === undefined || ("aim" in action && action.aim.type === "cancel")) return undefined;
  const letterOf = (old: string) => lettered(pack)[pack.findIndex(({ letter }) => letter === old)]?.letter;
  if (action.verb === "zap" || action.verb === "break") {
    const wand = typeof action.wand === "string" ? letterOf(action.wand) : action.wand;
    return wand === undefined ? undefined : { ...action, wand };
  }
  if (action.verb !== "throw") return "aim" in action ? action : undefined;
  const letter = letterOf(action.letter);
  return letter === undefined ? undefined : { ...action, letter };
}

/** A moment of a game as a map. */
export function mapOfMoment(game: Game, { shot, showsUnseen, namesUnknown }: MapWishes): MapFile {
  const { level, hero, sheet } = game;
  const { pending } = sheet;
  const isNamed = (item: Item) => namesUnknown || knows(game, item.kind);
  const mapItem = (item: Item): MapItem => ({
    ...item,
    identified: true,
    blessingKnown: true,
    blessing: namesUnknown || item.blessingKnown ? item.blessing : 0,
  });
  const creature = (who: Creature, pack: readonly Item[]): MapCreature => ({
    square: who.square,
    hp: Math.max(1, who.hp),
    maxHp: who.maxHp,
    level: who.level,
    ac: who.fixedAc ?? undefined,
    properties: who.innate,
    statuses: who.statuses,
    inventory: pack.map(mapItem),
  });
  // A stick that is being aimed has already paid its charge, and on the map it pays again.
  const pack = hero.inventory
    .filter(isNamed)
    .map((item) =>
      pending?.type === "aim" && pending.letter === item.letter ? { ...item, charges: item.charges + 1 } : item,
    );
  const monsters = level.monsters.filter((who) => who.hp > 0 && (showsUnseen || seesCreature(game, who)));
  const terrain = level.terrain.slice();
  const isOccupied = new Set([hero, ...monsters].map(({ square }) => square));
  for (let y = 0; y < level.height && !showsUnseen; y++)
    for (let x = 0; x < level.width; x++) {
      const square = squareAt(level, x, y);
      const known = level.memory[square] ?? Terrain.Unknown;
      if (!isOccupied.has(square)) terrain[square] = known === Terrain.Unknown ? Terrain.Stone : known;
    }
  const asked = relettered(shot, pack);
  const { strength, dexterity, constitution, mana, spells, knacks } = sheet;
  return {
    name: `${level.place.area}, turn ${game.turn}`,
    rules: game.rules,
    try: asked && { text: formatAction(asked), line: undefined },
    depth: level.place.depth,
    gehennom: level.inGehennom,
    revealed: false,
    width: level.width,
    height: level.height,
    terrain,
    hero: {
      ...creature(hero, pack),
      role: game.role ?? undefined,
      strength,
      dexterity,
      constitution,
      mana,
      spells,
      knacks,
    },
    monsters: monsters.map((who) => ({
      ...creature(who, who.inventory.filter(isNamed)),
      species: who.species,
      alertness: who.alertness,
      ...(who.threat !== null &&
        (who.mark !== 0 || who.threat === "bolt" || isSpell(who.threat)) && {
          threat: who.threat,
          mark:
            who.mark === 0
              ? undefined
              : [xOf(level, who.mark) - xOf(level, who.square), yOf(level, who.mark) - yOf(level, who.square)],
        }),
      ...(recall(who, "zapped") > 0 && { hasZapped: true }),
    })),
    items: [],
    engravings: level.engravings.filter(({ square }) => showsUnseen || square === hero.square),
    sites: [],
  };
}
