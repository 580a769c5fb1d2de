import type { Square } from "../core/grid.js";
import { actorOf } from "../engine/act.js";
import type { Action } from "../engine/action.js";
import { assignCreature, assignLevel, assignState } from "../engine/assign.js";
import { cloneCreature } from "../engine/creature.js";
import { copyState } from "../engine/game.js";
import { createLevel } from "../engine/level.js";
import { isSpell } from "../engine/monsters/commitment.js";
import type { Creature, Game, Level, State, Threat } from "../engine/state.js";
import type { Terrain } from "../engine/terrain.js";

export const hasOdds = (threat: Threat | null): boolean =>
  !isSpell(threat) || threat === "psi bolt" || threat === "touch of death";

/** Whether an action is a shot, a blast, a spell or an engraving: the kind that has exact odds, and that a journal can undo. */
export function isEffect(game: Game, action: Action): boolean {
  switch (action.verb) {
    case "zap":
    case "break":
    case "breathe":
    case "hurl":
    case "throw":
    case "engrave":
    case "mage spell":
      return true;
    case "cast":
      return action.spell.discharge !== null;
    case "unleash": {
      const actor = actorOf(game, action);
      return typeof actor === "string" || hasOdds(actor.threat);
    }
    default:
      return false;
  }
}

interface JournalEntry {
  readonly creature: Creature;
  readonly original: Creature;
  isTouched: boolean;
  next: JournalEntry | null;
}

/** Notes what an effect changes, and puts it back. That costs far less than copying the game for each try. */
export class Journal {
  /** The terrain changes since the last undo, as a square and its former terrain in turn. */
  readonly changes: number[] = [];
  private readonly level: Level;
  private readonly state: State;
  /** By id. */
  private readonly entries: (JournalEntry | null)[];
  /** The first of the creatures that have changed since the last undo. */
  private touched: JournalEntry | null = null;

  constructor(private readonly game: Game) {
    this.level = createLevel(game.level, game.level.place, game.level);
    this.state = copyState(game);
    this.entries = new Array<JournalEntry | null>(game.level.nextId).fill(null);
  }

  noteCreature(creature: Creature): void {
    if (creature.id >= this.level.nextId) return;
    const entry = this.entries[creature.id] ?? this.enter(creature);
    if (entry.isTouched) return;
    entry.isTouched = true;
    entry.next = this.touched;
    this.touched = entry;
  }

  noteTerrain(square: Square, from: Terrain): void {
    this.changes.push(square, from);
  }

  undo(): void {
    const { game, changes } = this;
    const { level, occupants } = game;
    if (level.nextId !== this.level.nextId) this.removeNewcomers();
    for (let entry = this.touched; entry !== null; entry = entry.next) {
      const { creature, original } = entry;
      if (occupants[creature.square] === creature) occupants[creature.square] = null;
      occupants[original.square] = assignCreature(creature, original);
      entry.isTouched = false;
    }
    this.touched = null;
    while (changes.length > 0) {
      const from = changes.pop() ?? 0;
      level.terrain[changes.pop() ?? 0] = from;
    }
    assignLevel(level, this.level);
    assignState(game, this.state);
  }

  private removeNewcomers(): void {
    const { level, occupants } = this.game;
    const isNew = ({ id }: Creature): boolean => id >= this.level.nextId;
    for (const who of level.monsters.filter(isNew)) if (occupants[who.square] === who) occupants[who.square] = null;
    this.level.monsters = this.level.monsters.filter((who) => !isNew(who));
  }

  private enter(creature: Creature): JournalEntry {
    const entry = { creature, original: cloneCreature(creature), isTouched: false, next: null };
    this.entries[creature.id] = entry;
    return entry;
  }
}
