import { createGame } from "../../src/index.js";
import { botActions } from "../support/bot-actions.js";

const GAMES = 30;
const ROUNDS = 3;

/** The library's `act`, given text, over whole bot games. Starting a game and `descend` build levels, and are not timed. */
export async function measure() {
  const games = Array.from({ length: GAMES }, (_, index) => `act ${index}`).map((seed) => ({
    seed,
    actions: botActions(seed),
  }));
  let count = 0;
  let milliseconds = 0;
  for (const { seed, actions } of Array(ROUNDS).fill(games).flat()) {
    const game = createGame({ seed });
    let start = performance.now();
    for (const action of actions) {
      if (action === "descend") milliseconds += performance.now() - start;
      if (game.act(action).refused !== null) throw new Error(`"${action}" was refused in the game "${seed}"`);
      if (action === "descend") start = performance.now();
      else count++;
    }
    milliseconds += performance.now() - start;
  }
  return [{ name: "library act, whole bot games", value: (1000 * count) / milliseconds, unit: "actions/s" }];
}
