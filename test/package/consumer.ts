// A user's program, which check.js type-checks and runs against the installed package.

import {
  type Action,
  type Bot,
  createGame,
  InputError,
  type KnackName,
  loadMap,
  loadRecording,
  type Observation,
  restoreGame,
} from "brainfire";

const game = createGame({ seed: "package", map: loadMap("node_modules/brainfire/maps/scripts/wand-of-fire.toml") });
const shot: Action = { verb: "zap", item: "a", aim: "e" };
const drowns: number | undefined = game.odds(shot).creatures["14,2"]?.killed;
const copy = restoreGame(JSON.stringify(game.snapshot()));
for (const each of [game, copy]) each.act(shot);
const seen: Observation = copy.observe();
if (drowns !== 1 || seen.turn !== 2 || copy.hash() !== game.hash()) throw new Error("the library plays wrongly");

const idler: Bot = (_, aids) => aids.actions()[0] ?? "explore";
const run = createGame({ seed: 42, role: "Flame Mage", rules: "standard", heat: 1 });
run.act(idler(run.observe(), run));
const file = `${Math.random()}.rec`;
run.saveRecording(file);
if (loadRecording(file).gameAt().hash() !== run.hash()) throw new Error("the library records wrongly");

export const knacks: readonly KnackName[] = seen.hero.knacks;
// @ts-expect-error There is no such knack.
export const knack: KnackName = "juggling";
// @ts-expect-error There is no such role.
export const playAsNobody = () => createGame({ role: "Wizzard" });
// @ts-expect-error There is no such ruleset.
export const playByNoRules = () => createGame({ rules: "nethack-9" });

try {
  // @ts-expect-error The types must be real ones, which know the eight directions.
  game.act({ verb: "move", direction: "up" });
} catch (error) {
  if (error instanceof InputError) console.log("library ok");
}
