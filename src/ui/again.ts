import type { State } from "../engine/state.js";
import type { Setup } from "../play/start/new-game.js";
import { freshSeed } from "../play/start/seed.js";

export function randomSeed(): string {
  return freshSeed(`${Math.random()}`);
}

/** How to play a game over. The state of a game on a map does not say which map that was. */
export function sameGame({ seed, role, rules, heat, sandbox }: State): Setup | undefined {
  return sandbox ? undefined : { seed, role: role ?? undefined, rules, heat };
}

/** The same kind of game, on a new seed and perhaps at another heat. */
export function anotherGame(game: State, setup: Setup | undefined, heat = game.heat): Setup {
  return { ...(setup ?? sameGame(game)), seed: randomSeed(), heat };
}
