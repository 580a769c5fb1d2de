import type { Snapshot } from "../../engine/game.js";
import type { Game } from "../../engine/state.js";
import { STATE_VERSION, stateCodec } from "./fields.js";

/** A game at one moment as plain JSON data, in names and `x,y`. */
export type StoredState = Readonly<Record<string, unknown>>;

/** Parts of the result are shared with other results, so it must not be changed. */
export function encodeState({ state, stream }: Snapshot): StoredState {
  const random = [stream.c, stream.s0 * 2 ** 32, stream.s1 * 2 ** 32, stream.s2 * 2 ** 32];
  return Object.assign({ version: STATE_VERSION, random }, stateCodec.encode(state, state.level));
}

export function encodeGame(game: Game): StoredState {
  return encodeState({ state: game, stream: game.stream.state() });
}
