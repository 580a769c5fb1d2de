import { execFileSync } from "node:child_process";
import { existsSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { Track } from "../../src/formats/recordings/track.js";
import { readRecordingFile } from "../../src/storage/recordings.js";
import { newSeed, PROGRAM, SCRATCH } from "./harness.js";

export const GAMES = Number(process.env.BENCH_GAMES);

/** The recordings of this run's games by the tactician. All are a Wizard's, as one agent keeps one role. */
export function recordedGames() {
  const folder = join(SCRATCH, "games");
  const options = ["--bot", "tactician", "--role", "Wizard", "--games", `${GAMES}`, "--seed", newSeed()];
  if (!existsSync(folder)) execFileSync(process.execPath, [PROGRAM, "bots", ...options, "--record", folder]);
  return readdirSync(folder).map((name) => join(folder, name));
}

const isAwake = ({ conditions }) => !conditions.includes("sleeping") && !conditions.includes("dozing");

/** A recording, and the numbers of its steps, those with most awake monsters in sight first. */
export function largestFights(file) {
  const recording = readRecordingFile(file);
  const scenes = new Track(recording.steps, "scene");
  const sizes = recording.steps.map(({ number, standing }) => {
    const { monsters } = scenes.at(number);
    return { number, size: standing === "playing" ? monsters.filter(isAwake).length : 0 };
  });
  return { recording, fights: sizes.filter(({ size }) => size > 0).sort((a, b) => b.size - a.size) };
}
