// Usage: node act-rounds.js LIBRARY GAMES. Prints actions a second. See act.ts.

import { readFileSync } from "node:fs";
import { pathToFileURL } from "node:url";

const { createGame } = await import(pathToFileURL(process.argv[2]));
const games = JSON.parse(readFileSync(process.argv[3], "utf8"));

/** Starting a game and `descend` build levels, and are not timed. */
function rate(rounds, observes) {
  let count = 0;
  let milliseconds = 0;
  for (const [seed, actions] of Array(rounds).fill(games).flat()) {
    const game = createGame({ seed });
    let start = performance.now();
    for (const action of actions) {
      if (action === "descend") milliseconds += performance.now() - start;
      if (game.act(action).refused !== null) throw new Error(`"${action}" was refused in the game "${seed}"`);
      if (observes) game.observe();
      if (action === "descend") start = performance.now();
      else count++;
    }
    milliseconds += performance.now() - start;
  }
  return (1000 * count) / milliseconds;
}

const cold = rate(1, false);
rate(2, false);
console.log(JSON.stringify({ cold, warm: rate(3, false), observed: rate(2, true) }));
