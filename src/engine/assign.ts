// biome-ignore-all lint/suspicious/noAssignInExpressions: see `Changeable`.
import type { Changeable } from "../core/copy.js";
import { copyDeeds, copySheet } from "./sheet.js";
import type { Creature, Level, State } from "./state.js";

// Each of these gives `to` every changeable field of `from`.

export function assignCreature(to: Creature, from: Creature): Creature {
  void ({
    square: (to.square = from.square),
    hp: (to.hp = from.hp),
    maxHp: (to.maxHp = from.maxHp),
    level: (to.level = from.level),
    innate: (to.innate = from.innate),
    fixedAc: (to.fixedAc = from.fixedAc),
    properties: (to.properties = from.properties),
    ac: (to.ac = from.ac),
    statuses: (to.statuses = from.statuses),
    inventory: (to.inventory = from.inventory),
    energy: (to.energy = from.energy),
    alertness: (to.alertness = from.alertness),
    readyAt: (to.readyAt = from.readyAt),
    threat: (to.threat = from.threat),
    mark: (to.mark = from.mark),
    threatAt: (to.threatAt = from.threatAt),
    notes: (to.notes = from.notes),
  } satisfies Changeable<Creature>);
  return to;
}

export function assignLevel(to: Level, from: Level): void {
  void ({
    monsters: (to.monsters = from.monsters),
    nextId: (to.nextId = from.nextId),
    items: (to.items = from.items),
    rememberedItems: (to.rememberedItems = from.rememberedItems),
    engravings: (to.engravings = from.engravings),
    sites: (to.sites = from.sites),
    thaws: (to.thaws = from.thaws),
    steam: (to.steam = from.steam),
  } satisfies Changeable<Level>);
}

export function assignState(to: State, from: State): void {
  void ({
    sheet: (to.sheet = copySheet(from.sheet)),
    deeds: (to.deeds = copyDeeds(from.deeds)),
    level: (to.level = from.level),
    turn: (to.turn = from.turn),
    actions: (to.actions = from.actions),
    outcome: (to.outcome = from.outcome),
  } satisfies Changeable<State>);
}
