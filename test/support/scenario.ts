import { labelOf, squareAt } from "../../src/core/grid.js";
import { creatureAt } from "../../src/engine/creature.js";
import { terrainAt, terrainName } from "../../src/engine/terrain.js";
import { viewOf } from "../../src/engine/view.js";
import { parseAction } from "../../src/formats/actions/parse-action.js";
import { readMap } from "../../src/formats/maps/read-map.js";
import { exactOdds } from "../../src/odds/exact.js";
import { figuresOf } from "../../src/odds/figures.js";
import { runBatch } from "../../src/odds/simulate.js";
import { Tally } from "../../src/odds/tally.js";
import { play } from "../../src/play/play.js";
import { newGame } from "../../src/play/start/new-game.js";
import { narrate } from "../../src/text/narrate.js";
import { spellFigures } from "../../src/text/spell-figures.js";

/** The TOML of a map. `rest` may begin with top-level keys, and go on to tables. */
export function mapText(rows, rest = "") {
  return `grid = '''\n${rows.join("\n")}\n'''\n${rest}`;
}

function unrefused(result, action) {
  if (typeof result === "string") throw new Error(`"${action}" was refused: ${result}`);
  return result;
}

/** A game on a small map, with shorthands for playing and questioning it. */
export function scenario(rows, rest = "", seed = "test") {
  const game = newGame({ seed: `${seed}`, map: readMap(mapText(rows, rest), "test.toml") });
  return {
    game,
    hero: game.hero,
    /** Plays the actions, and returns their messages. */
    play: (...actions) =>
      actions.flatMap((action) => unrefused(play(game, parseAction(action)), action).map(({ text }) => text)),
    /** Plays one action, and returns why it was refused, or null. */
    refusal(action) {
      const result = play(game, parseAction(action));
      return typeof result === "string" ? result : null;
    },
    odds: (action, wantsHistograms = false) => ({
      ...figuresOf(unrefused(exactOdds(game, parseAction(action)), action), wantsHistograms),
      ...spellFigures(game, parseAction(action)),
    }),
    simulate(action, trials = 20_000) {
      const word = (now, event) => narrate(now, event)?.text ?? null;
      const totals = runBatch(game, parseAction(action), { seed: `${seed}`, index: 0, trials }, word);
      return new Tally().add(unrefused(totals, action)).means(trials);
    },
    view: () => viewOf(game),
    at: (x, y) => creatureAt(game, squareAt(game.level, x, y)),
    terrain: (x, y) => terrainName(terrainAt(game.level, squareAt(game.level, x, y))),
    where: (creature = game.hero) => labelOf(game.level, creature.square),
    item: (name) => game.hero.inventory.find(({ kind }) => kind.name === name),
  };
}

/** The share of seeds for which `happens` is true of a fresh scenario. */
export function shareOf(seeds, build, happens) {
  return Array.from({ length: seeds }, (_, seed) => happens(build(seed))).filter(Boolean).length / seeds;
}
