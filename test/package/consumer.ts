// A user's program, which check.js type-checks and runs against the installed package.

import { type Action, createGame, InputError, loadMap, type Observation, restoreGame } from "brainfire";

const game = createGame({ seed: "package", map: loadMap("node_modules/brainfire/maps/scripts/wand-of-fire.toml") });
const shot: Action = { verb: "zap", item: "a", aim: "e" };
const drowns: number | undefined = game.odds(shot).creatures["14,2"]?.killed;
const copy = restoreGame(JSON.stringify(game.snapshot()));
for (const each of [game, copy]) each.act(shot);
const seen: Observation = copy.observe();
if (drowns !== 1 || seen.turn !== 2 || copy.hash() !== game.hash()) throw new Error("the library plays wrongly");

try {
  // @ts-expect-error The types must be real ones, which know the eight directions.
  game.act({ verb: "move", direction: "up" });
} catch (error) {
  if (error instanceof InputError) console.log("library ok");
}
