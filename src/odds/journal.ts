import { copyOf } from "../core/copy.js";
import type { Square } from "../core/grid.js";
import type { Action } from "../engine/action.js";
import { assignCreature, cloneCreature } from "../engine/creature.js";
import { createLevel } from "../engine/level.js";
import type { Creature, Game, Level, Sheet } from "../engine/state.js";
import type { Terrain } from "../engine/terrain.js";

/** Whether an action is a ray, bolt, ball or blast: the kind that has exact odds, and that a journal can undo. */
export function isEffect(action: Action): boolean {
  switch (action.verb) {
    case "zap":
    case "break":
    case "breathe":
    case "hurl":
    case "throw":
      return true;
    case "cast":
      return action.spell.discharge !== null;
    case "mage spell":
      return action.spell === "psi bolt" || action.spell === "touch of death";
    default:
      return false;
  }
}

/** Notes what an effect changes, and puts it back. That costs far less than copying the game for each try. */
export class Journal {
  /** The terrain changes since the last undo, as a square and its former terrain in turn. */
  readonly changes: number[] = [];
  private readonly game: Game;
  private readonly level: Level;
  private readonly sheet: Sheet;
  private readonly zaps: number;
  /** By id. */
  private readonly originals: (Creature | null)[];
  private readonly touched: Creature[] = [];

  constructor(game: Game) {
    this.game = game;
    this.level = createLevel(game.level, game.level.place, game.level);
    this.sheet = copyOf(game.sheet);
    this.zaps = game.deeds.zaps;
    this.originals = new Array<Creature | null>(game.level.nextId).fill(null);
  }

  noteCreature(creature: Creature): void {
    for (const noted of this.touched) if (noted === creature) return;
    this.touched.push(creature);
    this.originals[creature.id] ??= cloneCreature(creature);
  }

  noteTerrain(square: Square, from: Terrain): void {
    this.changes.push(square, from);
  }

  undo(): void {
    const { game, touched, changes } = this;
    const { level, sheet, occupants } = game;
    for (const creature of touched) if (occupants[creature.square] === creature) occupants[creature.square] = null;
    for (let creature = touched.pop(); creature !== undefined; creature = touched.pop()) {
      assignCreature(creature, this.originals[creature.id] ?? creature);
      occupants[creature.square] = creature;
    }
    while (changes.length > 0) {
      const from = changes.pop() ?? 0;
      level.terrain[changes.pop() ?? 0] = from;
    }
    level.items = this.level.items;
    level.thaws = this.level.thaws;
    level.steam = this.level.steam;
    level.engravings = this.level.engravings;
    sheet.known = this.sheet.known;
    sheet.mana = this.sheet.mana;
    sheet.heldBy = this.sheet.heldBy;
    sheet.pending = this.sheet.pending;
    game.deeds.zaps = this.zaps;
    game.outcome = null;
  }
}
