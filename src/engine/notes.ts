import type { Creature, Game } from "./state.js";

/** What a monster keeps in mind for its moves, as whole numbers by name. They are cloned, stored and hashed as one. */
export type Notes = Readonly<Record<string, number>>;

export const NO_NOTES: Notes = {};

/** The same notes always have the same form, and so the same hash. */
export function tidyNotes(notes: Notes): Notes {
  const kept = Object.entries(notes).filter(([, value]) => value !== 0);
  return kept.length === 0 ? NO_NOTES : Object.fromEntries(kept.sort(([one], [other]) => (one < other ? -1 : 1)));
}

/** 0 for anything that was never noted. */
export function recall({ notes }: Pick<Creature, "notes">, name: string): number {
  return notes[name] ?? 0;
}

export function note(game: Game, monster: Creature, name: string, value: number): void {
  if (recall(monster, name) === value) return;
  game.probe?.changing(monster);
  monster.notes = tidyNotes({ ...monster.notes, [name]: value });
}
