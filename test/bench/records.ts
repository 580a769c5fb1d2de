import { readdirSync, statSync } from "node:fs";
import { join } from "node:path";
import { RandomStream } from "../../src/core/random.js";
import { parseAction } from "../../src/formats/actions/parse-action.js";
import { Playback } from "../../src/formats/recordings/playback.js";
import { gameAt } from "../../src/formats/recordings/track.js";
import { stateHash } from "../../src/formats/stored/hash.js";
import { readRecordingFile } from "../../src/storage/recordings.js";
import { listSaves, resumeSession, takeOverSession } from "../../src/storage/saves.js";
import { drawGameFrame } from "../../src/ui/scene/frame.js";
import { Canvas } from "../../src/ui/terminal/canvas.js";
import { median, PROGRAM, quantile, temporaryFolder, timeNode } from "./harness.js";

const LONG_GAME = 20_000;
const dice = RandomStream.of(`${Math.random()}`, "bench");

function timed(work) {
  const start = performance.now();
  work();
  return performance.now() - start;
}

function botGames() {
  const folder = temporaryFolder();
  timeNode([PROGRAM, "bots", "--games", "100", "--seed", `${Math.random()}`, "--record", folder], { everyCore: true });
  return readdirSync(folder).map((name) => join(folder, name));
}

function verifying(files) {
  const { seconds, stdout } = timeNode([PROGRAM, "replay", ...files, "--verify", "--json"]);
  const actions = stdout
    .trim()
    .split("\n")
    .reduce((sum, line) => sum + JSON.parse(line).actions, 0);
  const name = `replay --verify of ${files.length} bot games, whole process`;
  return { name, value: actions / seconds, unit: "actions/s", actions };
}

/** Takes a bot's game over where it has most monsters, and wanders there with a hero who is healed at every step. */
function longGame(file) {
  const recording = readRecordingFile(file);
  const crowd = (index) => gameAt(recording.steps, index).level.monsters.length;
  const starts = recording.steps.flatMap(({ action, number }) => (action === "descend" ? [number] : []));
  const session = takeOverSession(recording, starts.toSorted((one, other) => crowd(other) - crowd(one))[0] ?? 0);
  const { game } = session;
  const times = [];
  while (times.length < LONG_GAME && game.outcome === null) {
    game.hero.hp = game.hero.maxHp = 100_000;
    game.hero.statuses = { ...game.hero.statuses, sliming: 0, sinking: 0 };
    const action = parseAction(`move ${dice.pick(["n", "ne", "e", "se", "s", "sw", "w", "nw"])}`);
    const start = performance.now();
    if (typeof session.play(action) !== "string") times.push(performance.now() - start);
    else if (dice.oneIn(8)) session.play(parseAction("wait"));
  }
  session.close();
  return game.outcome === null ? { path: session.recordingFile, game, times } : undefined;
}

function seeking(path) {
  const start = performance.now();
  const playback = new Playback(readRecordingFile(path));
  const opening = performance.now() - start;
  const seeks = Array.from({ length: 500 }, () =>
    timed(() => {
      playback.seek(playback.indexOfTurn(dice.below(playback.steps.at(-1).turn)));
      drawGameFrame(Canvas.blank(80, 24), { ...playback.moment, seed: playback.seed });
    }),
  );
  return [
    { name: "opening a 20,000-action recording", value: opening, unit: "ms" },
    { name: "a seek in it and its frame, median", value: median(seeks), unit: "ms" },
    { name: "a seek in it and its frame, worst of 500", value: Math.max(...seeks), unit: "ms" },
  ];
}

export async function measure() {
  process.env.BRAINFIRE_HOME = temporaryFolder();
  const files = botGames();
  const verified = [files.filter((_, index) => index % 10 === 0), files].map(verifying);
  const bytes = files.reduce((sum, file) => sum + statSync(file).size, 0);
  let long = null;
  // Drowning and the touch of death still end a game.
  for (const file of dice.shuffled(files.filter((name) => !name.includes("brawler")))) long ??= longGame(file);
  const { path, game, times } = long;
  const hashing = timed(() => {
    for (let count = 0; count < 100_000; count++) stateHash(game);
  });
  return [
    ...verified,
    { name: "a recording's size for each action", value: bytes / verified[1].actions, unit: "bytes" },
    { name: "a state's hash", value: hashing / 100, unit: "microseconds" },
    { name: "playing and saving an action, median", value: median(times), unit: "ms" },
    { name: "playing and saving an action, 99th percentile", value: quantile(times, 0.99), unit: "ms" },
    { name: "Continue after 20,000 actions", value: timed(() => resumeSession(listSaves()[0]).close()), unit: "ms" },
    ...seeking(path),
  ];
}
