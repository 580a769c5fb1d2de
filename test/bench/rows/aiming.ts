import { KNACKS } from "../../../src/content/knacks/knacks.js";
import { RandomStream } from "../../../src/core/random.js";
import { finish } from "../../../src/core/work.js";
import { learn } from "../../../src/engine/knack.js";
import { viewOf } from "../../../src/engine/view.js";
import { aimingOf } from "../../../src/engine/weapon.js";
import { gameAt } from "../../../src/formats/recordings/track.js";
import { previewer } from "../../../src/odds/preview.js";
import { surveying } from "../../../src/play/aiming/survey.js";
import { intentsOf } from "../../../src/play/scene/intents.js";
import { largestFights, recordedGames } from "../games.js";
import { median, newSeed, quantile } from "../harness.js";

const KNACKS_HELD = 7;
const MOMENTS_PER_GAME = 4;
const dice = RandomStream.of(newSeed(), "knacks");

/** What the aiming screen works out, for each ray that the hero carries. The hero is given knacks up to seven. */
function timesIn(game) {
  game.sheet.pending = null;
  for (const knack of dice.shuffled(KNACKS))
    if (game.sheet.knacks.length < KNACKS_HELD && !game.sheet.knacks.includes(knack)) learn(game, knack);
  const { hero } = viewOf(game);
  return hero.inventory.flatMap(({ letter, charges, bagged }) => {
    const zap = (aim) => ({ verb: "zap", wand: letter, aim });
    if (charges <= 0 || bagged || aimingOf(hero, zap({ type: "self" })) !== "direction") return [];
    const start = performance.now();
    const view = viewOf(game);
    intentsOf(view);
    if (finish(surveying(view, zap, previewer(view))).length !== 8) throw new Error("a direction had no odds");
    return performance.now() - start;
  });
}

export async function measure() {
  const games = recordedGames().flatMap((file) => {
    const { recording, fights } = largestFights(file);
    return fights.slice(0, MOMENTS_PER_GAME).map(({ number }) => gameAt(recording.steps, number));
  });
  const times = games.flatMap(timesIn);
  const what = "Eight directions and every intent, with seven knacks, in each game's largest fights: median";
  return [
    { what, value: median(times), unit: "ms", atMost: 1 },
    { what: "The same, 99th percentile", value: quantile(times, 0.99), unit: "ms", atMost: 10 },
  ];
}
