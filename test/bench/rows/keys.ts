import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { RandomStream } from "../../../src/core/random.js";
import { openingLines, stepLine } from "../../../src/formats/recordings/format.js";
import { largestFights, recordedGames } from "../games.js";
import { median, newSeed, quantile, temporaryFolder } from "../harness.js";
import { startGame } from "../terminal.js";

const FIGHTS = 25;
const TURNS = 12;
/** The program has finished a frame once it has been silent for this many milliseconds. */
const SILENCE = 15;
const AIM_AND_FIRE = ["z", "\t", "\r"];
const dice = RandomStream.of(newSeed(), "keys");

/** A home whose one save stands at a game's largest fight. With no animation, a key's first frame is also its last. */
function homeAtFight(file) {
  const { recording, fights } = largestFights(file);
  const steps = recording.steps.slice(0, fights[0].number + 1);
  const home = temporaryFolder({ "settings.toml": 'animation = "off"\n' });
  mkdirSync(join(home, "saves"));
  writeFileSync(join(home, "saves", "fight.rec"), openingLines(recording.about, null) + steps.map(stepLine).join(""));
  return home;
}

async function timesIn(home) {
  const game = startGame([], home);
  await game.until("Continue");
  await game.send("c", 200);
  await game.until("T:");
  const times = [];
  const keys = Array.from({ length: TURNS }, () => (dice.oneIn(2) ? AIM_AND_FIRE : dice.pick([..."hjklyubn"]))).flat();
  for (const key of keys) {
    const { output, milliseconds } = await game.send(key, SILENCE);
    if (output.includes("You die")) break;
    if (output !== "") times.push(milliseconds);
  }
  game.close();
  return times;
}

export async function measure() {
  const times = [];
  for (const home of recordedGames().slice(0, FIGHTS).map(homeAtFight)) times.push(...(await timesIn(home)));
  const what = "Key to frame in a fight just after Continue, saving included: median";
  return [
    { what, value: median(times), unit: "ms", atMost: 2 },
    { what: "The same, 99th percentile", value: quantile(times, 0.99), unit: "ms", atMost: 10 },
  ];
}
