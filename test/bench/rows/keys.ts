import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { RandomStream } from "../../../src/core/random.js";
import { openingLines, stepLine } from "../../../src/formats/recordings/format.js";
import { readRecordingFile } from "../../../src/storage/recordings.js";
import { keyBytes } from "../../support/terminal-keys.js";
import { largestFights, recordedGames } from "../games.js";
import { median, newSeed, quantile, temporaryFolder } from "../harness.js";
import { startGame } from "../terminal.js";
import { sittingsOf } from "../typist.js";

/** Games are played until this many keys have been pressed in fights. */
const FIGHT_KEYS = 1200;
const CONTINUED_FIGHTS = 20;
const CONTINUED_TURNS = 12;
/** The milliseconds between keys: as fast as a held key repeats, which leaves little time to work ahead. */
const PAUSE = 30;
/** The best shot of all, and the best of the first wand in the menu. */
const WAYS_TO_FIRE = [
  ["tab", "enter"],
  ["z", "enter", "enter"],
];
const dice = RandomStream.of(newSeed(), "keys");

/** Continues a game from these steps, and presses keys. With no animation, an action's first frame is also its last. */
async function timesAfter(about, steps, keys) {
  const home = temporaryFolder({ "settings.toml": 'animation = "off"\n' });
  mkdirSync(join(home, "saves"));
  writeFileSync(join(home, "saves", "fight.rec"), openingLines(about, null) + steps.map(stepLine).join(""));
  const game = startGame([], home);
  await game.until("Continue");
  await game.send("c", 200);
  await game.until("T:");
  const times = [];
  for (const { key, isInFight } of keys) {
    const milliseconds = await game.press(keyBytes(key), isInFight ? PAUSE : 1);
    if (game.output.includes("You die")) break;
    if (isInFight && milliseconds !== null) times.push(milliseconds);
  }
  game.close();
  return times;
}

async function replayed(file) {
  const { about, steps } = readRecordingFile(file);
  const times = [];
  for (const { from, keys } of sittingsOf(steps))
    times.push(...(await timesAfter(about, steps.slice(0, from + 1), keys)));
  return times;
}

/** The worst case: a sitting's first keys, before V8 has optimised anything, in a game's largest fight. */
function continued(file) {
  const { recording, fights } = largestFights(file);
  const turn = () => (dice.oneIn(2) ? dice.pick(WAYS_TO_FIRE) : dice.pick([..."hjklyubn"]));
  const keys = Array.from({ length: CONTINUED_TURNS }, turn).flatMap((keys) =>
    [keys].flat().map((key) => ({ key, isInFight: true })),
  );
  return timesAfter(recording.about, recording.steps.slice(0, fights[0].number + 1), keys);
}

export async function measure() {
  const [played, cold] = [[], []];
  for (const file of recordedGames()) if (played.length < FIGHT_KEYS) played.push(...(await replayed(file)));
  for (const file of recordedGames().slice(0, CONTINUED_FIGHTS)) cold.push(...(await continued(file)));
  const results = (what, times) => [
    { what: `${what}: median`, value: median(times), unit: "ms", atMost: 2 },
    { what: "The same, 99th percentile", value: quantile(times, 0.99), unit: "ms", atMost: 10 },
  ];
  return [
    ...results("Key to frame in the fights of real games, saving included", played),
    ...results("Key to frame just after Continue, in each game's largest fight", cold),
  ];
}
