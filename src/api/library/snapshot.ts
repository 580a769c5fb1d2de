import { restoreSnapshot, type Snapshot, takeSnapshot } from "../../engine/game.js";
import { parseJson } from "../../formats/stored/checks.js";
import { decodeGame } from "../../formats/stored/decode.js";
import { encodeState } from "../../formats/stored/encode.js";
import { WORLD } from "../../play/start/world.js";
import { Playthrough } from "../playthrough.js";
import { checkArgument, isObject } from "./arguments.js";

/** A game at one moment. It never changes, and `JSON.stringify` turns it into versioned text that can be kept. */
export interface GameSnapshot {
  toJSON(): object;
}

const kept = new WeakMap<object, { readonly state: Snapshot; readonly isPuzzle: boolean }>();

export function snapshotOf({ game, isPuzzle }: Playthrough): GameSnapshot {
  const state = takeSnapshot(game);
  const snapshot = { toJSON: () => ({ ...structuredClone(encodeState(state)), ...(isPuzzle && { puzzle: true }) }) };
  kept.set(snapshot, { state, isPuzzle });
  return snapshot;
}

export function playthroughFrom(given: GameSnapshot | object | string): Playthrough {
  const snapshot = typeof given === "string" ? parseJson(given) : given;
  checkArgument("restoreGame's snapshot", snapshot, ["a snapshot or its JSON", isObject]);
  const live = kept.get(snapshot as object);
  if (live !== undefined) return new Playthrough(restoreSnapshot(WORLD, live.state), live);
  const { puzzle, ...stored } = snapshot as Record<string, unknown>;
  return new Playthrough(decodeGame(stored), { isPuzzle: puzzle === true });
}
