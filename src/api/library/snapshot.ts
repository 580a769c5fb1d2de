import { restoreSnapshot, type Snapshot as SavedState, takeSnapshot } from "../../engine/game.js";
import type { Game } from "../../engine/state.js";
import { parseJson } from "../../formats/stored/checks.js";
import { decodeGame } from "../../formats/stored/decode.js";
import { encodeState } from "../../formats/stored/encode.js";
import { WORLD } from "../../play/start/world.js";

/** A game at one moment. It never changes, and `JSON.stringify` turns it into versioned text that can be kept. */
export interface Snapshot {
  toJSON(): object;
}

const states = new WeakMap<object, SavedState>();

export function snapshotOf(game: Game): Snapshot {
  const state = takeSnapshot(game);
  const snapshot = { toJSON: () => structuredClone(encodeState(state)) };
  states.set(snapshot, state);
  return snapshot;
}

export function gameFrom(snapshot: Snapshot | object | string): Game {
  if (typeof snapshot === "string") return decodeGame(parseJson(snapshot));
  const state = states.get(snapshot);
  return state === undefined ? decodeGame(snapshot) : restoreSnapshot(WORLD, state);
}
